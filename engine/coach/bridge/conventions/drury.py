"""Reverse Drury: a passed hand's 2♣ is a good raise of a major that may have been opened light."""

from dataclasses import replace

from oversix.engine.coach.bridge.rules import MOST, Rule, Rules
from oversix.engine.coach.bridge.sayc.responses import answers_a_major
from oversix.engine.coach.bridge.sayc.slams import question
from oversix.engine.coach.bridge.spot import PARTNER, Spot

DRURY, FULL = "Drury", "Full opening"
CARD = ("pass pass 1S pass", "pass pass 1S pass 2C pass")


def rules(at: Spot) -> Rules:
    trump, last = at.opening.strain, at.last(PARTNER).name
    if answers_a_major(at) and at.me.high < MOST:
        ask = question("2C", DRURY, "asks whether partner has a full opening", 10)
        yield replace(
            ask, has={trump: 3}, count=trump, agrees=trump, prefer=lambda hand: hand.hcp >= 9
        )
    elif last == DRURY and not at.free:
        yield Rule(f"2{trump}", 0, 12, count=trump, final=True, says="sees no game")
        full = question("2D", FULL, "is forcing, and says nothing of diamonds", 13)
        yield replace(full, high=15, asks=False, count=trump)
        yield Rule(f"4{trump}", 16, 22, count=trump, final=True)
    elif last == FULL and not at.free:
        yield Rule(f"4{trump}", 12, count=trump, final=True)
        yield Rule(f"2{trump}", 0, 11, count=trump, says="has nothing extra")
