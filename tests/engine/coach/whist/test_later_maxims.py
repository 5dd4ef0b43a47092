"""The advice of lessons 11 to 16, as functions."""

import pytest

from oversix.engine import coach, whist
from oversix.engine.coach.whist.maxims import LAST_BASIC_LESSON, MAXIMS, in_force, taught
from oversix.exercises.whist import bought, to_bid


def advised(deal, lesson):
    return {maxim.name: set(moves) for maxim, moves in in_force(deal.view("S"), lesson).items()}


def spades(hand, played, by="E"):
    return bought("5U", "spades", {"S": hand}, by=by, played=played)


PULLED = "BJ ♠2 ♠3 ♠5 LJ ♠6 ♠7 ♠8 ♠A ♠9 ♣8 ♠10 ♠K ♠J ♦8 ♠Q"
CUT = "BJ ♠2 ♠3 ♠6 ♠A LJ ♠7 ♠9 ♣K ♣8 ♣9"
SWEEP = "BJ ♠3 ♠2 ♠5 LJ ♠7 ♠6 ♠9 ♠A ♣5 ♠10 ♠J ♥A ♥2 ♥8 ♥7"
SIDE = "♦872 ♣J984"
CALLS = {
    "send_a_message": ("♠9432 ♥J53 ♦842 ♣103", "3U", "3D"),
    "go_partners_way": ("LJ ♠AJ1085 ♥A74 ♦Q3 ♣8", "3U pass", "5U"),
    "keep_your_own_way": ("♥A2456 ♠J9 ♦853 ♣42", "pass 3U 4U", "4D"),
    "go_against_them": ("BJ ♠A765 ♥Q83 ♦J92 ♣7", "pass pass 4U", "4D"),
    "defend_your_own_way": ("♠AK96 ♥KQ4 ♦QJ8 ♣K7", "pass pass 5U", "pass"),
    "raise_a_message": ("♠KQJ96 ♥KQ4 ♦J8 ♣97", "3D pass", "4U"),
    "leave_partners_four": ("♠J10 ♥10943 ♦A106 ♣QJ9", "pass 4U pass", "pass"),
    "take_partners_four": ("♥KQ10985 ♠A6 ♦J74 ♣8", "4U pass", "5U"),
    "leave_partners_five": ("BJ ♠KQ95 ♥AJ8 ♦K7 ♣Q4", "5U pass", "pass"),
    "take_partner_out": ("LJ ♣KQJ9765 ♠98 ♥Q ♦7", "4NT pass", "5U"),
    "leave_partners_no_trump": ("LJ ♣KQJ9765 ♠98 ♥Q ♦7", "pass 4NT pass", "pass"),
    "take_their_four": ("BJ ♦AQ1086 ♠K9 ♥J74 ♣8", "pass pass 4D", "4U"),
    "take_their_no_trump": ("LJ ♣K10853 ♠Q7 ♥J9 ♦86", "pass pass 5NT", "5U"),
    "take_their_five": ("BJ ♦AKQ86 ♠K9 ♥J74 ♣8", "pass pass 5D", "5U"),
    "sacrifice": ("♥2346789 ♠J9 ♦85 ♣4", "pass pass 5U", "5D"),
    "defend_their_five": ("LJ ♠A94 ♥A86 ♦J75 ♣103", "pass pass 5U", "pass"),
}
CARDS = {
    "marked_finesse": (("LJ ♠103 ♥763 ♦87 ♣J984", "BJ ♠2 ♠3 ♣2 ♠5 ♠7", "N"), "TS"),
    "finesse_the_bidder": ((f"♠74 ♥AQ5 {SIDE}", "♥4"), "QH"),
    "take_the_setting_book": (
        ("BJ LJ ♠4 ♥AQ5 ♦872 ♣J98", "♠A BJ ♠2 ♠3 LJ ♠5 ♠6 ♠7 ♠4 ♠8 ♠9 ♠K ♥4"),
        "AH",
    ),
    "no_finesse_on_a_guess": (("♠74 ♥AQ652 ♦87 ♣J98", "♠A ♠4 ♠2 LJ ♥7 ♥4"), "AH"),
    "keep_a_promoted_card": (("♦10932 ♥9876 ♣9876", "♦A ♦2 ♦K ♦Q ♦J ♦3 ♦4 ♦5 BJ"), "6H 6C"),
    "give_partner_a_cut": (("♠74 ♥AK653 ♦72 ♣J98", "♥Q ♥K ♥2 ♥7 ♥A ♥9 ♣2 ♥4"), "3H"),
    "keep_the_last_trump": (("BJ LJ ♠AK4 ♥KQJ1098 ♦7", PULLED, "S"), "KH QH JH TH 9H 8H"),
    "pull_the_last_trumps": (("BJ ♠AKQ54 ♥AKQJ ♦A7", f"{CUT} ♠4 ♠K ♠10 ♦8 ♠8", "S"), "QS"),
    "make_them_cut": (("BJ ♠AK854 ♥AKQJ ♦A7", f"{CUT} ♠4 ♠K ♠10 ♦8 ♣10", "S"), "AH KH QH JH"),
    "cut_low": (("BJ ♠AKQ54 ♥AKQJ ♦A7", CUT, "S"), "5S 4S"),
    "force_the_bidder": (
        ("BJ ♠874 ♥A ♦K8 ♣AKQJ10", "♥K ♥A ♥2 ♥3 ♣A ♣2 ♣3 ♠9 LJ BJ ♠2 ♠3"),
        "KC QC JC TC",
    ),
    "best_trump_on_a_big_one": ((f"BJ ♠4 ♥J73 {SIDE}", "♠6"), "4S"),
    "loser_last": (
        ("BJ LJ ♠AKQJ1098 ♦AK7", "BJ ♠2 ♠3 ♠4 LJ ♠5 ♠6 ♠7 ♠A ♣2 ♣3 ♣4 ♠K ♣5 ♣6 ♣7", "S"),
        "QS JS TS 9S 8S",
    ),
    "take_the_first_book": (("♠73 ♥62 ♦A43 ♣J9865", f"{SWEEP} ♦Q"), "AD"),
    "go_up_for_partner": (
        ("♠73 ♥62 ♦A93 ♣J9865", "BJ ♠2 ♠3 ♠5 LJ ♠6 ♠7 ♠9 ♠A ♠10 ♣5 ♠J ♥A ♥8 ♥2 ♥7 ♦7 ♦8", "N"),
        "AD",
    ),
    "throw_a_dead_suit": (
        ("♠7 ♥62 ♦Q943 ♣AK865", "♥9 ♥2 ♥A ♥3 ♣2 ♣7 ♠4 ♣5 BJ ♠7 ♠2 ♠3 LJ ♥6 ♠5 ♠6 ♠A"),
        "6C",
    ),
    "keep_your_stopper": (("♠73 ♥62 ♦K3 ♣J109865", f"{SWEEP} ♥K ♥6 ♥9 ♥10 ♠K"), "6C"),
}


@pytest.mark.parametrize(
    "maxim", [each for each in MAXIMS if each.lesson > LAST_BASIC_LESSON], ids=lambda m: m.name
)
def test_each_piece_of_advice_says_what_its_lesson_does(maxim):
    if maxim.name in CALLS:
        hand, after, choices = CALLS[maxim.name]
        deal = to_bid(hand, after)
    else:
        position, choices = CARDS[maxim.name]
        deal = spades(*position)
    assert " ".join(maxim(deal.view("S"))) == choices


@pytest.mark.parametrize(
    "rules",
    [whist.Rules(jokers=0, lowest_bid=1), whist.Rules(lowest_bid=4, dealer_needs="higher bid")],
)
def test_the_advice_is_legal_under_other_rules(rules):
    lessons = set()
    for seed in range(12):
        deal = whist.deal(seed, rules=rules)
        while deal.actor:
            view = deal.view(deal.actor)
            for maxim, moves in taught(view).items() if not view.at_kitty else ():
                assert set(moves) <= set(view.legal_moves()), maxim.name
                lessons.add(maxim.lesson)
            deal = deal.apply(coach.player("beginner").choose(view))
    assert lessons >= {11, 13, 15, 16}


def test_a_later_lesson_takes_the_place_of_advice_that_it_contradicts():
    hands = {"N": "BJ ♠AK965 ♥AKQ ♦AK9", "S": "LJ ♠103 ♥763 ♦87 ♣J984"}
    deal = bought("5U", "spades", hands, by="N", played="BJ ♠2 ♠3 ♣2 ♠5 ♠7")
    assert advised(deal, 13) == {"third_hand_high": {"LJ"}}
    assert advised(deal, 14) == {"marked_finesse": {"TS"}}


def test_a_level_hand_goes_against_them_until_the_score_matters():
    hand = "BJ ♠A765 ♥Q83 ♦J92 ♣7"
    assert advised(to_bid(hand, "pass pass 4U"), 11) == {"go_against_them": {"4D"}}
    assert advised(to_bid(hand, "pass pass 4D"), 11) == {"go_against_them": {"4U"}}
    assert advised(to_bid(hand, "pass pass 4D", standing=(-3, 0)), 16) == {}
