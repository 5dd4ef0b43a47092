"""Other sound ways to open the bidding or to come into it."""

from functools import partial

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.openings import PREEMPT, WEAK_TWO
from oversix.engine.coach.bridge.sayc.preempts import WEAK
from oversix.engine.coach.bridge.spot import Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, UP_THE_LINE, Valued

NEARLY_BALANCED = Need(
    "a nearly balanced hand",
    "",
    lambda hand: hand.pattern[3] == 2 and hand.longest(MAJORS) < 5 + hand.balanced,
)
GOOD_FIVE = Need("a five-card suit", "", lambda hand: hand.longest() == 5 and hand.balanced)
SHAPELY = 6  # losers, for a hand that plays as well as one with a card more


def _very_strong(suit: str) -> Need:
    return Need("a very strong suit", "", lambda hand: hand.honours(suit, "AKQJ") > 2)


def fair(suit: str) -> Need:
    def test(hand: Valued) -> bool:
        return hand.honours(suit) >= 2 and bool(hand.honours(suit, "AKQ"))

    return Need("a fair suit", "", test)


def openings(at: Spot, best: Rule) -> Rules:
    seat, (low, high) = len(at.said) + 1, at.system.no_trump_range
    for call, least, most in (("1NT", low, high), ("2NT", 20, 21)):
        yield Rule(call, least, most, needs=(NEARLY_BALANCED,))
        yield Rule(call, least - 1, least - 1, needs=(GOOD_FIVE,))
    yield Rule("2C", 25, balanced=True)
    yield Rule("2C", 22, count=LENGTH, prefer=lambda hand: hand.hcp >= 19)
    yield Rule(
        "2C",
        17,
        needs=(
            Need(
                "nine tricks or so",
                "",
                lambda h: h.losers <= 4 <= h.quick_tricks and h.longest() > 5,
            ),
        ),
    )
    yield Rule(PASS, 12, 12, prefer=lambda hand: hand.longest() < 5)
    if best.call in ("1C", "1D"):
        yield Rule("1C", 12, 21, {"C": 4, "D": 4}, most={"D": 4})
        yield Rule(
            "1D", 12, 21, {"D": 3}, most={"C": 3}, prefer=lambda h: h.honours("D") > h.honours("C")
        )
        yield Rule("1D", 12, 15, {"D": 4, "C": 5}, most={"C": 5}, needs=(good("D"),))
    yield Rule("1C", 12, 21, {"C": 5, "S": 5}, most={"S": 5})
    for suit in SUITS:
        first = (best_of(suit),)
        yield Rule(f"1{suit}", high, high, {suit: 5}, balanced=True)
        yield Rule(
            f"1{suit}", 13, 21, {suit: 6}, needs=first, count=LENGTH, prefer=lambda h: h.hcp > 9
        )
        if seat == 3:
            yield Rule(f"1{suit}", 10, 11, {suit: 4}, needs=(*first, good(suit)))
        if seat < 4:
            yield from _preempts(at, suit, {"2": 6, "3": 7, "4": 8})
    if best.name in (WEAK_TWO, PREEMPT):
        yield Rule(PASS, 0, 6, prefer=lambda hand: hand.vulnerable or hand.hcp < 6)
        yield Rule(PASS, 0, 11, needs=(Need("a void", "", lambda hand: not hand.pattern[3]),))


def _has_reason_to_hold_back(suit: str, hand: Valued) -> bool:
    return hand.vulnerable or hand.pattern[3] > 1 or not hand.is_good(suit)


def _preempts(at: Spot, suit: str, lengths: dict[str, int]) -> Rules:
    """With a suit a little poorer than the book's, or a card more or less."""
    for level, length in lengths.items():
        call = level + suit
        if (
            int(level) <= at.level(suit)
            or (call == "2C")
            or (level == "2" and not at.auction.bids and not at.system.weak_twos)
        ):
            continue
        most = {
            major: 3 + bool(at.auction.bids or at.said[1:]) for major in MAJORS if major != suit
        }
        yield Rule(call, 5, 10, {suit: length}, most=most | {suit: length}, needs=(fair(suit),))
        yield Rule(
            call,
            5,
            10,
            {suit: length + 1},
            most=most | {suit: length + 1},
            needs=(fair(suit),),
            prefer=partial(_has_reason_to_hold_back, suit),
        )
        yield Rule(
            call,
            3,
            10,
            {suit: length},
            most=most | {suit: length},
            needs=(good(suit),),
            prefer=lambda hand: not hand.vulnerable,
        )
        yield Rule(
            call, 5, 11 - (length > 6), {suit: length}, most={suit: length}, needs=(good(suit),)
        )
        if call == "3C" or (level == "4" and suit in MAJORS):
            yield Rule(
                call,
                6,
                10,
                {suit: length - 1},
                needs=(good(suit),),
                prefer=lambda hand: hand.losers <= SHAPELY,
            )


def coming_in(at: Spot, best: Rule) -> Rules:
    theirs, level = at.their_suits, at.standing.level
    if not (best.rare or best.firm):
        # Nobody must come in with a bare minimum.
        yield Rule(
            PASS, 0, min(best.low + (best.name in WEAK or level > 1 or not theirs), 11 + level)
        )
    if not theirs or level > 3:
        return
    guards = stoppers(theirs)
    if at.level("NT") == 1 and not at.last_chance:
        yield Rule("1NT", 15, 18, needs=(NEARLY_BALANCED, *guards))
        yield Rule("1NT", 14, 14, needs=(GOOD_FIVE, *guards))
    for suit in at.unbid:
        first = (best_of(suit, at.unbid),)
        yield from _preempts(at, suit, {"2": 6, "3": 7, "4": 8})
        if at.level(suit) <= 2:
            low = 4 + 4 * at.level(suit)
            yield Rule(
                at.bid(suit), low + 1, 18, {suit: 5}, needs=(*first, fair(suit)), count=LENGTH
            )
            yield Rule(at.bid(suit), 12, 18, {suit: 4 + at.level(suit)}, needs=first)
        if at.level(suit) == 1:
            yield Rule(
                at.bid(suit),
                10,
                16,
                {suit: 4},
                needs=(
                    *first,
                    _very_strong(suit),
                ),
            )
    if at.system.michaels and at.standing == at.opening and level == 1 and len(theirs) == 1:
        yield from _light_two_suiters(at, theirs[0])
    support = dict.fromkeys(at.unbid, 3)
    if at.last_chance and level == 1:
        yield Rule(DOUBLE, 11, has=support, most=dict.fromkeys(theirs, 3))
    if len(at.unbid) > 1:
        yield Rule(
            DOUBLE,
            11 + level,
            has=support,
            most=dict.fromkeys(theirs, 2) | dict.fromkeys((s for s in at.unbid if s in MAJORS), 4),
        )
        yield Rule(DOUBLE, 17, prefer=lambda hand: hand.longest(theirs) < 5)
        yield Rule(DOUBLE, 10 + level, has=support, most=dict.fromkeys(theirs, 1))
        yield Rule(
            DOUBLE,
            13 + level // 2,
            has=support | dict.fromkeys((s for s in at.unbid if s in MAJORS), 4),
            most=dict.fromkeys(theirs, 3),
        )


def _light_two_suiters(at: Spot, theirs: str) -> Rules:
    """Many come in on shape alone when they are not vulnerable."""
    majors = dict.fromkeys((suit for suit in MAJORS if suit != theirs), 5)
    lowest = dict.fromkeys([suit for suit in UP_THE_LINE if suit != theirs][:2], 5)
    for call, has in [(at.bid(theirs), majors)] + ([] if at.last_chance else [("2NT", lowest)]):
        yield Rule(
            call,
            5,
            has=has,
            most={theirs: 3},
            prefer=lambda hand: hand.pattern[1] >= 5 and not hand.vulnerable,
        )
