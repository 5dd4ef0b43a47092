"""Which past mistakes are still to be put right."""

from collections.abc import Iterable

from oversix.exercises.questions.question import key_of, kind_named
from oversix.exercises.records import Answer


def open_mistakes(answers: Iterable[Answer]) -> list[Answer]:
    """Questions whose latest answer was wrong, the newest first. Whole hands are left out."""
    latest = {key_of(answer.question, answer.key): answer for answer in answers}
    missed = (a for a in latest.values() if not a.right and kind_named(a.question["kind"]))
    return sorted(missed, key=lambda answer: answer.at, reverse=True)
