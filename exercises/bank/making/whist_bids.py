"""Bid Whist bidding hands."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from oversix.engine.cards import Hand
from oversix.engine.coach import Advice, Option
from oversix.engine.coach.whist.reasons.phrases import unstopped
from oversix.engine.position import Phase
from oversix.engine.ranking import Ranking
from oversix.engine.whist import Deal, View
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import COUNT_FOR_BID, best_count
from oversix.exercises.bank.making.deals import turns, whist_deal
from oversix.exercises.bank.making.judgement import Judgement, is_right

SCORES = (-6, -5, -4, -3, 0, 3, 4, 5, 6)
WITH_A_SCORE = 0.25  # of the deals
LIKELY, ODDS_ON, FAIR_CHANCE, SELDOM_BUYS = 0.65, 0.55, 0.35, 0.3
RISK = ("too high", "a set costs")
MOST_RIGHT = 3


def situation(view: View) -> str:
    holder = view.auction.bidder
    if any(view.standing):
        return "game score"
    if holder is None:
        return "forced" if view.seat is view.dealer else "no bid yet"
    if holder is view.seat.partner:
        return "partner's bid"
    return "dealer's privilege" if view.seat is view.dealer else "competing"


class Bidding(Judgement[View]):
    skill, size = "bidding", 45
    clear, fair, blunder = 0.3, 0.6, 1.75
    vague = ("does better",)
    shares: ClassVar = {
        "situation": 0.177,
        "situation: forced": 0.13,
        "seat": 0.3,
        "seat: 4": 0.44,
        "answer": 0.2,
        "answer: pass": 0.36,
        "guess": 0.3,
        "kind": 0.3,
        "kind: pass": 0.33,
        "kind: NT": 0.14,
        "pass": 0.09,
    }
    reserved: ClassVar = {1: ("situation: forced", 0.07), 2: ("situation: forced", 0.09)}

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            scored = random.random() < WITH_A_SCORE
            standing = (random.choice(SCORES), random.choice(SCORES)) if scored else (0, 0)
            yield from turns(whist_deal(random, standing), Phase.AUCTION)

    def about(self, view: View, answer: str) -> Iterable[str]:
        if any(view.standing) and self.usual(replace(view, standing=(0, 0))) == answer:
            return  # the score would be mere scenery
        if view.auction.bid and view.auction.bid.number > 5:
            return
        if answer == PASS and _is_too_good_to_pass(view):
            return
        if answer != PASS and not _counts_enough(view, Bid(answer)):
            return
        yield f"situation: {situation(view)}"
        yield f"seat: {len(view.auction.calls) + 1}"
        yield f"kind: {PASS if answer == PASS else Bid(answer).kind}"
        if answer == PASS:
            yield f"pass: {situation(view)}"

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        yield from super().guesses(view, right)
        if _bids(view)[0] in right:
            yield "guess: cheapest bid"

    def lures(self, view: View) -> Iterable[str]:
        """A pass, and the hand's best suit at a number within one of its count."""
        count = best_count(view.hand)
        kind, worth = Kind.going(count.ranking.direction), count.worth or 2
        near = [bid for bid in _bids(view) if bid.kind is kind and abs(bid.number - worth) <= 1]
        return [*near, PASS] if count.total < 9 else near

    def is_sound(self, view: View, advice: Advice) -> bool:
        best, wrong = advice[0], [option for option in advice if not is_right(option)]
        if len(advice) - len(wrong) > MOST_RIGHT:
            return False
        if any(option.move == PASS and option.cost < self.fair for option in wrong):
            return False
        # A bid that mostly makes can be called wrong only for a better reason than the risk.
        if (wrong[0].make_chance or 0) > LIKELY and any(w in wrong[0].reason for w in RISK):
            return False
        quoted = next(each for each in advice if each.trump or (each is best and each.direction))
        if not _is_natural(view.hand, quoted):
            return False
        return best.move == PASS or _is_worth_it(view, best)


def _is_natural(hand: Hand, bid: Option) -> bool:
    """A player would have the same suit in mind, or would think of No Trump."""
    assert bid.direction
    ranking = Ranking(bid.trump, bid.direction)
    if bid.trump is None:
        return len(unstopped(hand, ranking)) <= 1 and len(hand.of(None)) <= 1
    return len(ranking.trumps(hand)) >= len(best_count(hand, bid.direction).trumps)


def _is_worth_it(view: View, best: Option) -> bool:
    """No sacrifices and no long shots, unless the rules or the score leave nothing else."""
    pressed, bid = situation(view) in ("forced", "game score"), Bid(best.move)
    if (best.make_chance or 0) < (FAIR_CHANCE if pressed else ODDS_ON):
        return False
    return bid.number < 5 or (best.buys or 0) >= SELDOM_BUYS


def _is_too_good_to_pass(view: View) -> bool:
    worth, standing = best_count(view.hand).worth or 0, view.auction.bid
    if any(view.standing) or view.auction.bidder is view.seat.partner:
        return False
    return worth > (standing.number if standing else 3)


def _counts_enough(view: View, bid: Bid) -> bool:
    """At most one bid above the count, and a better hand than that to overbid partner."""
    if bid.kind is Kind.NO_TRUMP or any(view.standing):
        return True
    least = COUNT_FOR_BID.get(bid.number - 1, 0) + (view.auction.bidder is view.seat.partner)
    return best_count(view.hand, bid.kind.direction).total >= least


def _bids(view: View) -> list[Bid]:
    return [call for call in view.legal_moves() if isinstance(call, Bid)]
