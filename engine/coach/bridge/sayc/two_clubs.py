"""After the strong 2♣ opening, and after a strong two at a table without weak ones."""

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.rules import (
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    game_in,
    good,
    others,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.opener_rebids import describe
from oversix.engine.coach.bridge.sayc.openings import OLD_TWO
from oversix.engine.coach.bridge.sayc.overcalls import TAKEOUT
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS

POSITIVE, SECOND_NEGATIVE = "Positive response", "Second negative"
TEN_TRICKS = Need(
    "game in hand", "you have too many losers", lambda h: h.losers <= 3 + (h.longest() > 6)
)


def rules(at: Spot) -> Rules:
    turn = len(at.mine), len(at.partners)
    if at.last(PARTNER).name == OLD_TWO and not at.free:
        yield from _to_a_strong_two(at)
    elif at.last(ME).name == OLD_TWO and at.forced and not at.agreed:
        yield from describe(at)
    elif at.opening != "2C":
        return
    elif at.opener == PARTNER and turn == (0, 1):
        yield from _response(at)
    elif at.opener == ME and turn == (1, 0) and not at.ours:
        yield from _overcalled(at)
    elif at.opener == ME and turn == (1, 1) and at.last(PARTNER).call == "2D":
        yield from _rebid(at)
    elif at.opener == ME and turn == (1, 1) and at.forced:
        yield from describe(at)
    elif at.opener == PARTNER and turn == (1, 2) and at.mine[0].call == "2D" and at.forced:
        yield from _second_response(at)
    elif at.opener == ME and turn == (2, 2) and at.forced and not at.game_forced:
        yield from _third_call(at)
    elif at.opener == PARTNER and turn == (2, 3) and at.last(ME).name == SECOND_NEGATIVE:
        yield from _with_nothing(at)


def _to_a_strong_two(at: Spot) -> Rules:
    trump = at.opening.strain
    yield Rule(f"3{trump}", 8, has={trump: 3}, count=trump, name=POSITIVE, force=Force.GAME)
    for suit in others(trump):
        yield Rule(at.bid(suit), 8, has={suit: 5}, name=POSITIVE, force=Force.GAME)
    yield Rule("3NT", 8, name=POSITIVE)
    yield Rule("2NT", 0, 7, name="Negative response", force=Force.GAME, artificial=True)


def _response(at: Spot) -> Rules:
    for suit in SUITS:
        if suit not in at.their_suits and at.level(suit) <= 3:
            call = "3D" if at.bid(suit) == "2D" else at.bid(suit)
            needs = (good(suit), best_of(suit))
            yield Rule(call, 8, has={suit: 5}, needs=needs, name=POSITIVE, force=Force.GAME)
    yield Rule("2NT", 8, balanced=True, name=POSITIVE, force=Force.GAME, optional=True)
    yield Rule(
        "2D",
        name="Waiting bid",
        says="waits to hear more, and says nothing of diamonds",
        force=Force.ROUND,
        artificial=True,
    )
    yield Rule(PASS, 0, 7)


def _rebid(at: Spot) -> Rules:
    for call, low, high in (("2NT", 22, 24), ("3NT", 25, 37)):
        yield Rule(call, low, high, balanced=True, firm=True, optional=True)
    for suit in SUITS:
        if suit not in at.their_suits:
            yield Rule(at.bid(suit), has={suit: 5}, needs=(best_of(suit),), force=Force.ROUND)
    yield Rule("2NT", 0, 24, rare=True)
    yield Rule("3NT", 25, rare=True)


def _overcalled(at: Spot) -> Rules:
    """Partner has passed, but so strong a hand never lets the opponents play in peace."""
    guards = stoppers(at.their_suits)
    if at.level("NT") <= 3:
        yield Rule(at.bid("NT"), balanced=True, needs=guards, optional=True)
    for suit in at.unbid:
        if at.level(suit) <= int(game_in(suit)[0]):
            force = Force.ROUND if at.level(suit) < 4 else Force.NONE
            has = {suit: 5 if at.level(suit) < 4 else 6}
            yield Rule(at.bid(suit), has=has, needs=(best_of(suit),), force=force)
    yield Rule(DOUBLE, name=TAKEOUT, says="asks partner to bid, or to pass with their suit")


def _second_response(at: Spot) -> Rules:
    trump = at.standing.strain
    # The cheaper minor, where there is one to bid below 3NT.
    negative = {"2H": "3C", "2S": "3C", "3C": "3D"}.get(at.standing)
    if trump in MAJORS:
        yield Rule(f"3{trump}", 8, has={trump: 3}, count=trump, force=Force.GAME)
        yield Rule(
            f"3{trump}",
            has={trump: 4},
            rare=True,
            optional=True,
            prefer=lambda hand: hand.count("A") > 0 and hand.pattern[3] < 2,
        )
        yield Rule(f"4{trump}", 0, 7, {trump: 3}, count=trump)
    if negative:
        yield Rule(
            negative,
            0,
            3,
            name=SECOND_NEGATIVE,
            says="warns of a very weak hand, and says nothing of the suit",
            force=Force.ROUND,
            artificial=True,
            optional=True,
        )
    for suit in at.unbid:
        if at.level(suit) <= 3:
            yield Rule(at.bid(suit), 4, has={suit: 5}, needs=(best_of(suit),), force=Force.GAME)
    if trump not in (*MAJORS, "NT"):
        yield Rule(f"4{trump}", 5, has={trump: 4}, force=Force.GAME)
    if at.level("NT") <= 3:
        force = Force.ROUND if at.level("NT") == 2 else Force.NONE
        yield Rule(at.bid("NT"), 0, 9, force=force, says="has no support and no suit to show")


def _third_call(at: Spot) -> Rules:
    """Facing a second negative, the bidding may stop in three of opener's major."""
    first = at.last(ME).call[1:]
    if first not in SUITS:
        return
    for suit in at.unbid:
        if at.level(suit) == 3:
            yield Rule(
                f"3{suit}",
                has={suit: 4},
                needs=(best_of(suit, at.unbid),),
                force=Force.ROUND,
                prefer=lambda hand: hand[first] < 7,
            )
    if first in MAJORS:
        yield Rule(f"4{first}", has={first: 6}, needs=(TEN_TRICKS,))
        yield Rule(f"3{first}", has={first: 6}, force=Force.INVITES)
    else:
        yield Rule(
            f"4{first}",
            has={first: 6},
            force=Force.INVITES,
            prefer=lambda hand: not all(map(hand.stops, others(first))),
        )
    yield Rule("3NT")


def _with_nothing(at: Spot) -> Rules:
    """Opener has bid again over the second negative."""
    first, second = at.partners[1].call[1:], at.standing.strain
    if not at.forced or second in (first, "NT"):
        return
    if second in MAJORS:
        yield Rule(game_in(second), has={second: 4}, final=True)
    says = "only chooses between partner's suits"
    if at.level(first) == 3:
        yield Rule(f"3{first}", has={first: 2}, name="Preference", says=says, optional=True)
    yield Rule("3NT", says="has no support for either suit")
