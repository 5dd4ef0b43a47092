"""Deals that are worth bidding, and the computer's calls on them."""

from random import Random
from typing import NamedTuple

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.match import CHICAGO_DEALS
from oversix.engine.bridge.methods import Scoring, Vulnerable, chicago_vulnerable
from oversix.engine.coach import bridge as system
from oversix.engine.seats import SEATS
from oversix.exercises.questions.positions import YOU
from oversix.exercises.session.my_rules import MyRules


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


def worth_bidding(random: Random, mine: MyRules, *, competing: bool) -> bridge.Deal:
    """At the learner's first turn. The computer would do more than pass with their hand.

    Silent opponents hold hands that would pass anyway, so that their passes mislead nobody.
    """
    shares = [each.when_competing if competing else each.when_silent for each in MIX]
    wanted = random.choices(MIX, shares)[0].points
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
        if sum(system.high_card_points(deal.hand(seat)) for seat in (YOU, YOU.partner)) in wanted:
            calls = bid_on(deal, competing=True, for_you=True).auction.record
            spoke = {seat for seat, call in calls if call != PASS}
            if YOU in spoke and competing == any(seat.side is not YOU.side for seat in spoke):
                return bid_on(deal, competing=competing)
