"""Opener's second call when the opponents have come in and partner has not bid."""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    NO_SINGLETON,
    Force,
    Need,
    Rule,
    Rules,
    good,
    others,
    outranks,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.contested.competing import PENALTY
from oversix.engine.coach.bridge.sayc.opener_rebids import (
    is_due,
    long_suit,
    minimum_rebid,
    running_minor,
)
from oversix.engine.coach.bridge.sayc.responses import NEGATIVE
from oversix.engine.coach.bridge.spot import PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS


def rules(at: Spot) -> Rules:
    if not is_due(at):
        return
    opened, response = at.opening.strain, at.last(PARTNER)
    if response.call == PASS:
        yield from _alone(at, opened)
    elif response.name == NEGATIVE:
        yield from _after_a_negative_double(at, opened)
    elif response.call == REDOUBLE:
        yield Rule(PASS, says="leaves the next move to partner")


def _after_a_negative_double(at: Spot, opened: str) -> Rules:
    theirs = at.their_suits
    if at.at_game or not theirs:
        return
    if not at.free:
        stack = Need("strong trumps", "your trumps are too weak", lambda h: h.is_good(theirs[0]))
        says = "turns the double into a penalty"
        yield Rule(PASS, has={theirs[0]: 5}, needs=(stack,), says=says, optional=True)
    if at.level(theirs[0]) <= 3:
        cue = Rule(at.bid(theirs[0]), 19, name="Cue bid", force=Force.GAME, artificial=True)
        yield cue
        for suit in MAJORS:
            if suit != opened and at.partner[suit] >= 4:
                yield replace(cue, has={suit: 4}, count=suit, rare=True, optional=True)
    for suit in ("H", "S"):
        if suit in at.unbid or (suit != opened and at.partner[suit] >= 4):
            level, has = at.level(suit), {suit: 4}
            if level <= 3:
                yield Rule(
                    at.bid(suit, 1),
                    16 if level < 3 or at.partner[suit] >= 4 else 19,
                    has=has,
                    count=suit,
                    force=Force.INVITES if level < 3 else Force.NONE,
                )
                low, high = (0, 15) if level < 3 else (14 * at.free, 18)
                yield Rule(at.bid(suit), low, high, has, count=suit)
    denied = {suit: 3 for suit in MAJORS if suit not in (opened, *theirs) and at.level(suit) < 3}
    for rule in _without_a_major(at, opened):
        yield rule if rule.call == PASS else replace(rule, most=denied)


def _without_a_major(at: Spot, opened: str) -> Rules:
    guards, theirs = stoppers(at.their_suits), at.their_suits
    if at.level("NT") <= 2:
        yield Rule(
            at.bid("NT", 1),
            16,
            19,
            needs=(*guards, NO_SINGLETON),
            prefer=lambda hand: hand.longest() < 6,
        )
    if at.level("NT") == 2:
        yield Rule("3NT", 17, needs=guards, rare=True, prefer=lambda hand: hand.longest() < 6)
    yield from running_minor(at, opened)
    yield from long_suit(at, opened, Force.INVITES)
    yield from minimum_rebid(at, opened, 6)
    for suit in others(opened, *theirs, *MAJORS):
        if at.level(suit) <= 3 and (outranks(opened, suit) or at.partner[suit] >= 4):
            yield Rule(
                at.bid(suit),
                14 if at.free else 0,
                18,
                {suit: 4},
                prefer=lambda hand: not hand.balanced or not hand.stops(theirs[0]),
            )
    if at.free:
        yield Rule(PASS, 0, 15, says="has nothing extra to show")
        return
    yield Rule(at.bid(opened), 0, 15, {opened: 5}, needs=(good(opened),), rare=True, optional=True)
    yield Rule(at.bid("NT"), 12, 15, needs=guards)
    yield Rule(at.bid(opened), 0, 18, {opened: 4}, rare=True)


def _alone(at: Spot, opened: str) -> Rules:
    """Partner has passed, and may be weak or waiting with the opponents' suit."""
    theirs = at.their_suits
    if at.ours:
        yield Rule(REDOUBLE, 18)
        yield Rule(f"2{opened}", has={opened: 6}, needs=(good(opened),), optional=True)
    elif at.standing.level > 3 and theirs:
        yield Rule(DOUBLE, 18, has={theirs[0]: 1}, name=PENALTY, prefer=lambda h: h.longest() < 7)
        if at.level(opened) <= 5:
            yield Rule(at.bid(opened), has={opened: 7}, prefer=lambda hand: hand.losers <= 4)
    if at.ours or at.standing.level > 3 or not theirs:
        return
    extra = 0 if at.last_chance and at.standing.level < 3 else 4
    support = dict.fromkeys((suit for suit in at.unbid if suit in MAJORS), 3)
    yield Rule(
        DOUBLE,
        12 + extra,
        has=support,
        most=dict.fromkeys(theirs, 2),
        name="Takeout double",
        says="asks partner to bid, or to pass with strong trumps",
        prefer=lambda hand: hand.pattern[1] < 5 and hand[opened] < 7,
    )
    if at.level("NT") <= 2:
        yield Rule(at.bid("NT"), 18, 19, balanced=True, needs=stoppers(theirs))
    for suit in at.unbid:
        if at.level(suit) <= 2:
            low = 17 if outranks(suit, opened) and at.level(suit) == 2 else 13 + extra
            yield Rule(at.bid(suit), low, has={suit: 4, opened: 5}, count=LENGTH)
        elif at.level(suit) == 3:
            yield Rule(at.bid(suit), 17, has={suit: 5, opened: 5}, count=LENGTH)
    if at.level(opened) <= 3:
        yield Rule(
            at.bid(opened), 8 + 3 * at.level(opened) + extra // 2, has={opened: 6}, count=LENGTH
        )
    yield Rule(DOUBLE, 19, name="Takeout double", rare=True)
    yield Rule(PASS, 0, 17, says="has nothing extra to show")
