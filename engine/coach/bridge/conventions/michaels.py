"""Two-suited overcalls: the Michaels cue bid and the unusual 2NT."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import Force, Rule, Rules, best_of, one_of, others
from oversix.engine.coach.bridge.spot import PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS, UP_THE_LINE

MICHAELS, UNUSUAL, MINOR_ASK = "Michaels cue bid", "Unusual 2NT", "Minor ask"


def rules(at: Spot) -> Rules:
    asked = at.last(PARTNER).name
    if asked in (MICHAELS, UNUSUAL):
        yield from _choose_a_suit(at)
    elif asked == MINOR_ASK and not at.free:
        for suit in MINORS:
            yield Rule(at.bid(suit), has={suit: 5})
    elif not (at.mine or at.partners) and at.opening.trump and at.opening != "2C":
        yield from _two_suiters(at)


def _two_suiters(at: Spot) -> Rules:
    if len(at.their_suits) != 1 or at.standing != at.opening or at.opening.level > 2:
        return
    theirs, low = at.opening.strain, 8 if at.opening.level == 1 else 14
    says = "asks partner to choose a suit"
    if theirs in MINORS:
        yield Rule(
            at.bid(theirs),
            low - at.last_chance,
            has={"S": 5, "H": 5},
            name=MICHAELS,
            optional=True,
            says=says,
            force=Force.ROUND,
            artificial=True,
        )
    else:
        major = others(theirs)[0]
        yield Rule(
            at.bid(theirs),
            low,
            has={major: 5},
            needs=(one_of(MINORS, 5),),
            name=MICHAELS,
            optional=True,
            says=says,
            force=Force.ROUND,
            artificial=True,
        )
    if at.opening.level == 1 and not at.last_chance:
        lowest = [suit for suit in UP_THE_LINE if suit != theirs][:2]
        yield Rule(
            "2NT",
            8,
            has=dict.fromkeys(lowest, 5),
            name=UNUSUAL,
            optional=True,
            says=says,
            force=Force.ROUND,
            artificial=True,
        )


def _choose_a_suit(at: Spot) -> Rules:
    suits = [suit for suit in SUITS if at.partner[suit] >= 5]
    for suit in suits:
        needs = (best_of(suit, suits),)
        if suit in MAJORS:
            yield Rule(
                f"4{suit}", 14 if at.partner.low < 12 else 9, has={suit: 3}, needs=needs, count=suit
            )
            yield Rule(f"4{suit}", has={suit: 5}, needs=needs)
            if at.level(suit) == 2:
                yield Rule(
                    f"3{suit}", 10, 13, {suit: 4}, needs=needs, count=suit, force=Force.INVITES
                )
        if at.level(suit) <= 3 or not at.free:
            yield Rule(
                at.bid(suit),
                0,
                13,
                {suit: 3 if at.free else 2},
                needs=needs,
                says="chooses one of partner's suits",
                prefer=None
                if len(suits) > 1
                else lambda hand: hand[suits[0]] > 2 or min(hand["C"], hand["D"]) < 3,
            )
    if len(suits) == 1 and at.level("NT") == 2:
        yield Rule(
            "2NT",
            most={suits[0]: 2},
            name=MINOR_ASK,
            says="asks for partner's minor",
            force=Force.ROUND,
            artificial=True,
        )
    yield Rule(PASS)
