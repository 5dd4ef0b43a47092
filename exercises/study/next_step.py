"""What a learner should do next."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

import htpy as h

from oversix.engine.games import WHIST
from oversix.exercises.records import Answer
from oversix.exercises.session.visit import Place
from oversix.exercises.study.schedule import standing
from oversix.exercises.study.skills import SKILLS


class Lesson(NamedTuple):
    page: str
    game: str
    title: str


def link(page: str, label: str, *, main: bool = False) -> h.Element:
    """A link that looks like a button, from a notebook one folder below the root."""
    return h.a(class_=["o6-button", {"o6-main": main}], href=f"../{page}")[label]


def next_step(
    course: Sequence[Lesson], places: Mapping[str, Place], answers: Sequence[Answer]
) -> tuple[str, str]:
    """Words and a page: what was left unfinished, else a review, the next lesson or practice."""
    lessons = {lesson.page: lesson for lesson in course}
    studied = [pair for pair in places.items() if not pair[1]["page"].startswith("app/")]
    if studied and not studied[-1][1]["done"]:
        name, page = studied[-1][0], studied[-1][1]["page"]
        if page in lessons:
            return f"Continue: {lessons[page].title}", page
        if page.startswith("exercises/"):
            return f"Continue your {'practice' if name.startswith('practice') else 'quiz'}", page

    game = answers[-1].game if answers else WHIST
    practised = [answer for answer in answers if answer.source == "practice"]
    skills = [name for name, skill in SKILLS.items() if skill.game == game]
    standings = standing(practised, skills, datetime.now().astimezone())
    if any(stands.is_due for stands in standings.values()):
        return "Continue: today's review", f"exercises/practice.ipynb#{game}"
    own = [lesson for lesson in course if lesson.game == game]
    done = [n for n, lesson in enumerate(own) if places.get(lesson.page, {}).get("done")]
    # Whoever skipped the first lessons is not sent back to them until the rest are done.
    start = max(done, default=-1) + 1
    for lesson in (*own[start:], *own[:start]):
        if not places.get(lesson.page, {}).get("done"):
            verb = "Continue" if done or lesson.page in places else "Start"
            return f"{verb}: {lesson.title}", lesson.page
    return "Continue: today's mix", f"exercises/practice.ipynb#{game}"
