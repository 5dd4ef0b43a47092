"""Bid Whist bidding hands, chosen so that the taught rule scores well and a habit does not."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import ClassVar

from oversix.engine.cards import Hand
from oversix.engine.coach import Advice, Option, Verdict
from oversix.engine.coach.whist.reasons.prospects import is_sacrifice
from oversix.engine.position import Phase
from oversix.engine.ranking import Ranking
from oversix.engine.whist import Deal, View
from oversix.engine.whist.bidding_rule import counted_hand, taught_call
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import best_count
from oversix.engine.whist.rules import STANDARD
from oversix.exercises.bank.making.deals import CLUB, turns, whist_deal
from oversix.exercises.bank.making.judgement import UNFIT, Judgement, is_right

SCORES = (-6, -5, -4, -3, 0, 3, 4, 5, 6)
WITH_A_SCORE = 0.25  # of the deals
MOST_RIGHT = 3
QUIET = 6  # a count
EXCEPTION = 0.8  # the least that the rule must lose, for a hand to be asked as an exception to it


def situation(view: View) -> str:
    holder = view.auction.bidder
    if any(view.standing):
        return "game score"
    if holder is None:
        return "forced" if view.seat is view.dealer else "no bid yet"
    if holder is view.seat.partner:
        return "partner's bid"
    return "dealer's privilege" if view.seat is view.dealer else "competing"


def _always(call: str, legal: Sequence[str]) -> str:
    return call if call in legal else legal[0]


def _at_least(bid: Bid, legal: Sequence[str]) -> str:
    bids = (call for call in legal if isinstance(call, Bid) and call.kind is bid.kind)
    return next((each for each in bids if each.number >= bid.number), legal[0])


# Ways to call without a look at the cards. The first legal call is the pass, if there is one.
BLIND_PLANS: dict[str, Callable[[Sequence[str]], str]] = {
    "the least bid": lambda legal: next((call for call in legal if call != PASS), PASS),
    **{f"always {call}": partial(_always, call) for call in (PASS, *STANDARD.bids)},
    **{f"at least {bid}": partial(_at_least, bid) for bid in STANDARD.bids},
}


class Bidding(Judgement[View]):
    skill, size = "bidding", 45
    glance, look, effort = 0.08, 0.4, 2.5
    clear = 0.65  # the least that a wrong call loses, so that another seed would say the same
    shares: ClassVar = {
        "situation": 0.28,
        "situation: forced": 0.09,
        "situation: dealer's privilege": 0.37,
        "situation: game score": 0.4,
        "seat": 0.3,
        "seat: 4": 0.44,
        "plan": 0.4,
        "habit": 0.55,
        "kind": 0.4,
        "kind: pass": 0.25,
        "kind: NT": 0.2,
        "sacrifice": 0.15,
        "exception": 0.11,
    }
    limits: ClassVar = {"plan": 0.45, "kind: pass": 0.34}
    reserved: ClassVar = {2: ("situation: forced", 0.09)}

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            scored = random.random() < WITH_A_SCORE
            standing = (random.choice(SCORES), random.choice(SCORES)) if scored else (0, 0)
            deal = whist_deal(random, standing)
            # Club players seldom all pass, but careful ones would with such hands.
            others = (deal.hand(deal.dealer.after(turn)) for turn in (1, 2, 3))
            if all(best_count(hand).total <= QUIET for hand in others):
                yield deal.after([PASS] * 3)
            yield from turns(deal, Phase.AUCTION)

    def usual(self, view: View) -> str:
        return CLUB.choose(view) if any(view.standing) else taught_call(view)

    def about(self, view: View, answer: str) -> Iterable[str]:
        if any(view.standing) and CLUB.choose(replace(view, standing=(0, 0))) == answer:
            return  # the score would be mere scenery
        if any(call != PASS and Bid(call).number > 5 for call in (*view.auction.calls, answer)):
            return  # the course stops at 5
        yield f"situation: {situation(view)}"
        yield f"seat: {len(view.auction.calls) + 1}"
        yield f"kind: {PASS if answer == PASS else Bid(answer).kind}"

    def about_marks(self, view: View, advice: Advice) -> Iterable[str]:
        if is_sacrifice(view, advice[0]):
            yield "sacrifice"
        if not (any(view.standing) or is_right(advice.option(taught_call(view)))):
            yield "exception"

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        """The blind plans, and the habits of finding the direction but not counting."""
        legal, kind = view.legal_moves(), counted_hand(view)[0]
        yield from (f"plan: {name}" for name, plan in BLIND_PLANS.items() if plan(legal) in right)
        yield from (f"habit: {n}" for n in (4, 5) if _always(f"{n}{kind}", legal) in right)

    def lures(self, view: View) -> Iterable[str]:
        """A pass, and the hand's own kind of bid up to 5."""
        kind = counted_hand(view)[0]
        tempting = (PASS, *(bid for bid in STANDARD.bids if bid.kind is kind and bid.number <= 5))
        return [call for call in view.legal_moves() if call in tempting]

    def is_advanced(self, view: View, answer: str) -> bool:
        """The score, No Trump, or taking a real bid from partner."""
        standing, is_partners = view.auction.bid, view.auction.bidder is view.seat.partner
        if any(view.standing):
            return True
        if answer == PASS:
            return False
        over_partner = bool(standing and is_partners and standing.number >= 4)
        return over_partner or Bid(answer).kind is Kind.NO_TRUMP

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        if self.is_advanced(view, usual):
            return (3,)
        return (1, 2) if CLUB.choose(view) == usual else (1, 2, 3)

    def level(self, view: View, advice: Advice) -> int:
        """The rule finds the one answer at 1, and an answer at 2. At 3 it may not be enough."""
        best, right = advice[0], [option.move for option in advice if is_right(option)]
        wrong = [option for option in advice if not is_right(option)]
        if not wrong or len(right) > MOST_RIGHT or not is_natural(view.hand, best):
            return UNFIT
        if min(option.least_cost for option in wrong) < self.clear:
            return UNFIT
        by_rule = advice.option(taught_call(view))
        if any(view.standing) or by_rule.least_cost >= EXCEPTION:
            return 3 if CLUB.choose(view) in right else UNFIT
        if by_rule.move not in right:
            return UNFIT
        if self.is_advanced(view, best.move):
            return 3
        if is_sacrifice(view, best):
            return 3 if advice.option(PASS).verdict is Verdict.MISTAKE else 2
        if len(right) == 1:
            return 1
        if len(right) == MOST_RIGHT and PASS in view.legal_moves():
            return UNFIT  # a guess would do too well
        return UNFIT if set(self.lures(view)) <= set(right) else 2

    def at_level(self, view: View, advice: Advice, level: int) -> Advice:
        """Before level 3, nobody is marked down for declining a sacrifice."""
        if level == 3 or not is_sacrifice(view, advice[0]):
            return advice
        return replace(advice, options=tuple(map(_excused, advice)))


def _excused(option: Option) -> Option:
    if option.move != PASS or is_right(option):
        return option
    reason = f"A pass is a sound call at this level. {option.reason}"
    return replace(option, verdict=Verdict.FINE, reason=reason)


def is_natural(hand: Hand, best: Option) -> bool:
    """A player would have the same suit in mind, or would think of No Trump."""
    if best.direction is None:
        return True
    if best.trump is None:
        return len(hand.of(None)) <= 1
    trumps = Ranking(best.trump, best.direction).trumps(hand)
    return len(trumps) >= len(best_count(hand, best.direction).trumps)
