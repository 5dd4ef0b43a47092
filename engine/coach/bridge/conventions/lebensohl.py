"""Lebensohl: when they overcall 1NT at the two level, 2NT asks for 3♣ and starts a slower route.

Going slowly is weak in a suit, and promises a stopper on the way to game.
"""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.rules import (
    GAME,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    one_of,
    others,
    outranks,
    plural,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.no_trumps import STAYMAN, is_due
from oversix.engine.coach.bridge.sayc.slams import question
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, Valued

LEBENSOHL, UNSTOPPED = "Lebensohl", "3NT without a stopper"
CARD = ("1NT 2H", "1NT 2H 2NT pass 3C pass")


def rules(at: Spot) -> Rules:
    if at.opening != "1NT" or len(at.their_suits) != 1:
        return
    theirs, game, last = at.their_suits[0], GAME - at.partner.low, at.last(PARTNER).name
    if is_due(at) and at.free and at.standing.level == 2:
        yield from _response(at, theirs, game)
    elif last == LEBENSOHL and not at.free:
        yield Rule("3C", artificial=True, says="does as partner asks")
    elif at.last(ME).name == LEBENSOHL and at.standing == "3C" and at.ours:
        yield from _games(theirs, game, *stoppers([theirs]))
        for suit in others(theirs):
            if suit in MAJORS and outranks(suit, theirs):
                yield Rule(f"3{suit}", game - 2, game - 1, {suit: 5}, force=Force.INVITES)
            else:
                call = PASS if suit == "C" else f"3{suit}"
                yield Rule(call, 0, game - 1, {suit: 5}, needs=(best_of(suit),), final=True)
    elif last == UNSTOPPED and not at.free:
        yield Rule(PASS, needs=stoppers([theirs]))
        for suit in others(theirs):
            yield Rule(f"4{suit}", has={suit: 4}, needs=(best_of(suit, others(theirs)),))


def _games(theirs: str, game: int, guard: Need) -> Rules:
    major = one_of([suit for suit in MAJORS if suit != theirs], 4)
    says = "asks for a four-card major, and is forcing to game"
    yield replace(question(f"3{theirs}", STAYMAN, says, game, major, guard), force=Force.GAME)
    yield Rule("3NT", game, game + 5, needs=(guard,))


def _response(at: Spot, theirs: str, game: int) -> Rules:
    suits = others(theirs)
    majors = [suit for suit in suits if suit in MAJORS]

    def goes_slowly(hand: Valued) -> bool:
        if hand.hcp >= game:
            return hand.stops(theirs) and hand.longest(majors) < 5
        low = [suit for suit in suits if at.level(suit) == 3]
        invites = hand.hcp >= game - 2 and hand.longest(s for s in majors if s not in low) >= 5
        return invites or hand.longest(low) >= 6 - (hand.hcp >= game - 3 and not hand.balanced)

    yield Rule(DOUBLE, game - 2, has={theirs: 4}, name="Penalty double", final=True, optional=True)
    reason = Need(
        "a long suit, or the points for game and a stopper",
        "you have neither a suit to play in nor a game hand with a stopper",
        goes_slowly,
    )
    yield question("2NT", LEBENSOHL, "asks partner to bid 3♣", 0, reason)
    name = plural(theirs)
    bare = Need(f"no stopper in {name}", f"you stop {name}", lambda hand: not hand.stops(theirs))
    for rule in _games(theirs, game, bare):
        name = rule.name or UNSTOPPED
        yield replace(rule, name=name, prefer=lambda hand: hand.longest(majors) < 5)
