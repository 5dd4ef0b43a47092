"""Jacoby 2NT: a game-forcing raise of a major, which asks for opener's short suit."""

from dataclasses import replace

from oversix.engine.coach.bridge.rules import (
    LENGTH,
    MOST,
    NO_SINGLETON,
    Force,
    Rule,
    Rules,
    good,
    others,
)
from oversix.engine.coach.bridge.sayc.responses import answers_a_major, is_worth_a_jump
from oversix.engine.coach.bridge.spot import PARTNER, Spot
from oversix.engine.coach.bridge.valuation import Valued

JACOBY = "Jacoby 2NT"
CARD = ("1S pass 2NT pass",)


def rules(at: Spot) -> Rules:
    if at.last(PARTNER).name == JACOBY:
        yield from _after_jacoby(at, at.opening.strain)
    elif answers_a_major(at) and at.me.high == MOST:
        yield from _raise(at.opening.strain)


def _raise(trump: str) -> Rules:
    def has_no_better(hand: Valued) -> bool:
        """A weak hand with five trumps bids game, and a big one with a fine suit jumps in it."""
        jump = any(hand[s] >= 5 and is_worth_a_jump(s, hand) for s in others(trump))
        return (hand.hcp > 9 or hand[trump] < 5) and not jump

    says = "is forcing to game, and asks for a singleton"
    rule = Rule("2NT", 13, name=JACOBY, says=says, force=Force.GAME, artificial=True, agrees=trump)
    yield replace(rule, has={trump: 4}, count=trump, prefer=has_no_better)
    yield replace(
        rule,
        has={trump: 3},
        most={"S": 3},
        balanced=True,
        rare=True,
        optional=True,
        prefer=lambda h: h.longest() < 5 and not (15 <= h.hcp <= 17 and h.pattern[3] == 3),
    )


def _after_jacoby(at: Spot, trump: str) -> Rules:
    if at.free:
        return
    for suit in others(trump):
        yield Rule(f"4{suit}", has={suit: 5}, needs=(good(suit),), force=Force.GAME, optional=True)
    for suit in reversed(others(trump)):
        yield Rule(f"3{suit}", most={suit: 1}, name="Short suit", force=Force.GAME, artificial=True)
    yield Rule(f"3{trump}", 18, needs=(NO_SINGLETON,), count=LENGTH, force=Force.GAME)
    yield Rule("3NT", 15, 17, needs=(NO_SINGLETON,), force=Force.ROUND, artificial=True)
    yield Rule(f"4{trump}", 0, 14, needs=(NO_SINGLETON,))
