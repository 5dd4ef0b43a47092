"""After the strong 2♣ opening."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import Force, Need, Rule, Rules, best_of, good
from oversix.engine.coach.bridge.sayc.opener_rebids import describe
from oversix.engine.coach.bridge.spot import ME, PARTNER, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS

TEN_TRICKS = Need("game in hand", "you have too many losers", lambda hand: hand.losers <= 3)


def rules(at: Spot) -> Rules:
    if at.opening != "2C":
        return
    turn = len(at.mine), len(at.partners)
    if at.opener == PARTNER and turn == (0, 1):
        yield from _response(at)
    elif at.opener == ME and turn == (1, 1) and at.last(PARTNER).call == "2D":
        yield from _rebid(at)
    elif at.opener == ME and turn == (1, 1) and at.forced:
        yield from describe(at)
    elif at.opener == PARTNER and turn == (1, 2) and at.mine[0].call == "2D" and at.forced:
        yield from _second_response(at)
    elif at.opener == ME and turn == (2, 2) and at.last(PARTNER).call == "2NT" and at.forced:
        yield from _third_call(at)


def _response(at: Spot) -> Rules:
    for suit in SUITS:
        if suit not in at.their_suits and at.level(suit) <= 3:
            call = "3D" if at.bid(suit) == "2D" else at.bid(suit)
            yield Rule(
                call,
                8,
                has={suit: 5},
                needs=(good(suit), best_of(suit)),
                name="Positive response",
                force=Force.GAME,
            )
    yield Rule("2NT", 8, balanced=True, name="Positive response", force=Force.GAME, optional=True)
    yield Rule(
        "2D",
        name="Waiting bid",
        says="waits to hear more, and says nothing of diamonds",
        force=Force.ROUND,
        artificial=True,
    )
    yield Rule(PASS, 0, 7)


def _rebid(at: Spot) -> Rules:
    yield Rule("2NT", 22, 24, balanced=True, firm=True)
    yield Rule("3NT", 25, balanced=True, firm=True)
    for suit in SUITS:
        if suit not in at.their_suits:
            yield Rule(at.bid(suit), has={suit: 5}, needs=(best_of(suit),), force=Force.ROUND)
    yield Rule("2NT", 0, 24, rare=True)
    yield Rule("3NT", 25, rare=True)


def _second_response(at: Spot) -> Rules:
    trump = at.standing.strain
    if trump in MAJORS:
        yield Rule(f"3{trump}", 8, has={trump: 3}, count=trump, force=Force.GAME)
        yield Rule(f"4{trump}", 0, 7, {trump: 3}, count=trump)
    for suit in at.unbid:
        if at.level(suit) <= 3:
            yield Rule(at.bid(suit), 4, has={suit: 5}, needs=(best_of(suit),), force=Force.GAME)
    if trump not in (*MAJORS, "NT"):
        yield Rule(f"4{trump}", 5, has={trump: 4}, force=Force.GAME)
    if at.level("NT") <= 3:
        force = Force.ROUND if at.level("NT") == 2 else Force.NONE
        yield Rule(at.bid("NT"), 0, 9, force=force, says="has no support and no suit to show")


def _third_call(at: Spot) -> Rules:
    """The bidding may stop no lower than three of opener's major."""
    first = at.last(ME).call[1:]
    if first not in MAJORS:
        return
    for suit in at.unbid:
        yield Rule(
            f"3{suit}",
            has={suit: 4},
            needs=(best_of(suit, at.unbid),),
            force=Force.ROUND,
            prefer=lambda hand: hand[first] < 7,
        )
    yield Rule(f"4{first}", has={first: 6}, needs=(TEN_TRICKS,))
    yield Rule(f"3{first}", has={first: 6}, force=Force.INVITES)
    yield Rule("3NT")
