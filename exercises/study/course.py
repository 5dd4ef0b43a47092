"""A lesson as the pages know it, read from its notebook, and how far a learner has come."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from oversix.exercises.session.visit import Place
from oversix.exercises.study.skills import SKILLS

LONGEST_OUTLINE = 38  # characters: one line of a phone
_PRACTICE_LINK = re.compile(r"\]\((?:\.\./)+exercises/(?:drills/([\w-]+)|(\w+)-quiz)\.ipynb")


class Listed(NamedTuple):
    page: str
    game: str
    title: str


class Lesson(Listed):
    """It unpacks into three, as programs written against `course()` expect."""

    outline: str = ""  # its first headings
    skills: tuple[str, ...] = ()  # those that it sends the learner to practise
    number: int = 0  # none for a teacher's own
    author: str = ""  # the id of the teacher who wrote it in the dashboard
    listed: bool = True  # false while its author keeps it as a draft

    @property
    def goes_further(self) -> bool:
        """Whether all that it practises is held back from beginners."""
        drilled = [SKILLS[skill] for skill in self.skills if skill in SKILLS]
        return bool(drilled) and all(skill.later for skill in drilled)


class State(StrEnum):
    AHEAD = "ahead"
    BEGUN = "begun"
    KNOWN = "known"  # the five questions found no need for it
    DONE = "done"

    @property
    def is_behind(self) -> bool:
        return self in (State.KNOWN, State.DONE)


def source_of(notebook: Mapping[str, Any], kind: str) -> str:
    cells = (cell for cell in notebook["cells"] if cell["cell_type"] == kind)
    return "\n".join("".join(cell["source"]) for cell in cells)


def lesson_from(page: str, game: str, title: str, prose: str, number: int = 0) -> Lesson:
    outline = ""
    for heading in re.findall(r"(?m)^## +(\S.*)", prose):
        longer = f"{outline} · {heading}" if outline else heading
        if outline and len(longer) > LONGEST_OUTLINE:
            break
        outline = longer
    skills = (drill or f"{game}-{quiz}" for drill, quiz in _PRACTICE_LINK.findall(prose))
    lesson = Lesson(page, game, title)
    lesson.outline, lesson.skills, lesson.number = outline, tuple(dict.fromkeys(skills)), number
    return lesson


def placement_name(game: str) -> str:
    """Of the place where the five questions keep their marks, and the lessons `known`."""
    return f"placement/{game}"


def state_of(lesson: Lesson, places: Mapping[str, Place]) -> State:
    place = places.get(lesson.page)
    if place and place["done"]:
        return State.DONE
    if lesson.number in places.get(placement_name(lesson.game), {}).get("known", ()):
        return State.KNOWN
    return State.BEGUN if place else State.AHEAD


def lesson_due(lessons: Sequence[Lesson], places: Mapping[str, Place]) -> Lesson | None:
    """Of one game's lessons: the one in progress, or else the first still to do."""
    order = {lesson.page: at for at, lesson in enumerate(lessons)}
    furthest = -1  # of those finished since: to finish a later lesson is to leave this one behind
    for name, place in reversed(list(places.items())):
        if lessons and name == placement_name(lessons[0].game) and place["done"]:
            break
        if name in order and not place["done"] and order[name] > furthest:
            return lessons[order[name]]
        if name in order and lessons[order[name]].number:
            furthest = max(furthest, order[name])
    # Whoever skipped the first lessons is not sent back to them until the rest are done.
    if not any(state_of(lesson, places) is State.KNOWN for lesson in lessons):
        done = (n for n, each in enumerate(lessons) if state_of(each, places) is State.DONE)
        furthest = max((n for n in done if lessons[n].number), default=-1)
    ahead = (*lessons[furthest + 1 :], *lessons[: furthest + 1])
    return next((each for each in ahead if not state_of(each, places).is_behind), None)
