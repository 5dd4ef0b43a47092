"""Two-suited overcalls: the Michaels cue bid and the unusual 2NT."""

from dataclasses import replace

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import (
    LENGTH,
    Force,
    Rule,
    Rules,
    best_of,
    game_in,
    one_of,
    others,
)
from oversix.engine.coach.bridge.sayc.slams import question
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS, UP_THE_LINE

MICHAELS, UNUSUAL, MINOR_ASK = "Michaels cue bid", "Unusual 2NT", "Minor ask"
UNUSUAL_FOUR = "Unusual 4NT"
CARD = ("1S 2S pass",)


def rules(at: Spot) -> Rules:
    asked = at.last(PARTNER).name
    if asked in (MICHAELS, UNUSUAL, UNUSUAL_FOUR):
        yield from _choose_a_suit(at)
    elif asked == MINOR_ASK and not at.free:
        for suit in MINORS:
            call = PASS if at.standing.strain == suit else at.bid(suit)
            if at.standing == "2NT":
                yield Rule(f"4{suit}", 17, has={suit: 5}, force=Force.INVITES, optional=True)
            yield Rule(call, has={suit: 5}, says="answers partner's question")
    elif at.last(ME).name in (MICHAELS, UNUSUAL) and at.last_bidder == PARTNER:
        yield from _after_the_choice(at)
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
    if theirs in MAJORS:
        yield Rule(
            "4NT",
            16,
            has=dict.fromkeys(MINORS, 5),
            name=UNUSUAL_FOUR,
            says=says,
            force=Force.ROUND,
            artificial=True,
            optional=True,
            prefer=lambda hand: hand.losers <= 3,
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


def _after_the_choice(at: Spot) -> Rules:
    """Partner was made to choose and may have nothing, so going on shows a strong hand."""
    trump, chosen = at.standing.strain, at.last(PARTNER)
    if chosen.forcing or at.at_game:
        suits = [suit for suit in SUITS if at.me[suit] >= 5]
        if at.forced and suits:
            lowest = min(suits[::-1], key=at.level)
            yield Rule(at.bid(lowest), 0, 12, says="has nothing extra")
        return
    if trump == "NT" or at.me[trump] < 5:
        return
    game = 20 - 7 * (chosen.force is Force.INVITES)
    yield Rule(game_in(trump), game + 2 * (trump in MINORS), count=LENGTH)
    if at.bid(trump) != game_in(trump):
        yield Rule(at.bid(trump), game - 3, game + 1, count=LENGTH, force=Force.INVITES)
    yield Rule(PASS, 0, game - 1, count=LENGTH, says="sees no game")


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
        else:
            yield Rule(f"5{suit}", 15, has={suit: 4}, needs=needs, count=suit, final=True)
        if at.free and at.level(suit) == 4:
            yield Rule(f"4{suit}", 6, has={suit: 4}, needs=needs, count=suit, final=True)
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
    if len(suits) == 1:
        ask = question("2NT", MINOR_ASK, "asks for partner's minor")
        if at.level("NT") == 2:
            yield replace(ask, most={suits[0]: 2})
        # Once 2NT has gone, the cheapest of these asks instead.
        cheap = "3C" if at.level("NT") == 2 else "4C" if at.level("C") <= 4 else "4NT"
        yield replace(
            ask,
            call=cheap,
            low=0 if cheap == "3C" else 8,
            has=dict.fromkeys(MINORS, 3 if cheap == "3C" else 4),
            most={suits[0]: 2},
            force=Force.ROUND if cheap == "4NT" else Force.NONE,
        )
    yield Rule(PASS)
