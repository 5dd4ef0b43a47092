"""What a learner should do next."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

import htpy as h

from oversix.engine.games import GAME_NAMES, WHIST
from oversix.exercises.records import Answer
from oversix.exercises.session.visit import Place
from oversix.exercises.study.course import Lesson, State, lesson_due, state_of
from oversix.exercises.study.kept import Kept
from oversix.exercises.study.schedule import standing
from oversix.exercises.study.skills import SKILLS

PRACTICE = "exercises/practice.ipynb"


class Step(NamedTuple):
    label: str
    page: str
    why: str


def link(page: str, label: str, *, main: bool = False) -> h.Element:
    """A link that looks like a button, from a notebook one folder below the root."""
    return h.a(class_=["o6-button", {"o6-main": main}], href=f"../{page}")[label]


def _games_at(place: Place) -> list[str]:
    """Of the rounds that are part of the way through, or of the five questions."""
    if not place["page"].startswith("exercises/"):
        return []
    studied = [round.settings for round in Kept.read(place).to_finish] or [place]
    return [each["game"] for each in studied if each.get("game") in GAME_NAMES]


def latest_game(
    course: Sequence[Lesson], places: Mapping[str, Place], answers: Sequence[Answer]
) -> str:
    """The one that the learner was last studying. A round that was only looked at is not study."""
    games = {lesson.page: lesson.game for lesson in course}
    for name, place in reversed(list(places.items())):
        studied = not place["done"] or "known" in place
        if game := games.get(name) or (studied and next(iter(_games_at(place)), None)):
            return game
        if answers and place["page"] == answers[-1].page:
            break
    return answers[-1].game if answers else WHIST


def round_left(places: Mapping[str, Place], game: str) -> Step | None:
    """The last thing that was done in this game, if it was a round that is not over."""
    for name, place in reversed(list(places.items())):
        if place["page"].startswith(f"lessons/{game}/"):
            break
        if not place["done"] and game in _games_at(place):
            what = {"quiz": "your quiz", "placement": "the five questions"}
            label = f"Continue {what.get(name.partition('/')[0], 'your practice')}"
            return Step(label, f"{place['page']}#{game}", "You left it part of the way through.")
    return None


def _lesson_step(lesson: Lesson, places: Mapping[str, Place], *, first: bool) -> Step:
    which = f"Lesson {lesson.number}" if lesson.number else "Your teacher's lesson"
    if place := places.get(lesson.page):
        why = f"{which}. You have answered {place['finished']} of {place['of']}."
        return Step(f"Continue: {lesson.title}", lesson.page, why)
    if first:
        why = f"{which} deals you in. It takes ten minutes."
        return Step(f"Start {GAME_NAMES[lesson.game]}", lesson.page, why)
    return Step(f"Continue: {lesson.title}", lesson.page, f"{which} takes about ten minutes.")


def next_step(
    course: Sequence[Lesson], places: Mapping[str, Place], answers: Sequence[Answer], game: str = ""
) -> Step:
    """The lesson in progress; else a round left open, a review, the next lesson, or practice."""
    game = game or latest_game(course, places, answers)
    lessons = [lesson for lesson in course if lesson.game == game]
    lesson = lesson_due(lessons, places)
    if lesson and lesson.page in places:
        return _lesson_step(lesson, places, first=False)
    if left := round_left(places, game):
        return left
    practised = [answer for answer in answers if answer.source == "practice"]
    skills = [name for name, skill in SKILLS.items() if skill.game == game]
    standings = standing(practised, skills, datetime.now().astimezone())
    if any(stands.is_due for stands in standings.values()):
        why = "Ten fresh hands, on the skills that are due."
        return Step("Continue: today's review", f"{PRACTICE}#{game}", why)
    if lesson:
        first = all(state_of(each, places) is State.AHEAD for each in lessons)
        return _lesson_step(lesson, places, first=first)
    why = "The course is behind you. Ten hands a day keep it fresh."
    return Step("Continue: today's mix", f"{PRACTICE}#{game}", why)
