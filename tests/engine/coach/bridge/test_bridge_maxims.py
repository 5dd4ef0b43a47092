"""What each piece of the lessons' advice on play says."""

import pytest
from support.bridge_play import positions

from oversix.engine import bridge
from oversix.engine.coach.bridge.play.maxims import MAXIMS, taught
from oversix.exercises import bridge as ask

SOLID = "♠Q4 ♥AKQ1053 ♦K743 ♣7", "♠J53 ♥J92 ♦AQJ5 ♣Q64"
TO_DISCARD = "♠A73 ♥KQJ109 ♦K4 ♣QJ10", "♠862 ♥8643 ♦AQ5 ♣K72"
FLAT, A_KING, QUEEN_LED = "♠KJ83 ♥764 ♦KQ4 ♣K95", "♠752 ♥J984 ♦K52 ♣Q83", "♠Q ♠K ♠2 ♠4 ♦Q"
DIAMOND_WON = "♦9 ♦5 ♦2 ♦K"


def declaring(contract, hand, dummy, played):
    return ask.contract(contract, {"S": hand, "N": dummy}, played=played)


def defending(contract, hand, dummy, played):
    return ask.contract(contract, {"S": hand, "E": dummy}, by="W", played=played)


def on_lead(hand, calls):
    return bridge.deal(1, hands={"S": hand}, dealer="E").after(calls.split())


EXAMPLES = {
    "low_under_a_winner": (lambda: declaring("4H", *SOLID, "♦9 ♦Q ♦2"), "3D"),
    "draw_trumps": (lambda: declaring("4H", *SOLID, DIAMOND_WON), "AH KH QH TH"),
    "draw_trumps_early": (lambda: declaring("5H", *SOLID, DIAMOND_WON), "AH KH QH TH"),
    "stop_drawing": (
        lambda: declaring("4H", *SOLID, f"{DIAMOND_WON} ♥A ♥4 ♥2 ♥6 ♥K ♥7 ♥9 ♥8"),
        "3D",
    ),
    "short_hand_first": (
        lambda: declaring("3NT", "♠AK3 ♥AK4 ♦A8652 ♣K4", "♠864 ♥752 ♦743 ♣AQJ3", "♣10"),
        "3C",
    ),
    "ruff_first": (
        lambda: declaring("4S", "♠AKQJ10 ♥A83 ♦A74 ♣62", "♠984 ♥5 ♦9653 ♣A9753", "♦K ♦3 ♦2 ♦A"),
        "AH",
    ),
    "finesse": (
        lambda: declaring(
            "3NT", "♠AK4 ♥A73 ♦8532 ♣AK6", "♠Q73 ♥K642 ♦AQ ♣7542", "♠J ♠3 ♠2 ♠A ♦2 ♦4"
        ),
        "QD",
    ),
    "lead_toward": (
        lambda: declaring("3NT", "♠AK4 ♥A73 ♦8532 ♣AK6", "♠Q73 ♥K642 ♦AQ ♣7542", "♠J ♠3 ♠2 ♠A"),
        "2D",
    ),
    "establish_early": (
        lambda: declaring("3NT", "♠AK ♥A843 ♦K7 ♣Q7642", "♠742 ♥75 ♦QJ10943 ♣A5", "♠Q ♠2 ♠3 ♠K"),
        "KD",
    ),
    "duck": (
        lambda: declaring(
            "3NT", "♠AK4 ♥A953 ♦64 ♣A752", "♠753 ♥84 ♦AK7532 ♣63", "♠Q ♠3 ♠2 ♠A ♦4 ♦9"
        ),
        "2D",
    ),
    "lead_partners_suit": (lambda: on_lead("♠842 ♥QJ103 ♦K82 ♣953", "1S p 2S 3D 4S p p p"), "2D"),
    "lead_longest": (lambda: on_lead("♠KJ753 ♥Q984 ♦A6 ♣95", "1S p 2C p 2NT p 3NT p p p"), "4H"),
    "lead_a_sequence": (lambda: on_lead("♠73 ♥AJ42 ♦KQJ ♣J854", "1S p 4S p p p"), "KD"),
    "lead_a_singleton": (lambda: on_lead("♠842 ♥9753 ♦A9652 ♣8", "1S p 4S p p p"), "8C"),
    "third_hand_high": (
        lambda: defending("4H", "♠QJ2 ♥742 ♦A765 ♣1083", "♠764 ♥KJ5 ♦KQ104 ♣Q94", "♠5 ♠4"),
        "JS",
    ),
    "second_hand_low": (
        lambda: defending("4S", "♠74 ♥9852 ♦A73 ♣J1063", "♠KJ83 ♥A64 ♦Q62 ♣K54", "♥Q ♥A ♥2 ♥3 ♦2"),
        "3D",
    ),
    "take_the_setting_trick": (
        lambda: defending("7S", "♠74 ♥9852 ♦A73 ♣J1063", "♠KJ83 ♥A64 ♦Q62 ♣K54", "♥Q ♥A ♥2 ♥3 ♦2"),
        "AD",
    ),
    "return_partners_suit": (
        lambda: defending("3NT", "♠J1042 ♥A83 ♦974 ♣J62", "♠K85 ♥62 ♦KQJ85 ♣Q94", "♥5 ♥2 ♥A ♥4"),
        "8H",
    ),
    "ruff_a_loser": (
        lambda: declaring("4S", "♠AKQJ10 ♥A83 ♦A74 ♣62", "♠984 ♥5 ♦9653 ♣A9753", "♥K ♥5 ♥2 ♥A"),
        "3H",
    ),
    "ruff_high": (
        lambda: declaring(
            "4S",
            "♠AKQJ9 ♥AK4 ♦762 ♣A5",
            "♠1032 ♥65 ♦A853 ♣9432",
            "♥Q ♥5 ♥2 ♥A ♥K ♥7 ♥6 ♥8 ♥4 ♥J",
        ),
        "TS",
    ),
    "discard_first": (lambda: declaring("4H", *TO_DISCARD, "♠K ♠2 ♠4 ♠A"), "KD"),
    "discard_a_loser": (
        lambda: declaring("4H", *TO_DISCARD, "♠K ♠2 ♠4 ♠A ♦K ♦2 ♦5 ♦3 ♦4 ♦6 ♦A ♦7 ♦Q ♦8"),
        "3S",
    ),
    "hold_up": (
        lambda: declaring("3NT", "♠A74 ♥A65 ♦Q104 ♣AK63", "♠85 ♥K42 ♦KJ983 ♣752", "♠K ♠5 ♠2"),
        "4S",
    ),
    "win_at_once": (
        lambda: declaring("3NT", "♠A74 ♥83 ♦AQ4 ♣AK863", "♠85 ♥742 ♦KJ1083 ♣Q52", "♠K ♠5 ♠2"),
        "AS",
    ),
    "keep_the_entry": (
        lambda: declaring("3NT", "♠K74 ♥AK53 ♦K6 ♣AK42", "♠A5 ♥72 ♦QJ10943 ♣763", "♠Q"),
        "5S",
    ),
    "unblock": (
        lambda: declaring("3NT", "♠AK3 ♥AK4 ♦A8652 ♣K4", "♠864 ♥752 ♦743 ♣AQJ3", "♠Q ♠4 ♠2 ♠A"),
        "KC",
    ),
    "overtake": (
        lambda: declaring(
            "3NT", "♠AK4 ♥A752 ♦K ♣A8642", "♠753 ♥843 ♦AQJ109 ♣75", "♠Q ♠3 ♠2 ♠A ♦K ♦4"
        ),
        "AD",
    ),
    "encourage": (lambda: defending("4S", "♠74 ♥Q83 ♦9652 ♣J863", FLAT, "♥A ♥4"), "8H"),
    "discourage": (lambda: defending("4S", "♠74 ♥Q83 ♦9652 ♣J863", FLAT, "♦A ♦4"), "2D"),
    "give_count": (
        lambda: defending("3NT", "♠74 ♥Q83 ♦9652 ♣J863", FLAT, "♠Q ♠K ♠4 ♠2 ♦K"),
        "9D",
    ),
    "go_on": (
        lambda: ask.contract(
            "4H",
            {"S": "♠AK752 ♥74 ♦963 ♣A83", "W": "♠Q64 ♥K1083 ♦AQJ2 ♣K6"},
            by="E",
            played="♠A ♠4 ♠9 ♠8 ♠K ♠6 ♠3 ♠10",
        ),
        "2S",
    ),
    "cover": (lambda: defending("3NT", A_KING, "♠K83 ♥A62 ♦Q63 ♣K754", QUEEN_LED), "KD"),
    "wait_for_the_last": (
        lambda: defending("3NT", A_KING, "♠K83 ♥A62 ♦QJ9 ♣7542", QUEEN_LED),
        "2D",
    ),
    "nothing_to_promote": (
        lambda: defending("5D", "♠752 ♥J98 ♦K752 ♣Q83", "♠K83 ♥A642 ♦Q4 ♣K754", QUEEN_LED),
        "2D",
    ),
}


@pytest.mark.parametrize("maxim", MAXIMS, ids=lambda maxim: maxim.name)
def test_each_piece_on_a_textbook_hand(maxim):
    deal, cards = EXAMPLES[maxim.name]
    assert maxim(deal().view("S")) == tuple(cards.split())


def test_advice_is_legal_and_never_contradicts_itself():
    applied = 0
    for view in positions("advice", 8):
        if choices := [set(cards) for cards in taught(view).values()]:
            assert set.union(*choices) <= set(view.legal_moves())
            assert set.intersection(*choices)
            applied += 1
    assert applied > 30
