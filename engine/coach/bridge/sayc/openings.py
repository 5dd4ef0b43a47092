"""Opening bids."""

from dataclasses import replace

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import Force, Need, Rule, Rules, best_of, good, others
from oversix.engine.coach.bridge.spot import Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued

STRONG_TWO, WEAK_TWO, PREEMPT = "Strong 2♣", "Weak two", "Pre-empt"
OLD_TWO = "Strong two"
TWENTY = Need(
    "enough length to meet the rule of 20",
    "your points and your two longest suits add up to less than 20",
    lambda hand: hand.rule_of_twenty,
)
FIFTEEN = Need(
    "enough spades to meet the rule of 15",
    "your points and your spades add up to less than 15",
    lambda hand: hand.hcp + hand["S"] >= 15,
)
NEARLY_GAME = Need(
    "game nearly in hand",
    "you have too many losers",
    lambda hand: (
        (hand.losers <= 3 and hand.longest() >= 6)
        or (hand.losers <= 4 and hand.longest(MAJORS) >= 6 and hand.hcp >= 20)
    ),
)


def rules(at: Spot) -> Rules:
    seat = len(at.said) + 1
    for call, low, high in (("1NT", *at.system.no_trump_range), ("2NT", 20, 21), ("3NT", 25, 27)):
        yield Rule(
            call, low, high, balanced=True, firm=True, prefer=lambda h: h.longest(MAJORS) < 5
        )
        yield Rule(call, low, high, balanced=True, firm=True, optional=True)
    for suit in () if at.system.weak_twos else others("C"):
        strong = Rule(
            f"2{suit}", 22, has={suit: 5}, needs=(best_of(suit),), name=OLD_TWO, force=Force.GAME
        )
        yield replace(strong, prefer=lambda hand: not hand.balanced)
        yield replace(strong, low=18, needs=(best_of(suit), NEARLY_GAME), rare=True, optional=True)
    yield Rule(
        "2C",
        22,
        name=STRONG_TWO,
        artificial=True,
        force=Force.ROUND,
        says="is forcing, and says nothing of clubs",
    )
    yield Rule(
        "2C",
        13,
        needs=(NEARLY_GAME,),
        rare=True,
        optional=True,
        artificial=True,
        name=STRONG_TWO,
        prefer=lambda h: h.hcp >= 18 or h.losers <= 2,
    )
    if seat == 4 and at.system.weak_twos:
        # With nobody left to shut out, a two-bid is a minimum opening with a long suit.
        for suit in others("C"):
            yield Rule(
                f"2{suit}",
                10,
                14,
                {suit: 6},
                needs=(good(suit),),
                name=WEAK_TWO,
                optional=True,
                prefer=lambda hand: hand.pattern[1] < 4 and hand.longest() == 6,
            )
    yield from _one_of_a_suit(seat)
    if seat < 4:
        yield from _preempts(at)
    yield Rule(PASS, 0, 11)
    yield Rule(PASS, 12, 12, rare=True, firm=True, prefer=lambda hand: not hand.rule_of_twenty)


def _one_of_a_suit(seat: int) -> Rules:
    def sound(hand: Valued) -> bool:
        return hand.hcp > 12 or hand.rule_of_twenty or seat == 3 or (seat == 4 and hand["S"] >= 3)

    light = FIFTEEN if seat == 4 else TWENTY
    for suit in SUITS:
        call, has = f"1{suit}", {suit: 5 if suit in MAJORS else 3}
        most = {} if suit in MAJORS else dict.fromkeys(MAJORS, 4)
        right = best_of(suit) if suit in MAJORS else _minor(suit)
        yield Rule(call, 12, 21, has, most=most, needs=(right,), prefer=sound, optional=True)
        yield Rule(
            call, 10, 11, has, most=most, needs=(right, light), rare=True, optional=True, firm=True
        )
        if suit not in MAJORS:
            yield Rule(call, 11, 21, {suit: 6}, needs=(best_of(suit), TWENTY), rare=True)
        if seat == 3:
            yield Rule(
                call,
                10,
                11,
                {suit: 5},
                most={suit: 5},
                needs=(best_of(suit), good(suit)),
                rare=True,
                optional=True,
                firm=True,
            )


def _minor(suit: str) -> Need:
    def test(hand: Valued) -> bool:
        return (hand["D"] > hand["C"] or hand["D"] == hand["C"] >= 4) == (suit == "D")

    return Need("", "the longer minor comes first: 1♦ with four of each, 1♣ with three", test)


def _preempts(at: Spot) -> Rules:
    for suit in SUITS:
        most = {major: 3 for major in others(suit) if major in MAJORS}
        needs = (good(suit),)
        yield Rule(f"4{suit}", 5, 11, {suit: 8}, needs=needs, name=PREEMPT)
        if suit in MAJORS:
            yield Rule(
                f"4{suit}",
                8,
                11,
                {suit: 7},
                needs=needs,
                name=PREEMPT,
                rare=True,
                optional=True,
                prefer=lambda hand: hand.losers <= 5,
            )
        yield Rule(f"3{suit}", 5, 10, {suit: 7}, most=most, needs=needs, name=PREEMPT)
        if suit != "C" and at.system.weak_twos:
            yield Rule(
                f"2{suit}", 5, 11, {suit: 6}, most=most | {suit: 6}, needs=needs, name=WEAK_TWO
            )
