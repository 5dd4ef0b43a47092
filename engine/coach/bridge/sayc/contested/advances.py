"""Answering partner's overcall."""

from oversix.engine.bridge.calls import PASS, Bid
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    Force,
    Rule,
    Rules,
    best_of,
    good,
    outranks,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.responses import CUE_RAISE, JORDAN
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS


def answers(at: Spot) -> Rules:
    """To partner's artificial calls in a contested auction."""
    asked = at.last(PARTNER)
    if asked.name in (CUE_RAISE, JORDAN) and not at.game_forced and at.forced:
        trump = at.last(ME).call[1:]
        game, guards = 15 - (at.opener == ME), stoppers(at.their_suits)
        if trump in MAJORS:
            yield Rule(f"4{trump}", game, count=trump, optional=True)
        else:
            yield Rule("3NT", 14, needs=guards)
            yield Rule("2NT", 12, 13, needs=guards, optional=True)
        if at.level(trump) == 2:
            yield Rule(f"3{trump}", 13, 14, count=trump, force=Force.INVITES, optional=True)
        for suit in at.unbid:
            if Bid(at.bid(suit)).height < Bid(f"3{trump}").height:
                yield Rule(at.bid(suit), 12, has={suit: 4}, count=trump, force=Force.ROUND)
        yield Rule(at.bid(trump), 0, game - 1, count=trump, says="has nothing extra")
        yield Rule(at.bid(trump), rare=True)


def rules(at: Spot) -> Rules:
    if at.last(ME).name == "Overcall" and at.standing == "1NT" and at.ours:
        for suit in at.unbid:
            has, says = {suit: 4 if suit in MAJORS else 5}, "offers a second suit"
            yield Rule(f"3{suit}", 16, has={suit: 5}, force=Force.GAME)
            if outranks(at.last(ME).call[1:], suit):
                yield Rule(f"2{suit}", 0, 15, has, says=says, optional=True)
    overcall = at.last(PARTNER).call
    if at.last(PARTNER).name != "Overcall" or at.mine or not isinstance(overcall, Bid):
        return
    trump, theirs, guards = overcall.strain, at.their_suits, stoppers(at.their_suits)
    # The higher partner came in, the more partner has and the less is needed here.
    less, has = max(0, at.partner.low - 8), {trump: 3}
    if trump in MAJORS:
        yield Rule(
            f"4{trump}",
            0,
            9,
            {trump: 5},
            says="shuts the opponents out",
            prefer=lambda hand: not hand.balanced,
        )
    below = Bid(f"3{trump}").height
    cues = sorted((Bid(at.bid(s)) for s in theirs if at.level(s) <= 3), key=lambda bid: bid.height)
    cue = bool(cues := [bid for bid in cues if bid.height < below])
    for bid in cues:
        yield Rule(
            bid,
            11,
            has=has,
            count=trump,
            name=CUE_RAISE,
            says="is forcing, and asks how good the overcall is",
            force=Force.ROUND,
            artificial=True,
            prefer=lambda hand: (
                hand.hcp >= 10 and (trump in MAJORS or not all(map(hand.stops, theirs)))
            ),
        )
    if trump in MAJORS:
        yield Rule(f"4{trump}", 15 - less, has=has, count=trump, rare=cue)
    if at.level(trump) == 2:
        yield Rule(
            f"3{trump}",
            5,
            9,
            {trump: 4},
            count=trump,
            says="takes room from the opponents",
            optional=True,
            prefer=lambda hand: hand.pattern[3] < 2,
        )
    simple = (
        [
            Rule(
                at.bid(trump),
                6 if at.level(trump) == 2 else 8,
                10 if cue else 14 - less,
                has,
                count=trump,
            ),
            Rule(at.bid(trump), 6, 11, has, rare=True),
        ]
        if at.level(trump) <= 3
        else []
    )
    if trump in MAJORS:
        yield from simple
    for suit in at.unbid:
        if at.level(suit) <= 2:
            yield Rule(
                at.bid(suit),
                6 + 2 * at.level(suit),
                16,
                {suit: 5},
                needs=(best_of(suit),) + (good(suit),) * (at.level(suit) - 1),
                count=LENGTH if at.level(suit) == 1 else "",
            )
            if suit in MAJORS and at.level(suit) == 2:
                yield Rule(f"2{suit}", 10, 16, {suit: 5}, needs=(best_of(suit),), rare=True)
    yield Rule("3NT", 16 - less, needs=guards)
    yield Rule("2NT", 13 - less, 15 - less, needs=guards, force=Force.INVITES)
    yield Rule("1NT", 8, 12, needs=guards)
    if trump not in MAJORS:
        yield from simple
    for suit in at.unbid:
        if at.level(suit) == 3:
            first = (best_of(suit),)
            yield Rule(f"3{suit}", 16 - less, has={suit: 5}, needs=first, force=Force.ROUND)
    if cue:
        yield Rule(cues[0], 13, name=CUE_RAISE, artificial=True, rare=True)
    if at.standing.level < 4:
        yield Rule(PASS, 0, 11, says="sees no game")
