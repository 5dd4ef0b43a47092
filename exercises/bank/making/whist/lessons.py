"""Keeping practice true to the lessons: whoever follows their advice is marked right."""

from collections.abc import Iterable

from oversix.engine.coach import Advice, Verdict
from oversix.engine.coach.whist.maxims import MAXIMS, in_force, taught
from oversix.engine.whist import View
from oversix.exercises.bank.making.judgement import UNFIT, is_right
from oversix.exercises.study.skills import LEVELS

EXCEPTION = "exception: to a lesson"


def traits(view: View, answer: str) -> Iterable[str]:
    if any(answer not in choices for choices in taught(view).values()):
        yield EXCEPTION


def fair_level(advice: Advice, level: int) -> int:
    """A hand on which a lesson's advice loses is asked only last, and only if it loses plainly."""
    assert isinstance(advice.view, View)
    followed = [advice.option(move) for moves in taught(advice.view).values() for move in moves]
    lost = [option for option in followed if not is_right(option)]
    if level == UNFIT or not lost:
        return level
    return LEVELS[-1] if all(option.verdict is Verdict.MISTAKE for option in lost) else UNFIT


def ideas(view: View, lesson: int) -> dict[str, tuple[str, ...]]:
    """By name, a lesson's own advice that applies here, with the choices that follow it."""
    own = (maxim for maxim in MAXIMS if maxim.lesson == lesson)
    return {maxim.name: choices for maxim in own if (choices := maxim(view))}


def holds(advice: Advice, lesson: int) -> bool:
    """Whoever has come as far as this lesson, or finished the course, is marked right."""
    assert isinstance(advice.view, View)
    return all(
        is_right(advice.option(move))
        for reached in (lesson, max(maxim.lesson for maxim in MAXIMS))
        for moves in in_force(advice.view, reached).values()
        for move in moves
    )
