"""Deals that are worth bidding, and the computer's calls on them."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from oversix.engine import bridge
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.match import CHICAGO_DEALS
from oversix.engine.bridge.methods import Scoring, Vulnerable, chicago_vulnerable
from oversix.engine.bridge.scoring import GAME, trick_points
from oversix.engine.coach import bridge as system
from oversix.engine.coach.bridge.call_maxims import taught_by
from oversix.engine.seats import SEATS, Seat
from oversix.exercises.bridge.meanings import is_own_agreement
from oversix.exercises.questions.positions import YOU
from oversix.exercises.session.my_rules import MyRules

THEM = (YOU.left, YOU.right)
TO_RESPOND = 6  # points
TRIES = 25  # auctions, before other values are tried: the first lessons cover few slams


class Values(NamedTuple):
    """What the learner's side holds, and on how many deals in 100."""

    points: range
    when_silent: int
    when_competing: int


MIX = (
    Values(range(18, 25), 35, 55),  # a part-score
    Values(range(25, 31), 45, 40),  # a game
    Values(range(31, 41), 20, 5),  # perhaps a slam
)


def bid_on(deal: bridge.Deal, *, competing: bool, for_you: bool = False) -> bridge.Deal:
    """The computer calls until it is the learner's turn or, `for_you` too, to the auction's end."""

    def call(view: bridge.View) -> str:
        return system.choose_call(view) if competing or view.seat.side is YOU.side else PASS

    return deal.play_on(call, lambda now: now.auction.over or (now.actor is YOU and not for_you))


def is_routine(view: bridge.View) -> bool:
    """A pass is, once our side is in game, or when the learner has dropped out already."""
    auction = view.auction
    if auction.contract and auction.declarer in (YOU, YOU.partner):
        return trick_points(auction.contract) >= GAME
    return len(auction.calls) >= 4 and auction.calls[-4] == auction.calls[-2] == PASS


def _is_covered(view: bridge.View, call: str, lesson: int) -> bool:
    """The lessons so far or the learner's own system give this call, or it needs no teaching."""
    if any(call in calls for calls in taught_by(lesson, view).values()):
        return True
    spoke = _spoke(view.auction)
    outbid = YOU in spoke and not spoke.isdisjoint(THEM)
    weak = system.high_card_points(view.hand) < TO_RESPOND
    return (call == PASS and (weak or outbid or is_routine(view))) or is_own_agreement(view, call)


def _spoke(auction: Auction) -> set[Seat]:
    return {seat for seat, call in auction.record if call != PASS}


def _will_do(deal: bridge.Deal, *, competing: bool, lesson: int | None) -> bool:
    """Judged by the computer's own auction, which is given up as soon as it will not."""
    while deal.actor and not deal.auction.over:
        call = system.choose_call(view := deal.view(deal.actor))
        if deal.actor in THEM and call != PASS and not competing:
            return False
        if deal.actor is YOU and lesson and not _is_covered(view, call, lesson):
            return False
        deal = deal.apply(call)
    spoke = _spoke(deal.auction)
    return YOU in spoke and not spoke.isdisjoint(THEM if competing else [YOU.partner])


def _deals(random: Random, mine: MyRules, points: range) -> Iterator[bridge.Deal]:
    """On which the learner's side holds these points."""
    dealer, vulnerable = random.choice(SEATS), random.choice(list(Vulnerable))
    if Scoring(mine.rules.scoring).is_chicago:
        number = random.randint(1, CHICAGO_DEALS)
        vulnerable = chicago_vulnerable(number, dealer, mine.rules.vulnerable_side)
    while True:
        deal = bridge.deal(
            random.getrandbits(48),
            dealer=dealer,
            vulnerable=vulnerable,
            scoring=mine.rules.scoring,
            system=mine.bidding,
        )
        if sum(system.high_card_points(deal.hand(seat)) for seat in (YOU, YOU.partner)) in points:
            yield deal


def worth_bidding(
    random: Random, mine: MyRules, *, competing: bool, lesson: int | None = None
) -> bridge.Deal:
    """At the learner's first turn. The computer would do more than pass with their hand.

    Silent opponents hold hands that would pass anyway, so that their passes mislead nobody.
    Given a `lesson`, the course has taught by then every call that the computer would make there.
    """
    shares = [each.when_competing if competing else each.when_silent for each in MIX]
    while True:
        for deal in islice(_deals(random, mine, random.choices(MIX, shares)[0].points), TRIES):
            if _will_do(deal, competing=competing, lesson=lesson):
                return bid_on(deal, competing=competing)
