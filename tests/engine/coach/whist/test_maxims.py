"""The lessons' advice: what each piece says, and that the coach mostly agrees with it."""

from collections import defaultdict
from functools import cache
from statistics import fmean

import pytest

from oversix.engine import coach, whist
from oversix.engine.coach.whist.maxims import MAXIMS, taught
from oversix.engine.notation import read_hand
from oversix.exercises import whist as ask

CLUB, BEGINNER = coach.player("club"), coach.player("beginner")
BY_NAME = {maxim.name: maxim for maxim in MAXIMS}
HEARTS = "♥AKQ9 ♦A7"
SIDE = "♦872 ♣J98"


def spades(hand, played="", by="S"):
    return ask.bought("5U", "spades", {"S": hand}, by=by, played=played)


def no_trump(hand, played="", by="S"):
    return ask.bought("4NT", "high", {"S": hand}, by=by, played=played)


EXAMPLES = {
    "longest_suit": (lambda: ask.with_kitty("BJ ♠AK8 ♥Q9754 ♦92 ♣J", "♥J3 ♦8 ♣A94", "4U"), "H"),
    "equal_suits": (lambda: ask.with_kitty("BJ ♠A234 ♥J963 ♦92 ♣J", "♠7 ♥8 ♦8 ♣A94", "4D"), "H"),
    "high_or_low": (lambda: ask.with_kitty("♠AKQ94 ♥2387 ♦23 ♣2", "♥6 ♦97 ♣3J8", "4NT"), "low"),
    "bury_with_trump": (
        lambda: ask.with_kitty("BJ ♥A236 ♠K9 ♦K4 ♣A2Q", "♥9J ♠Q ♦J3 ♣3", "5D", "hearts"),
        "KS QS 9S KD JD 4D",
    ),
    "bury_in_no_trump": (
        lambda: ask.with_kitty("BJ ♠AKQ974 ♥K6 ♦A8 ♣5", "LJ ♥3 ♦4 ♣A92", "4NT", "high"),
        "BJ LJ 8D 4D 5C 2C",
    ),
    "pull_from_the_top": (lambda: spades(f"BJ LJ ♠K843 {HEARTS}"), "BJ LJ"),
    "drive_out": (lambda: spades(f"LJ ♠Q9863 {HEARTS}"), "3S"),
    "stop_pulling": (lambda: spades(f"BJ LJ ♠K843 {HEARTS}", "BJ ♣9 ♠2 ♣8"), "AH KH QH AD"),
    "leave_the_best_trump": (
        lambda: spades("BJ ♠AKQJ10983 ♥A ♦87", "BJ ♠2 ♠4 ♠5 ♠A ♠6 ♠7 ♣9"),
        "AH",
    ),
    "return_trump": (lambda: spades(f"BJ ♠Q43 ♥63 {SIDE}", "♠6 ♠2 BJ ♠5", "N"), "QS"),
    "cash_on_defence": (lambda: spades(f"LJ ♠74 ♥AK3 {SIDE}", "♠A LJ ♠8 ♠2", "E"), "AH KH"),
    "long_suit_first": (lambda: no_trump("♠KQ98743 ♥A ♦AK ♣A6"), "KS QS"),
    "return_partners_suit": (lambda: no_trump(f"♥A83 ♠973 {SIDE}", "♥Q ♥K ♥A ♥5", "N"), "8H"),
    "throw_the_joker": (lambda: no_trump(f"BJ ♠K9753 {SIDE}", "♥A", "E"), "BJ"),
    "spare_partners_book": (lambda: spades(f"♠Q43 ♥K63 {SIDE}", "♥A ♥4", "N"), "3H"),
    "third_hand_high": (lambda: spades(f"♠Q43 ♥K63 {SIDE}", "♥5 ♥4", "N"), "KH"),
    "second_hand_low": (lambda: spades(f"♠Q43 ♥K63 {SIDE}", "♥5", "E"), "3H"),
    "last_hand_wins_cheaply": (lambda: spades(f"♠Q43 ♥A93 {SIDE}", "♥7 ♥4 ♥5", "W"), "9H"),
    "low_under_a_better_card": (lambda: spades(f"♠Q43 ♥K63 {SIDE}", "♥A", "E"), "3H"),
    "cut_their_winner": (lambda: spades(f"♠Q97532 {SIDE}", "♥9 ♥A", "N"), "3S 2S"),
    "signal": (lambda: spades(f"♥A53 ♣652 {SIDE}", "BJ", "E"), "3H"),
    "keep_guards": (lambda: no_trump("♥K2 ♦Q43 ♣J987654", "♠A", "E"), "4C"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_piece_of_advice_says_what_its_lesson_does(name):
    deal, choices = EXAMPLES[name]
    assert " ".join(BY_NAME[name](deal().view("S"))) == choices
    assert BY_NAME[name](deal().view("N")) is None


@cache
def decisions():
    views = []
    for seed in range(6):
        deal = whist.deal(seed).after(["pass"] * 3 + [["4U", "4NT", "4D"][seed % 3]])
        while deal.actor:
            views.append(deal.view(deal.actor))
            deal = deal.apply(CLUB.choose(views[-1]))
    return [(view, taught(view)) for view in views]


def test_advice_is_always_legal():
    for view, advice in decisions():
        for choice in (choice for choices in advice.values() for choice in choices):
            if view.phase == "burying":
                assert len(view.hand.without(read_hand(choice))) == 12
            else:
                assert choice in view.legal_moves()


def test_the_beginner_names_and_buries_as_taught():
    for view, advice in decisions():
        if view.at_kitty and not view.buried:
            choice = BEGINNER.choose(view)
            assert all(choice in " ".join(choices).split() for choices in advice.values())


def test_following_the_advice_is_marked_right_far_more_often_than_not_following_it():
    right = defaultdict(list)
    for view, advice in decisions()[::3]:
        if advice and (view.play or not view.buried):
            options = coach.advise(view, effort=0.03)
            followed = {options.option(move) for moves in advice.values() for move in moves}
            for option in options:
                right[option in followed].append(not option.verdict.is_poor)
    assert fmean(right[True]) > 0.9
    assert fmean(right[False]) < 0.8


@pytest.mark.parametrize(("discard", "suit"), [("♦3", "D"), ("♣3", "C")])
def test_a_club_partner_leads_the_suit_of_the_first_discard(discard, suit):
    hand = "LJ ♠4 ♥1086 ♦975 ♣975 ♠5"
    view = spades(hand, f"♠A LJ ♠8 {discard}", "E").view("S")
    assert CLUB.choose(view).suit == suit
