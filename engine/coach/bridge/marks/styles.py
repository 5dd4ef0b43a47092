"""Calls that mainstream books and teachers accept, though the computer would choose another.

None of them leaves partner with a false picture that matters.
"""

from functools import partial

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.conventions.jacoby_2nt import JACOBY
from oversix.engine.coach.bridge.marks.first_bids import coming_in, openings
from oversix.engine.coach.bridge.marks.second_bids import (
    features,
    over_no_trumps,
    rebids,
    responses,
)
from oversix.engine.coach.bridge.marks.slam_tries import slam_tries
from oversix.engine.coach.bridge.rules import (
    GAME,
    NO_SINGLETON,
    Need,
    Rule,
    Rules,
    best_of,
    game_in,
    good,
    others,
    outranks,
    plural,
    stoppers,
    strain_of,
)
from oversix.engine.coach.bridge.sayc import no_trumps, opener_rebids
from oversix.engine.coach.bridge.sayc.overcalls import TAKEOUT
from oversix.engine.coach.bridge.sayc.preempts import FEATURE_ASK
from oversix.engine.coach.bridge.sayc.responder_rebids import FOURTH_SUIT
from oversix.engine.coach.bridge.sayc.responses import CUE_RAISE
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, Valued


def rules(at: Spot, best: Rule) -> Rules:
    if not at.auction.bids:
        yield from openings(at, best)
        return
    if at.last(PARTNER).name == no_trumps.TRANSFER and not at.free:
        major = "H" if at.last(PARTNER)["H"] else "S"
        yield Rule(at.bid(major, 1), at.me.high - 1, has={major: 4}, says="breaks the transfer")
    if at.last(PARTNER).name == FEATURE_ASK:
        yield from features(at)
    if at.asked:
        return
    if not (at.mine or at.partners):
        yield from coming_in(at, best)
        return
    if no_trumps.is_due(at):
        yield from over_no_trumps(at)
    elif at.opener == PARTNER and not at.mine:
        yield from responses(at)
    elif opener_rebids.is_due(at) and at.partners:
        yield from rebids(at, best)
    elif at.opener not in (ME, PARTNER):
        yield from _after_an_overcall(at)
    if at.last(PARTNER).name == opener_rebids.REVERSE:
        yield from _after_a_reverse(at)
    if at.last(ME).name == no_trumps.TRANSFER and at.standing.level == 2 and at.ours:
        game = GAME - at.partner.low
        yield Rule("3H", game, has={"S": 5, "H": 4})
        yield Rule("2S", game - 2, game - 1, {"H": 5, "S": 4})
    if at.last(PARTNER).name == FOURTH_SUIT and (major := at.partners[0].call[1:]) in MAJORS:
        yield Rule(at.bid(major), has={major: 2}, prefer=lambda h: not h.stops(at.standing.strain))
    if at.me.balanced and at.forced and (major := at.standing.strain) in MAJORS:
        yield Rule("3NT", most={major: 2})
    yield from _by_the_first_course(at)
    if at.last(PARTNER).name == opener_rebids.GAME_TRY and at.agreed in MAJORS:
        yield from _help_decides(at.agreed, at.last(PARTNER).call[1:])
    if at.partners:
        yield from slam_tries(at, best)
        yield from _slow_ways(at, best)


def _after_a_reverse(at: Spot) -> Rules:
    """With a fit, support comes before the warning of 2NT."""
    first, second = at.opening.strain, at.last(PARTNER).call[1:]
    yield Rule(f"3{second}", 6, has={second: 4})
    yield Rule(f"3{first}", 6, has={first: 4}, most={second: 3})
    if second in MAJORS:
        yield Rule(f"4{second}", 8, 12, {second: 4}, count=second)


def _after_an_overcall(at: Spot) -> Rules:
    """Many books raise an overcall as they would an opening, so that a jump invites."""
    first = (at.mine or at.partners)[0]
    if first.name != "Overcall" or (trump := first.call[1:]) not in MAJORS:
        return
    if not at.mine:
        less = (first.low - 8) // 2
        yield Rule(f"2{trump}", 6, 11, {trump: 3}, count=trump)
        yield Rule(f"3{trump}", 11 - less, 13 - less, {trump: 3}, count=trump)
        yield Rule(f"4{trump}", 14 - less, 18, {trump: 3}, count=trump)
    elif at.last(PARTNER).call == f"3{trump}":
        yield Rule(f"4{trump}", 14, count=trump)
    elif at.last(PARTNER).name == CUE_RAISE:
        yield Rule(f"3{trump}", 12, 16, count=trump)
        yield Rule("2NT", 12, 16, needs=(NO_SINGLETON, *stoppers(at.their_suits)))


def _by_the_first_course(at: Spot) -> Rules:
    """The plain tables that beginners learn, which leave out the finer points."""
    last, opened = at.last(PARTNER), at.opening.strain
    if last.name == TAKEOUT and at.last(RIGHT).call == PASS and not at.mine:
        suits = others(*at.their_suits)
        for suit in suits:
            first = (best_of(suit, [s for s in suits if s in MAJORS or suit in MINORS]),)
            yield Rule(at.bid(suit), 0, 8, {suit: 4}, needs=first)
            if at.level(suit) < 3:
                yield Rule(at.bid(suit, 1), 9, 11, {suit: 4}, needs=first)
    elif opened in MAJORS and at.opening.level == 1 and not at.theirs:
        rows: dict[str, tuple[int, int]] = {}
        if last.call == at.opening:
            rows = {f"2{opened}": (6, 10), f"3{opened}": (10, 12)}
        elif last.call == f"2{opened}" and len(at.auction.bids) == 2:
            rows = {PASS: (0, 16), f"3{opened}": (17, 18), f"4{opened}": (19, 22)}
        for call, (low, high) in rows.items():
            yield Rule(call, has={opened: 3}, prefer=partial(_counts, opened, low, high))


def _counts(trump: str, low: int, high: int, hand: Valued) -> bool:
    """With 1 point for a doubleton, 2 for a singleton (3 with four trumps) and 3 for a void."""
    worth = {0: 3, 1: 2 + (hand[trump] > 3), 2: 1}
    return low <= hand.hcp + sum(worth.get(hand[suit], 0) for suit in others(trump)) <= high


def _help_decides(trump: str, asked: str) -> Rules:
    """Many answer a game try by their losers in that suit, more than by their points."""
    name = plural(asked)
    helps = Need(f"help in {name}", "", lambda hand: hand.losers_in(asked) < 2)
    fails = Need(f"no help in {name}", "", lambda hand: hand.losers_in(asked) > 2)
    yield Rule(f"4{trump}", 6, needs=(helps,))
    yield Rule(f"3{trump}", 0, 10, needs=(fails,))
    for suit in others(trump, asked):
        if outranks(trump, suit):
            yield Rule(f"3{suit}", 8, needs=(fails, good(suit)))


def _slow_ways(at: Spot, best: Rule) -> Rules:
    """When neither may pass below game, there is no need to jump there."""
    strain = strain_of(best.call)
    if not (at.game_forced and at.forced and strain) or at.last(PARTNER).name == JACOBY:
        return
    for suit in others(*at.their_suits):
        if at.level(suit) < int(game_in(suit)[0]) and (
            suit == at.agreed or at.agreed not in MAJORS
        ):
            length = (
                min(max(6, at.me[suit]), 8 - at.partner[suit])
                if at.me[suit] or at.partner[suit] > 3
                else 5
            )
            if suit == strain or strain not in MAJORS:
                yield Rule(at.bid(suit), has={suit: length})
