"""Recipes for questions that the coach marks, and how such a hand earns its level."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from oversix.engine import bridge, serialise, whist
from oversix.engine.coach import Advice, Option
from oversix.engine.games import Deal
from oversix.exercises.bank import Entry
from oversix.exercises.bank.making.deals import BEGINNER, CLUB, facing_south
from oversix.exercises.bank.making.recipe import Find, Prospect, Recipe
from oversix.exercises.questions import graded
from oversix.exercises.questions.decision import Decide, decide
from oversix.exercises.questions.positions import YOU

View = TypeVar("View", bound=whist.View | bridge.View)
CHARTED = 3  # options; a page shows the others folded away
UNFIT = 0


def is_right(option: Option) -> bool:
    return option.verdict in graded.GOOD_ENOUGH


class Judgement(Recipe[Deal], Generic[View]):
    """A hand is kept only where the simulation and the club player's card sense agree."""

    clear = 0.5  # at level one, the least that any other answer costs
    fair = 0.4  # the obvious answer is never marked wrong for costing less than this
    blunder = 1.0  # a trap that costs less than this is a subtle one
    vague: tuple[str, ...] = ()  # what the coach says when it has no real reason to give

    @abstractmethod
    def about(self, view: View, answer: str) -> Iterable[str]:
        """The traits of a hand with this answer; none if it does not teach the skill."""

    @abstractmethod
    def lures(self, view: View) -> Iterable[str]:
        """Answers that a learner might fall for."""

    def usual(self, view: View) -> str:
        return CLUB.choose(view)

    def obvious(self, view: View) -> str:
        return BEGINNER.choose(view)

    def alike(self, view: View, answer: str, other: str) -> bool:
        return answer == other

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        """The fixed guesses that would be marked right."""
        return (f"answer: {answer}" for answer in right)

    def is_sound(self, view: View, advice: Advice) -> bool:
        return True

    def is_advanced(self, view: View, answer: str) -> bool:
        """The idea is one that a beginner has not met."""
        return False

    def at_level(self, view: View, advice: Advice, level: int) -> Advice:
        """The marks as that level of practice gives them."""
        return advice

    def about_marks(self, view: View, advice: Advice) -> Iterable[str]:
        """The traits that show only once the hand is graded."""
        return ()

    def answer_of(self, option: Option) -> str:
        return str(option.move)

    def grade(self, view: View, effort: float, seed: int) -> Advice:
        return graded.grade(view, effort, seed)

    def question(self, deal: Deal, advice: Advice) -> Decide:
        return decide(deal, advice)

    def position_of(self, entry: Entry) -> Deal:
        deal: Deal = serialise.unpack(entry.question["deal"])
        return deal

    def prospect(self, position: Deal) -> Prospect | None:
        view: Any = position.view(position.actor or YOU)
        usual = self.usual(view)
        if not (traits := set(self.about(view, usual))):
            return None
        traits |= {*self.guesses(view, [usual]), _source(position)}
        return Prospect(self.likely_levels(view, usual), frozenset(traits))

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        if self.is_advanced(view, usual):
            return (3,)
        return (1, 2) if self.alike(view, usual, self.obvious(view)) else (2, 3)

    def appraise(self, position: Deal, effort: float, seed: int) -> Find:
        deal = facing_south(position)
        view: Any = deal.view(YOU)
        advice = self.grade(view, effort, seed)
        best = self.answer_of(advice[0])
        traits = set(self.about(view, best))
        level = self.level(view, advice) if traits else UNFIT
        advice = self.at_level(view, advice, level)
        traits |= set(self.about_marks(view, advice))
        right = [self.answer_of(option) for option in advice if is_right(option)]
        traits |= {*self.guesses(view, right), _source(deal)}
        question, data = self.question(deal, advice), graded.to_data(_trimmed(advice))
        entry = Entry(question.key, self.skill, level, best, question.data, data)
        return Find(entry, frozenset(traits), frozenset(right))

    def level(self, view: View, advice: Advice) -> int:
        """1 if plain card sense finds the one answer, 2 if something tempts, 3 if it is subtle."""
        best = self.answer_of(advice[0])
        wrong = [option for option in advice if not is_right(option)]
        usual = graded.find(advice, self.usual(view))
        if not (wrong and usual and is_right(usual) and self.is_sound(view, advice)):
            return UNFIT
        tempting = [graded.find(advice, each) for each in (self.obvious(view), *self.lures(view))]
        traps = [option for option in tempting if option in wrong and option]
        told = (advice[0], wrong[0], *traps)
        if any(words in option.reason for option in told for words in self.vague):
            return UNFIT
        obvious = tempting[0] if tempting[0] in wrong else None
        if obvious and obvious.cost < self.fair:
            return UNFIT
        if self.is_advanced(view, best):
            return 3 if traps else UNFIT
        if obvious:
            return 3 if obvious.cost < self.blunder else 2
        others = [each for each in advice if not self.alike(view, best, self.answer_of(each))]
        if all(each in wrong and each.cost >= self.clear for each in others):
            return 1
        return 2 if traps else UNFIT


def _source(deal: Deal) -> str:
    """The same for every position of a deal, however the table is turned."""
    return f"deal: {min(map(str, deal.dealt))}"


def _trimmed(advice: Advice) -> Advice:
    options = (
        option if place < CHARTED else replace(option, books_chart=None)
        for place, option in enumerate(advice)
    )
    return replace(advice, options=tuple(options))
