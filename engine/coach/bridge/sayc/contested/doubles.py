"""After a takeout double: partner's answer, and the doubler's next call."""

from collections.abc import Callable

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
from oversix.engine.coach.bridge.sayc.contested.competing import PENALTY
from oversix.engine.coach.bridge.sayc.overcalls import TAKEOUT
from oversix.engine.coach.bridge.sayc.responses import NEGATIVE
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, TOO_STRONG, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, Valued


def advances(at: Spot) -> Rules:
    theirs = at.their_suits
    if at.last(PARTNER).name != TAKEOUT or not theirs:
        return
    suits, guards, level = others(*theirs), stoppers(theirs), at.standing.level
    excused = at.free or at.last(RIGHT).call == REDOUBLE
    # A balancing double has already counted on a king from this hand.
    owed = 2 * (at.partner.low < 11)
    game = min(12, 25 - at.partner.low) + owed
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
    yield Rule("2NT", (11 if level == 1 else 8) + owed, game, needs=guards, force=Force.INVITES)
    yield Rule("1NT", 6, 10 + owed, needs=guards, optional=True)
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
    jump = 9 + (at.partner.low < 11)
    if level <= 2:
        yield Rule(
            at.bid(suit, 1),
            jump,
            game - 1,
            has,
            needs=needs,
            count=LENGTH,
            force=Force.INVITES,
            prefer=lambda hand: hand.hcp + (hand[suit] > 4) >= jump + at.free,
        )
    if not at.free:
        yield Rule(
            at.bid(suit),
            0,
            jump if level <= 2 else game - 1,
            has,
            needs=needs,
            says="answers the double, and may be very weak",
        )
    elif level <= 3:
        yield Rule(
            at.bid(suit),
            3 + 2 * level,
            jump if level <= 2 else game - 1,
            has,
            needs=needs,
            count=LENGTH,
        )


def rebids(at: Spot) -> Rules:
    """Partner was made to bid and may have nothing, so every further call shows extra."""
    if at.last(ME).name == NEGATIVE:
        yield from _after_a_negative_double(at)
    if at.last(ME).name != TAKEOUT or len(at.partners) > 1 or at.partner.low > 5:
        return
    if at.at_game:
        yield Rule(DOUBLE, 17, has=dict.fromkeys(at.their_suits, 1), name=PENALTY, final=True)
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
        yield Rule(
            f"2{answer}", 16, 18, has, count=answer, optional=True, prefer=lambda h: h.hcp > 13
        )
        if at.level(answer) <= 3 + (at.standing.strain == answer):
            call = f"{max(3, at.level(answer))}{answer}"
            yield Rule(call, 20, has={answer: 3}, rare=True, prefer=_lacks_a_better_game(at))
    if at.opener != ME:
        for suit in others(answer, *at.their_suits):
            if at.level(suit) <= 2:
                yield Rule(
                    at.bid(suit, 1),
                    21,
                    has={suit: 6},
                    needs=(good(suit),),
                    count=LENGTH,
                    name=TOO_STRONG,
                    force=Force.INVITES,
                )
            if at.level(suit) <= 3:
                first = (best_of(suit),)
                yield Rule(at.bid(suit), 17, 21, {suit: 5}, needs=first, name=TOO_STRONG)
            elif at.level(suit) == 4:
                yield Rule(f"4{suit}", 18, has={suit: 6}, needs=(good(suit),), name=TOO_STRONG)
    yield Rule("3NT", 23 if at.level("NT") < 3 else 19 if at.partners else 21, needs=guards)
    cheap = at.level("NT") == 2 and at.partners
    yield Rule("2NT", 19 if cheap else 21, 22, needs=guards, force=Force.INVITES)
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


def _after_a_negative_double(at: Spot) -> Rules:
    """A suit bid now was too weak to bid at once."""
    if at.last_bidder == PARTNER and not at.forced:
        for suit in MAJORS:
            if suit not in at.their_suits and at.partner[suit] < 4 and at.level(suit) == 2:
                says = "is to play, with too little to bid the suit at once"
                yield Rule(f"2{suit}", 0, 9, {suit: 5}, needs=(good(suit),), final=True, says=says)


def _lacks_a_better_game(at: Spot) -> Callable[[Valued], bool]:
    return lambda hand: hand.longest(MAJORS) < 5 and not all(map(hand.stops, at.their_suits))
