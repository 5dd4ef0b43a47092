"""Whoever bids as lessons 5 to 7 say is marked right, on any hand and with no help from the solver.

Each function gives the calls that the prose allows, and none where it is silent.
"""

from random import Random

import pytest
from support.bidding import auction

from oversix.engine.cards import PACK
from oversix.engine.coach.bridge.marks.judge import Ground, Judge
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued

HANDS = 150


def longest(hand, suits=SUITS):
    return max(suits, key=hand.__getitem__)


def with_shortness(hand, trump):
    worth = {0: 3, 1: 2 + (hand[trump] > 3), 2: 1}
    return hand.hcp + sum(worth.get(hand[suit], 0) for suit in SUITS if suit != trump)


def opening(hand):
    suit = longest(hand)
    if hand.hcp >= 22:
        return ["2C"]
    if hand.balanced and hand.hcp in (15, 16, 17, 20, 21):
        return ["1NT" if hand.hcp < 20 else "2NT"]
    if hand.hcp >= 13 or (hand.hcp >= 10 and hand.rule_of_twenty):
        if hand.longest(MAJORS) >= 5:
            return ["1" + longest(hand, MAJORS)]
        return ["1D" if hand["D"] > hand["C"] or hand["D"] == hand["C"] > 3 else "1C"]
    if hand.hcp >= 5 and hand.is_good(suit) and hand[suit] in (6, 7):
        return [call for call in [f"{hand[suit] - 4}{suit}"] if call != "2C"]
    return ["pass"] if hand[suit] < 6 else []


def answering_one_heart(hand):
    if hand["H"] >= 3:
        points = with_shortness(hand, "H")
        return ["pass"] if points < 6 else ["2H"] if points <= 10 else ["3H"] if points < 13 else []
    if hand.hcp < 6:
        return ["pass"]
    if hand["S"] >= 4:
        return ["1S"] if hand["S"] == hand.longest() or hand.hcp < 10 else []
    return ["1NT"] if hand.hcp < 10 else ["2" + longest(hand, "DC")] if hand.hcp < 16 else []


def after_a_raise(hand):
    if opening(hand) != ["1S"]:
        return []
    points = {hand.hcp, with_shortness(hand, "S")}
    calls = {"pass" if each <= 16 else "3S" if each <= 18 else "4S" for each in points}
    return list(calls) if len(calls) == 1 else []


def answering_no_trumps(hand):
    if hand.longest(MAJORS) >= 5:
        return ["2H" if longest(hand, MAJORS) == "S" else "2D"]
    if hand.longest(MAJORS) == 4 and hand.hcp >= 8:
        return ["2C"]
    return (
        ["pass"] if hand.hcp < 8 else ["2NT"] if hand.hcp < 10 else ["3NT"] if hand.hcp < 16 else []
    )


def over_one_heart(hand):
    suit, calls = longest(hand), []
    if suit != "H" and hand[suit] >= 5 and hand.is_good(suit):
        least, call = (8, "1S") if suit == "S" else (10, f"2{suit}")
        calls += [call] if least <= hand.hcp <= 17 else []
    if hand.balanced and 15 <= hand.hcp <= 18 and hand.stops("H"):
        calls.append("1NT")
    if hand.hcp >= 12 and hand["H"] <= 2 and min(hand[s] for s in "SDC") >= 3 and hand[suit] < 5:
        calls.append("X")
    return ["pass"] if hand["H"] >= 4 and hand[suit] < 5 and hand.hcp < 15 else calls


def answering_a_double(hand):
    suit = longest(hand, MAJORS) if hand.longest(MAJORS) >= 4 else longest(hand, "SHC")
    level = 1 + (suit == "C") + (hand.hcp >= 9)
    return [f"{level}{suit}"] if hand.hcp < 12 and hand[suit] > 3 else []


def after_their_overcall(hand):
    return ["X"] if hand["H"] == 4 and hand.hcp >= 6 else []


ADVICE = {
    opening: "",
    answering_one_heart: "1H p",
    after_a_raise: "1S p 2S p",
    answering_no_trumps: "1NT p",
    over_one_heart: "1H",
    answering_a_double: "1D X p",
    after_their_overcall: "1D 1S",
}


def marks(advice, count):
    calls, random, found = auction(ADVICE[advice]), Random(advice.__name__), []
    while len(found) < count:
        hand = Valued(random.sample(PACK, 13))
        for call in advice(hand):
            ground = Judge(calls, hand).standing(calls.check(call)).ground
            found.append((ground in (Ground.SYSTEM, Ground.CHOICE, Ground.STYLE), call, hand.ranks))
    return found


@pytest.mark.parametrize("advice", ADVICE)
def test_following_the_lesson_is_right(advice):
    assert [(call, hand) for right, call, hand in marks(advice, HANDS) if not right] == []
