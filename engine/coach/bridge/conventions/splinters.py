"""Splinters: a double jump in a new suit raises partner's major to game, and shows shortness."""

from dataclasses import replace

from oversix.engine.coach.bridge.rules import MOST, SLAM, Force, Need, Rule, Rules, others, plural
from oversix.engine.coach.bridge.sayc import slams
from oversix.engine.coach.bridge.sayc.opener_rebids import is_due
from oversix.engine.coach.bridge.sayc.responses import answers_a_major
from oversix.engine.coach.bridge.spot import PARTNER, Spot

SPLINTER = "Splinter"
CARD = ("1D pass 1S pass",)


def rules(at: Spot) -> Rules:
    last = at.last(PARTNER)
    if answers_a_major(at) and at.me.high == MOST:
        yield from _splinters(at, at.opening.strain, 13, 16)
    elif is_due(at) and last.call in ("1H", "1S") and not at.theirs:
        yield from _splinters(at, last.call[1:], 19, MOST)
    elif last.name == SPLINTER and at.last_bidder == PARTNER:
        short, low = at.standing.strain, SLAM - 3 - at.partner.low
        unwasted = Need(
            f"no strength wasted in {plural(short)}",
            f"your {plural(short)} gain little from partner's shortness",
            lambda hand: hand[short] >= 3 and not hand.honours(short, "KQJ"),
        )
        for rule in slams.blackwood(at, last.agrees, low, 0):
            yield replace(rule, has={}, needs=(unwasted,), optional=True)
        yield from slams.blackwood(at, last.agrees, low + 3, 0)


def _splinters(at: Spot, trump: str, low: int, high: int) -> Rules:
    for suit in others(trump, at.opening.strain):
        yield Rule(
            at.bid(suit, 2),
            low,
            high,
            {trump: 4},
            most={suit: 1},
            count=trump,
            name=SPLINTER,
            says="is forcing to game, and suggests a slam",
            force=Force.GAME,
            artificial=True,
            agrees=trump,
            optional=True,
            prefer=lambda hand: hand.hcp >= low - 4 + (hand[trump] > 4),
        )
