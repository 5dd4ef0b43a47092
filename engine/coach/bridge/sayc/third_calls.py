"""Each partner's third call after a suit opening, where it is not plain arithmetic."""

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import GAME, LENGTH, Force, Rule, Rules, stoppers, strain_of
from oversix.engine.coach.bridge.sayc.opener_rebids import REVERSE
from oversix.engine.coach.bridge.sayc.responder_rebids import FOURTH_SUIT
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS


def rules(at: Spot) -> Rules:
    if at.opening.level > 1 or not at.opening.trump or at.at_game:
        return
    if at.last_bidder != PARTNER or at.last(RIGHT).call != PASS:
        return
    if at.last(ME).name == FOURTH_SUIT:
        yield from _after_fourth_suit(at)
    elif at.opener == ME and len(at.mine) == 2 and at.last(PARTNER).force is Force.ROUND:
        yield from _late_support(at)
    elif at.standing == "2NT" and at.opener == ME:
        if at.last(PARTNER).force is Force.INVITES and at.agreed not in MAJORS:
            yield from _invited(at)
        elif at.last(ME).name == REVERSE and not at.forced:
            first = at.opening.strain
            yield Rule(f"3{first}", 0, 18, {first: 5}, says="may be passed", optional=True)
    elif at.last(ME).call == "2NT" and at.me.high < 8 and at.has_said(REVERSE) and not at.forced:
        second = at.partners[1].call[1:]
        if second in MAJORS:
            yield Rule(f"3{second}", has={second: 4}, says="may be passed", optional=True)


def _late_support(at: Spot) -> Rules:
    """Partner's second suit is forcing, and may be a search for three cards in the first."""
    first, last = strain_of(at.partners[0].call), at.last(PARTNER)
    if first in MAJORS and at.standing.strain in MINORS and not (last.artificial or at.agreed):
        yield Rule(at.bid(first), has={first: 3}, says="offers late support", optional=True)


def _invited(at: Spot) -> Rules:
    """Over 2NT, going back to a suit declines. Late support for partner's major accepts."""
    enough, says = GAME - 1 - at.partner.low, "declines the invitation, and prefers a suit"
    for suit in MAJORS:
        if at.partner[suit] == 4 and at.me[suit] < 4 and at.me.at_most(suit) > 2:
            yield Rule(
                f"3{suit}",
                enough + 1,
                has={suit: 3},
                force=Force.GAME,
                says="accepts, and offers late support in case partner has five",
                optional=True,
                prefer=lambda hand: hand.pattern[3] < 3,
            )
    for suit in SUITS:
        if at.me[suit] >= 3 and at.partner[suit] < 4:
            second = suit != at.opening.strain
            if suit in MAJORS and not second:
                has = {suit: 6 if at.partner.balanced else 7}
                yield Rule(f"4{suit}", enough + 1, has=has, count=LENGTH, final=True)
            length = 5 if second else 6
            yield Rule(f"3{suit}", 0, enough - 1, {suit: length}, final=True, says=says)


def _after_fourth_suit(at: Spot) -> Rules:
    """Responder has the values for game, and now says why the fourth suit was needed."""
    mine, fourth = strain_of(at.mine[0].call), at.last(ME).call[1:]
    for suit in at.playable(MAJORS):
        if at.partner[suit] >= 3:
            yield Rule(f"4{suit}", has=at.fit(suit), optional=True)
            yield Rule(f"3{suit}", has=at.fit(suit), force=Force.GAME)
    if mine in MAJORS and at.partner[mine] < 3:
        yield Rule(f"3{mine}", has={mine: 6}, force=Force.GAME)
    yield Rule("3NT", needs=stoppers([fourth] if at.standing.trump else []), optional=True)
    suits = [strain_of(each.call) for each in at.partners[:2]]
    for suit in at.playable(MINORS):
        if suit in suits and at.level(suit) <= 4:
            support = 3 if at.level(suit) == 3 and at.partner[suit] > 3 else at.fit(suit)[suit]
            yield Rule(at.bid(suit), has={suit: min(4, support)}, force=Force.GAME)
    for suit in at.playable():
        if suit in suits and at.level(suit) <= 3:
            yield Rule(at.bid(suit), has={suit: 2}, force=Force.GAME, rare=True)
    yield Rule("3NT", rare=True)
