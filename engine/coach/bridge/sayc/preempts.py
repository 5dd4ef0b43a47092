"""After a weak two or a pre-empt. Its bidder has told all, so partner decides."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import (
    Force,
    Need,
    Rule,
    Rules,
    game_in,
    good,
    others,
    plural,
    stoppers,
)
from oversix.engine.coach.bridge.sayc import slams
from oversix.engine.coach.bridge.sayc.openings import PREEMPT, WEAK_TWO
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS

WEAK_JUMP, FEATURE_ASK = "Weak jump overcall", "Feature ask"
WEAK = (WEAK_TWO, PREEMPT, WEAK_JUMP)
QUICK_TRICKS = Need(
    "four quick tricks", "you have too few quick tricks", lambda hand: hand.quick_tricks >= 4
)


def rules(at: Spot) -> Rules:
    if at.last(PARTNER).name in WEAK and not at.mine:
        yield from _response(at, at.last(PARTNER).call[1:])
    elif at.mine and at.mine[0].name in WEAK:
        if at.forced and at.last(ME).name in WEAK:
            yield from _rebid(at, at.mine[0].call[1:])
        elif at.last(PARTNER).force is not Force.INVITES:
            yield Rule(PASS, says="leaves the decision to partner, who knows this hand")


def _response(at: Spot, trump: str) -> Rules:
    held, game = at.partner[trump], game_in(trump)
    yield from slams.blackwood(at, trump, 22 if held == 6 else 21, 2)
    if trump in MAJORS:
        yield Rule(
            game,
            17 if held == 6 else 16,
            has={trump: 8 - held},
            count=trump,
            final=True,
            says="is to play, from strength or to shut the opponents out",
        )
        yield Rule(game, has={trump: 10 - held}, final=True)
        if held > 6:
            yield Rule(game, has={trump: 1}, needs=(QUICK_TRICKS,), final=True, optional=True)
    elif held > 6:
        # Three cards and an honour should let partner's suit run.
        yield Rule(
            "3NT",
            14,
            has={trump: 3},
            needs=stoppers(others(trump)),
            final=True,
            rare=True,
            optional=True,
            prefer=lambda hand: hand.honours(trump, "AKQ") > 0,
        )
    for suit in others(trump, *at.their_suits):
        if suit in MAJORS and at.level(suit) <= 3:
            yield Rule(
                at.bid(suit),
                15,
                has={suit: 5},
                needs=(good(suit),),
                force=Force.ROUND,
                optional=True,
            )
    if at.last(PARTNER).name == WEAK_TWO:
        yield Rule(
            "2NT",
            15,
            has={trump: 2},
            name=FEATURE_ASK,
            asks=True,
            says="asks a good weak two for a side ace or king",
            force=Force.ROUND,
            artificial=True,
        )
    guarded = Need(
        "the other suits stopped",
        "two suits are unstopped",
        lambda hand: sum(map(hand.stops, others(trump))) >= 2,
    )
    yield Rule(
        "3NT", 16 if held > 6 else 18, needs=(guarded, *stoppers(at.their_suits)), final=True
    )
    for suit in others(trump, *at.their_suits):
        if at.level(suit) <= 3:
            yield Rule(at.bid(suit), 16, has={suit: 5}, needs=(good(suit),), force=Force.ROUND)
    if trump not in MAJORS:
        yield Rule(game, 18, has={trump: 2}, count=trump, final=True)
        yield Rule(game, has={trump: 11 - held}, final=True)
    if at.level(trump) < int(game[0]):
        yield Rule(
            at.bid(trump),
            0,
            15,
            {trump: at.level(trump) + 6 - held},
            final=True,
            says="only takes room from the opponents: partner must pass",
        )
    yield Rule(PASS, 0, 15, says="sees no game")


def _rebid(at: Spot, trump: str) -> Rules:
    asked = at.last(PARTNER)
    if asked.name != FEATURE_ASK and not asked.artificial and at.standing.trump:
        new = at.standing.strain
        yield Rule(at.bid(new), has={new: 3})
        honour = Need("an honour", "you have no honour", lambda hand: hand.honours(new, "AKQ"))
        yield Rule(at.bid(new), has={new: 2}, needs=(honour,), rare=True, optional=True)
    if at.opening.level == 2:
        for suit in others(trump):
            if at.level(suit) <= 3:
                yield Rule(
                    at.bid(suit),
                    at.me.low + 4,
                    needs=(_feature(suit),),
                    name="Feature",
                    artificial=True,
                    force=Force.GAME,
                )
        yield Rule("3NT", at.me.low + 4, says="shows a good weak two with no side ace or king")
    yield Rule(
        at.bid(trump),
        0,
        at.me.low + 3 if at.opening.level == 2 else at.me.high,
        says="has nothing more to show",
    )


def _feature(suit: str) -> Need:
    what = f"the ace or king of {plural(suit)}"
    return Need(what, f"you do not have {what}", lambda hand: hand.honours(suit, "AK"))
