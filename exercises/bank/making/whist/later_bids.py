"""Bid Whist calls that turn on the advice of one of the later lessons."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import ClassVar

from oversix.engine.coach import Advice
from oversix.engine.coach.whist.maxims.calling import CLEAR, LONG, leaning, trumps_held
from oversix.engine.coach.whist.reasons.prospects import is_sacrifice
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction
from oversix.engine.whist import Deal, View
from oversix.engine.whist.bidding_rule import taught_call
from oversix.engine.whist.bids import PASS, Bid
from oversix.exercises.bank.making.deals import turns, whist_deal
from oversix.exercises.bank.making.judgement import UNFIT, is_right
from oversix.exercises.bank.making.whist import lessons
from oversix.exercises.bank.making.whist.bids import MOST_RIGHT, Bidding, is_natural


class _LessonBids(Bidding):
    lesson: int
    advanced: tuple[str, ...]  # the ideas that wait for level 3
    size = 16
    glance, look, effort = 0.06, 0.25, 1.0
    plain = 0.9  # the least that any other kind of call loses, at level 1
    shares: ClassVar = {"idea": 0.7}
    # A hand that suits many blind plans at once would soon leave no room for any other.
    limits: ClassVar = {"plan": 0.45, "no 4 to bid": 0.2, "either way": 0.1}
    reserved: ClassVar = {}

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            yield from (deal for deal in turns(whist_deal(random), Phase.AUCTION) if deal.moves)

    def _followed(self, view: View) -> list[str]:
        return [call for calls in lessons.ideas(view, self.lesson).values() for call in calls]

    def usual(self, view: View) -> str:
        return next(iter(self._followed(view)), PASS)

    def alike(self, view: View, answer: str, other: str) -> bool:
        """These lessons are about whether to bid, and which way, and seldom about how high."""
        return answer == other or (
            PASS not in (answer, other) and Bid(answer).kind is Bid(other).kind
        )

    def about(self, view: View, answer: str) -> Iterable[str]:
        """The idea that applies, whichever of the right answers is the best."""
        return (f"idea: {name}" for name in lessons.ideas(view, self.lesson))

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        yield from super().guesses(view, right)
        if PASS in right and "4U" not in view.legal_moves():
            yield "no 4 to bid"
        if {Bid(call).kind.direction for call in right if call != PASS} >= set(Direction):
            yield "either way"

    def is_advanced(self, view: View, answer: str) -> bool:
        return any(name in self.advanced for name in lessons.ideas(view, self.lesson))

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        refined = taught_call(view) not in self._followed(view)
        return (3,) if refined or self.is_advanced(view, usual) else (1, 2)

    def level(self, view: View, advice: Advice) -> int:
        """At 1 other kinds of call lose plainly. At 3 the count fails, or the idea is harder."""
        best, right = advice[0], [option.move for option in advice if is_right(option)]
        wrong = [option for option in advice if not is_right(option)]
        if not wrong or len(right) > MOST_RIGHT or not is_natural(view.hand, best):
            return UNFIT
        if (least := min(option.least_cost for option in wrong)) < self.clear:
            return UNFIT
        if not lessons.holds(advice, self.lesson) or set(self.lures(view)) <= set(right):
            return UNFIT
        if taught_call(view) not in right or self.is_advanced(view, best.move):
            return 3
        is_plain = least >= self.plain and all(self.alike(view, best.move, call) for call in right)
        return 1 if is_plain and not is_sacrifice(view, best) else 2


class ReadingTheAuction(_LessonBids):
    skill, lesson = "reading-the-auction", 11
    advanced = ("keep_your_own_way",)


class OverPartner(_LessonBids):
    skill, lesson = "over-partner", 12
    advanced = ("take_partner_out", "leave_partners_no_trump")
    shares: ClassVar = {"idea": 0.7, "idea: leave_partners_five": 0.15}

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        """A good hand that leans neither way has too many right calls."""
        way = None if usual == PASS else Bid(usual).kind.direction
        return () if way and leaning(view.hand, way) < CLEAR else super().likely_levels(view, usual)


class DealersSeat(_LessonBids):
    skill, lesson = "dealers-seat", 13
    advanced = ("sacrifice", "take_their_five")
    plain = 1.2

    def is_advanced(self, view: View, answer: str) -> bool:
        """Defending is harder with a suit that tempts."""
        tempted = answer == PASS and trumps_held(view.hand) >= LONG
        return tempted or super().is_advanced(view, answer)
