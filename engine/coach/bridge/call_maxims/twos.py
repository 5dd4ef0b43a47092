"""Lesson 13, on the strong 2♣ and weak twos."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.call_maxims.auctions import (
    after,
    cheapest,
    longest,
    with_shortness,
)
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued

_NOT_FOURTH = "(?:p ?)?"


@after(13, "open 2♣ with 22", _NOT_FOURTH)
def strong_two(hand: Valued) -> str | None:
    return "2C" if hand.hcp >= 22 and not (hand.balanced and hand.hcp > 24) else None


@after(13, "answer 2♣, even with nothing", "2C p")
def answering_two_clubs(hand: Valued) -> str:
    suit = longest(hand)
    positive = hand.hcp >= 8 and hand[suit] >= 5 and hand.is_good(suit)
    return ("3D" if suit == "D" else cheapest(suit, "2C")) if positive else "2D"


@after(13, "now say what you have", "2C p 2D p")
def describing(hand: Valued) -> str | None:
    if hand.balanced:
        return "2NT" if hand.hcp <= 24 else None
    return cheapest(longest(hand), "2D") if hand.longest() >= 5 else None


@after(13, "keep going to game", "2C p 2D p (2[HS]|2NT) p")
def going_on(hand: Valued, rebid: str) -> str | None:
    if rebid == "2NT":
        return "3NT" if 3 <= hand.hcp <= 7 and hand.longest(MAJORS) < 4 else None
    major = rebid[1]
    if hand[major] < 3:
        return None
    return f"4{major}" if with_shortness(hand, major) <= 7 else f"3{major}"


@after(13, "a weak two needs a good suit", _NOT_FOURTH)
def weak_two(hand: Valued) -> str | None:
    suit = longest(hand)
    if hand[suit] != 6 or not 5 <= hand.hcp <= 11 or hand.rule_of_twenty or hand.pattern[1] > 4:
        return None
    side_major = any(hand[major] == 4 for major in MAJORS)
    return f"2{suit}" if hand.is_good(suit) and suit != "C" and not side_major else PASS


@after(13, "in fourth seat there is nobody to shut out", "p p p")
def no_weak_two_in_fourth(hand: Valued) -> str | None:
    return PASS if hand.longest() == 6 and hand.hcp <= 11 and not hand.rule_of_twenty else None


@after(13, "count your trumps opposite a weak two", "2([SH]) p")
def answering_a_weak_two(hand: Valued, trump: str) -> str | None:
    if hand.hcp > 19 or (hand[trump] < 2 and hand.hcp >= 15):
        return None
    if hand[trump] >= 4 or hand.hcp >= 17:
        return f"4{trump}"
    return "2NT" if hand.hcp >= 15 else f"3{trump}" if hand[trump] == 3 else PASS


@after(13, "show a feature with a good weak two", "2([SHD]) p 2NT p")
def showing_a_feature(hand: Valued, trump: str) -> str | None:
    features = [suit for suit in SUITS if suit != trump and hand.honours(suit, "AK")]
    return f"3{trump}" if hand.hcp <= 8 else f"3{features[0]}" if len(features) == 1 else None


@after(13, "having pre-empted, do not bid again", r"2([SHD]) p 3\1 p")
def saying_no_more(*_: object) -> str:
    return PASS
