"""Bid Whist bidding hands."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from oversix.engine.coach import Advice
from oversix.engine.position import Phase
from oversix.engine.whist import Deal, View
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import best_count
from oversix.exercises.bank.deals import turns, whist_deal
from oversix.exercises.bank.judgement import Judgement, is_right

SCORES = (-6, -5, -4, -3, 0, 3, 4, 5, 6)
WITH_A_SCORE = 0.25  # of the deals
ODDS_ON, FAIR_CHANCE = 0.55, 0.35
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
    blunder = 1.75
    vague = ("does better",)
    shares: ClassVar = {
        "situation": 0.2,
        "situation: forced": 0.12,
        "seat": 0.3,
        "seat: 4": 0.4,
        "answer": 0.2,
        "answer: pass": 0.36,
        "guess": 0.3,
        "kind": 0.3,
        "kind: pass": 0.33,
        "kind: NT": 0.14,
        "pass": 0.09,
    }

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
        """No sacrifices, unless the rules or the score leave nothing else."""
        needed = FAIR_CHANCE if situation(view) in ("forced", "game score") else ODDS_ON
        makes = advice[0].make_chance
        return sum(map(is_right, advice)) <= MOST_RIGHT and (makes is None or makes >= needed)


def _bids(view: View) -> list[Bid]:
    return [call for call in view.legal_moves() if isinstance(call, Bid)]
