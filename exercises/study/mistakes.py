"""Which past mistakes are still to be put right."""

from collections.abc import Iterable

from oversix.exercises.records import Answer


def open_mistakes(answers: Iterable[Answer]) -> list[Answer]:
    """Questions whose latest answer was wrong, the newest first. Whole hands are left out."""
    latest = {answer.key: answer for answer in answers}
    missed = (
        a for a in latest.values() if not a.right and not a.question["kind"].endswith("PlayOut")
    )
    return sorted(missed, key=lambda answer: answer.at, reverse=True)
