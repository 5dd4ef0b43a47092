"""After a takeout double: partner's answer, and the doubler's next call."""

from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    others,
    stoppers,
    strain_of,
)
from oversix.engine.coach.bridge.sayc.overcalls import TAKEOUT
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS


def advances(at: Spot) -> Rules:
    theirs = at.their_suits
    if at.last(PARTNER).name != TAKEOUT or not theirs:
        return
    suits, guards, level = others(*theirs), stoppers(theirs), at.standing.level
    excused = at.free or at.last(RIGHT).call == REDOUBLE
    game = min(12, 25 - at.partner.low) if at.partner.low >= 12 else 13
    majors = [suit for suit in suits if suit in MAJORS]
    if at.standing.trump and not excused:
        trump = at.standing.strain
        strong = Need(
            "strong trumps",
            "your trumps are too weak",
            lambda hand: level > 3 or hand.honours(trump) >= (3 if level == 1 else 2),
        )
        yield Rule(
            PASS,
            5 if level < 4 else 0,
            has={trump: (5, 5, 4, 2)[min(level, 4) - 1]},
            needs=(strong,),
            says="turns the double into a penalty",
            prefer=lambda hand: hand.longest(suits) < 6,
        )
    for suit in majors:
        yield Rule(
            f"4{suit}",
            game,
            has={suit: 5 if level < 3 else 4},
            needs=(best_of(suit, majors),),
            count=LENGTH,
        )
    if not any(at.level(suit) > 2 for suit in theirs) and majors:
        yield Rule(
            at.bid(theirs[0]),
            game,
            name="Cue bid",
            says="is forcing, and asks for partner's best suit",
            force=Force.GAME,
            artificial=True,
            prefer=lambda hand: hand.longest(majors) >= 4 or not all(map(hand.stops, theirs)),
        )
    for suit in majors:
        yield Rule(f"4{suit}", game, has={suit: 4}, rare=True)
        yield from _suit(at, suit, majors, game, 4)
    yield Rule("3NT", game + (level < 3), needs=guards)
    yield Rule("2NT", 11 if level == 1 else 8, game, needs=guards, force=Force.INVITES)
    yield Rule("1NT", 6, 10, needs=guards, optional=True)
    for suit in suits:
        if suit not in MAJORS:
            yield from _suit(at, suit, suits, game + 4, 4)
    if excused:
        yield Rule(PASS, 0, 8, says="need not bid, now that partner has another turn")
    else:
        for suit in sorted(suits, key=lambda suit: (at.level(suit), -"SHDC".index(suit))):
            yield Rule(at.bid(suit), 0, game, {suit: 3}, rare=True)


def _suit(at: Spot, suit: str, among: list[str], game: int, length: int) -> Rules:
    level, has, needs = at.level(suit), {suit: length}, (best_of(suit, among),)
    if level <= 2:
        yield Rule(
            at.bid(suit, 1),
            9,
            game - 1,
            has,
            needs=needs,
            count=LENGTH,
            force=Force.INVITES,
            prefer=lambda hand: hand.hcp + (hand[suit] > 4) >= 9 + at.free,
        )
    if not at.free:
        yield Rule(
            at.bid(suit),
            0,
            9 if level <= 2 else game - 1,
            has,
            needs=needs,
            says="answers the double, which may not be passed",
        )
    elif level <= 3:
        yield Rule(
            at.bid(suit),
            3 + 2 * level,
            9 if level <= 2 else game - 1,
            has,
            needs=needs,
            count=LENGTH,
        )


def rebids(at: Spot) -> Rules:
    """Partner was made to bid and may have nothing, so every further call shows extra."""
    if at.last(ME).name != TAKEOUT or len(at.partners) > 1 or at.partner.low > 5:
        return
    if at.at_game:
        yield Rule(DOUBLE, 17, name="Penalty double", final=True)
        return
    answer, guards = strain_of(at.last(PARTNER).call), stoppers(at.their_suits)
    if not (at.ours or at.partners) and at.standing.trump:
        yield Rule(
            DOUBLE,
            14 + at.standing.level,
            most={at.standing.strain: 2},
            name=TAKEOUT,
            says="asks partner again to bid their best suit",
            prefer=lambda hand: at.standing.level < 3 and hand.hcp > 17 and hand.longest() < 5,
        )
    if answer in MAJORS:
        has = {answer: 4}
        yield Rule(f"4{answer}", 22 if at.level(answer) < 4 else 19, has=has, count=answer)
        yield Rule(
            f"3{answer}",
            19 if at.level(answer) < 3 else 17,
            21,
            has,
            count=answer,
            force=Force.INVITES,
        )
        yield Rule(f"2{answer}", 16, 18, has, count=answer)
    if at.opener != ME:
        for suit in others(answer, *at.their_suits):
            if at.level(suit) <= 2:
                yield Rule(
                    at.bid(suit, 1),
                    21,
                    has={suit: 6},
                    needs=(good(suit),),
                    count=LENGTH,
                    force=Force.INVITES,
                )
            if at.level(suit) <= 3:
                yield Rule(at.bid(suit), 17, 21, {suit: 5}, needs=(best_of(suit),))
    yield Rule("3NT", 23 if at.level("NT") < 3 else 21, needs=guards)
    yield Rule("2NT", 21 if at.level("NT") == 1 else 19, 22, needs=guards, force=Force.INVITES)
    yield Rule("1NT", 18, 20, needs=guards)
    if answer in ("C", "D"):
        yield Rule(f"5{answer}", 23, has={answer: 4}, count=answer)
        if at.level(answer) <= 3:
            yield Rule(at.bid(answer), 17, 22, {answer: 4}, count=answer)
    if at.their_suits and at.level(at.their_suits[0]) <= 3:
        yield Rule(
            at.bid(at.their_suits[0]), 21, name="Cue bid", force=Force.ROUND, artificial=True
        )
    yield Rule(PASS, 0, 17, says="has nothing extra, and partner may have nothing at all")
