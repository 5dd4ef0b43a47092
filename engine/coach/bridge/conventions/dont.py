"""DONT: over their 1NT a double shows one long suit, and a bid shows that suit and a higher one."""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.rules import (
    Need,
    Rule,
    Rules,
    best_of,
    good,
    one_of,
    others,
)
from oversix.engine.coach.bridge.sayc.slams import question
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import SUITS, UP_THE_LINE

ONE_SUIT, TWO_SUITS, RELAY = "DONT double", "DONT", "Pass or correct"
CARD = ("1NT X pass", "1NT 2D pass")
NINE_CARDS = Need(
    "nine cards in the two suits",
    "your two suits are too short",
    lambda hand: hand.pattern[0] + hand.pattern[1] >= 9,
)


def rules(at: Spot) -> Rules:
    last = at.last(PARTNER)
    if at.standing == at.opening == "1NT" and not (at.ours or at.mine or at.partners):
        yield from _come_in(at)
    elif last.name == ONE_SUIT and not at.free:
        for suit in others("C"):
            yield Rule(f"2{suit}", has={suit: 6}, needs=(good(suit),), final=True)
        yield _relay("2C", "the long suit")
    elif last.name == TWO_SUITS and not at.free:
        yield from _choose(last.call[1:])
    elif last.name == RELAY and not at.free:
        own = at.last(ME).call[1:]
        for suit in others(own):
            call = PASS if suit == at.standing.strain else at.bid(suit)
            yield Rule(call, has={suit: 4}, needs=(best_of(suit, others(own)),), final=True)


def _come_in(at: Spot) -> Rules:
    low = 4 if at.last_chance else 8
    yield Rule(
        "2S",
        low,
        10,
        {"S": 6},
        name="Overcall",
        optional=True,
        prefer=lambda hand: hand.pattern[1] < 4,
    )
    ask = question(DOUBLE, ONE_SUIT, "asks partner to bid 2♣", low + 2 * at.last_chance)
    yield replace(ask, needs=(one_of(SUITS, 6),), prefer=lambda hand: hand.pattern[1] < 4)
    for place, suit in enumerate(UP_THE_LINE[:3]):
        higher = UP_THE_LINE[place + 1 :]
        yield Rule(
            f"2{suit}",
            low,
            has={suit: 4, "S": 4} if suit == "H" else {suit: 4},
            needs=(NINE_CARDS,) if suit == "H" else (one_of(higher, 4), NINE_CARDS),
            name=TWO_SUITS,
            says="asks partner to choose",
            prefer=lambda hand: hand.pattern[1] >= 5 or hand.hcp >= low + 2 + 2 * at.last_chance,
        )
    yield Rule(PASS, prefer=lambda hand: hand.longest() < 7)


def _choose(shown: str) -> Rules:
    if shown == "H":
        yield Rule("2S", has={"S": 2}, final=True, prefer=lambda hand: hand["S"] > hand["H"])
        yield Rule(PASS, says="prefers hearts")
    else:
        yield Rule(PASS, has={shown: 3}, says="is content with the suit")
        yield replace(_relay("2D" if shown == "C" else "2H", "the second suit"), most={shown: 2})


def _relay(call: str, suit: str) -> Rule:
    return Rule(call, name=RELAY, says=f"asks partner to pass, or to bid {suit}", artificial=True)
