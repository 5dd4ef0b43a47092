"""Lesson 14, on takeout doubles."""

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.call_maxims.auctions import (
    after,
    cheapest,
    longest,
    row,
    with_shortness,
)
from oversix.engine.coach.bridge.call_maxims.first_calls import best_suits
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS, Valued


@after(14, "double with the right shape, or with 18", "(1[SHDC])")
def doubling(hand: Valued, bid: str) -> str | None:
    theirs, suit = bid[1], longest(hand)
    if hand.hcp >= 18:
        return DOUBLE if not hand.balanced and hand[suit] >= 5 and hand[theirs] < 4 else None
    if hand.hcp < 12 or (hand.balanced and hand.hcp >= 15 and hand.stops(theirs)):
        return None
    if hand[suit] >= 5:
        return (
            cheapest(suit, bid)
            if suit in MAJORS and suit != theirs and hand.is_good(suit)
            else None
        )
    if hand[theirs] <= 2 and all(hand[each] >= 3 for each in SUITS if each != theirs):
        return DOUBLE
    return PASS if hand.hcp < 15 else None


@after(14, "show your suit, and jump with 9", "(1[SHDC]) X p")
def naming_a_suit(hand: Valued, bid: str) -> str | None:
    suits = best_suits(hand, bid[1])
    if len(suits) != 1:
        return None
    (suit,) = suits
    if hand[bid[1]] > 4 or (suit in MINORS and hand.stops(bid[1]) and hand.hcp >= 6):
        return None
    game = f"4{suit}" if suit in MAJORS and hand[suit] >= 5 else None
    return row(hand.hcp, (8, cheapest(suit, bid)), (11, cheapest(suit, bid, 1)), (16, game))


@after(14, "bid no trumps with a stopper and no major", "1([SHDC]) X p")
def naming_no_trumps(hand: Valued, theirs: str) -> str | None:
    major = hand.longest(suit for suit in MAJORS if suit != theirs) >= 4
    if major or not hand.stops(theirs) or not hand.balanced or hand[theirs] > 4:
        return None
    return row(hand.hcp, (5, None), (10, "1NT"), (12, "2NT"), (16, "3NT"))


@after(14, "bid their suit to find the best game", "1([SHDC]) X p")
def cue_bid(hand: Valued, theirs: str) -> str | None:
    four = hand.longest(suit for suit in MAJORS if suit != theirs) == 4
    return f"2{theirs}" if four and hand.hcp >= 12 and hand[theirs] < 5 else None


@after(14, "you may pass once they have bid again", r"1([SHDC]) X 2\1")
def let_off(hand: Valued, _: str) -> str | None:
    return PASS if hand.hcp <= 5 and hand.longest() < 6 else None


@after(14, "partner may have nothing", "1[HDC] X p 1([SH]) p")
def doublers_rebid(hand: Valued, major: str) -> str | None:
    if hand[major] < 4:
        return PASS if hand.hcp <= 15 else None
    return row(with_shortness(hand, major), (15, PASS), (18, f"2{major}"), (21, f"3{major}"))
