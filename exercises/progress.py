"""A learner's progress: the course so far, each skill over time, slips, and what to do next."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import fmean
from typing import TYPE_CHECKING

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.engine.words import counted, listed, quoted
from oversix.exercises.questions.question import question_from
from oversix.exercises.records import Answer, open_records
from oversix.exercises.records.frames import answers_csv, answers_frame
from oversix.exercises.records.in_classes import Stake, answers_lost
from oversix.exercises.session.visit import Place, Remembering
from oversix.exercises.study.course import Lesson
from oversix.exercises.study.course_path import next_on_felt, strip, tally
from oversix.exercises.study.mistakes import open_mistakes
from oversix.exercises.study.next_step import latest_game, link, next_step
from oversix.exercises.study.own_lessons import for_learner
from oversix.exercises.study.schedule import SkillStanding, first_looks, standing
from oversix.exercises.study.skills import SKILLS, TOPICS, practice_page
from oversix.exercises.study.standings import standing_words
from oversix.widgets.charts import trend
from oversix.widgets.controls import aside, button, heading, more, note, pad, row
from oversix.widgets.panel import Press

if TYPE_CHECKING:
    import pandas as pd

PERIODS = 12
FEWEST = 3  # answers in a day or week that make a point on a chart
MISTAKES_SHOWN = 5


def my_answers(name: str | None = None) -> "pd.DataFrame":
    """One learner's answers, a row each. With no name, those of the learner who answered last."""
    with open_records() as records:
        learners = [each for each in records.learners() if name in (None, each.name)]
        if name is not None and not learners:
            names = sorted({each.name for each in records.learners() if each.name})
            known = listed(names) or "none yet"
            raise BadInput(f"Nobody here is called {quoted(name)}. Learners: {known}.")
        kept = filter(None, (records.answers(each.id) for each in learners))
        return answers_frame(max(kept, key=lambda answers: answers[-1].at, default=[]))


def form_over_time(
    answers: Sequence[Answer], now: datetime
) -> tuple[dict[str, list[float | None]], str]:
    """Each skill's mean credit in each of the last days, or weeks, and which of the two."""
    answers = first_looks(answers, now)
    today, days = now.date(), [answer.at.astimezone(now.tzinfo).date() for answer in answers]
    by_day = (today - min(days)).days < PERIODS
    last = today if by_day else today + timedelta(6 - today.weekday())
    credits: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for answer, day in zip(answers, days, strict=True):
        credits[answer.skill][(last - day).days // (1 if by_day else 7)].append(answer.credit)
    form = {
        skill: [fmean(ago[n]) if len(ago[n]) >= FEWEST else None for n in reversed(range(PERIODS))]
        for skill, ago in credits.items()
    }
    return form, "day" if by_day else "week"


def recurring_slips(answers: Sequence[Answer]) -> dict[str, int]:
    """Slips made more than once in the last 200 answers, the commonest first."""
    counts = Counter(answer.slip for answer in answers[-200:] if answer.slip)
    return {slip: times for slip, times in counts.most_common(5) if times > 1}


def offer_record(page: Remembering) -> None:
    """Everything that is kept about the learner, as a file that any oversix can add."""
    if learner := page.visit.learner:
        record = page.visit.records.export(learner.id)
        page.offer_file("oversix-record.json", json.dumps(record, ensure_ascii=False, indent=1))


def _practice_link(skill: str) -> h.Element:
    return h.a(href=f"../{practice_page(skill)}")[(SKILLS | TOPICS)[skill].label]


class Progress(Remembering):
    """A learner's lessons, skills, slips and mistakes, with export and delete."""

    def __init__(self, course: Sequence[Lesson]) -> None:
        self._course, self._deleting, self._deleted = course, False, False
        super().__init__()

    def act_csv(self, press: Press) -> None:
        if learner := self.visit.learner:
            self.offer_file("oversix-answers.csv", answers_csv(self.visit.answers(), learner.name))

    def act_json(self, press: Press) -> None:
        offer_record(self)

    def act_delete(self, press: Press) -> None:
        if press.value == "yes" and self._deleting:
            self.visit.delete(self)
            self._deleted, self.say = True, "Your record has been deleted."
        self._deleting = press.value == "ask"

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Looking up your record…")
        if self._deleted:
            nothing_left = "Nothing of it is left here."
            gone = note(nothing_left, title="Your record is deleted", kind="right")
            return pad(gone, row(link("app/home.ipynb", "Home")))
        learner, answers, places = self.visit.learner, self.visit.answers(), self.visit.places()
        course = for_learner(self._course, self.visit)
        latest = latest_game(course, places, answers)
        so_far = f"{counted(len(answers), 'answer')} so far." if answers else "No answers yet."
        top = [
            pad(heading(learner.name if learner else "", "Your progress"), aside(so_far)),
            next_on_felt(latest, next_step(course, places, answers, latest)),
        ]
        games = sorted(GAME_NAMES, key=lambda game: game != latest)
        sections = [self._game(game, places, answers) for game in games]
        if answers:
            sections += [self._slips(answers), self._mistakes(answers)]
        sections.append(self._record())
        return [top, self.unsaved(), [h.div(".o6-section")[pad(part)] for part in sections if part]]

    def _game(self, game: str, places: dict[str, Place], answers: list[Answer]) -> h.Node:
        lessons = [
            lesson for lesson in for_learner(self._course, self.visit) if lesson.game == game
        ]
        names = [name for name, skill in (SKILLS | TOPICS).items() if skill.game == game]
        standings = standing(answers, names, datetime.now().astimezone())
        tried = {name: stands for name, stands in standings.items() if stands.answered}
        untried = [h.li[_practice_link(name)] for name in names if name not in tried]
        rest = f"{counted(len(untried), 'skill')} not tried yet"
        return [
            h.h2[GAME_NAMES[game]],
            aside(tally(lessons, places)),
            strip(lessons, places),
            self._skills(game, tried, answers) if tried else None,
            h.div(data_key=game)[more(rest, h.ul(".o6-untried")[untried])] if untried else None,
        ]

    def _skills(self, game: str, tried: dict[str, SkillStanding], answers: list[Answer]) -> h.Node:
        """Those that need work come first."""
        form, unit = form_over_time(answers, datetime.now().astimezone())
        rows = []
        for name in sorted(
            tried, key=lambda name: (not tried[name].is_weak, not tried[name].is_due)
        ):
            words = standing_words(tried[name], levelled=name in SKILLS)
            title = f"{GAME_NAMES[game]}: {(SKILLS | TOPICS)[name].label.lower()}, by {unit}"
            about = h.div(".o6-plain")[_practice_link(name), aside(words)]
            rows.append(h.div(".o6-skill")[about, trend(form[name], title)])
        key = f"Each chart runs from 0 to 100% over the last {PERIODS} {unit}s."
        return [rows, aside(f"{key} A dot needs {FEWEST} answers.")]

    def _slips(self, answers: list[Answer]) -> h.Node:
        slips = recurring_slips(answers)
        lines = [h.li[f"You {slip}: {times} times."] for slip, times in slips.items()]
        return [h.h2["Slips that keep coming back"], h.ul[lines] if lines else h.p["None so far."]]

    def _mistakes(self, answers: list[Answer]) -> h.Node:
        missed = open_mistakes(answers)
        if not missed:
            return [h.h2["Mistakes to retry"], h.p["None are waiting."]]

        def line(answer: Answer) -> h.Node:
            question = question_from(answer.question)
            label = (SKILLS | TOPICS)[answer.skill].label
            return h.li[h.b[f"{label}. "], question.gist or question.prompt]

        return [
            h.h2[f"Mistakes to retry: {len(missed)}"],
            h.ul[map(line, missed[:MISTAKES_SHOWN])],
            row(link("exercises/practice.ipynb#mistakes", "Retry them")),
        ]

    def _in_classes(self) -> list[str]:
        learner = self.visit.learner
        stakes = self.visit.records.stakes(learner.id) if learner else []
        told = "Your teacher will be told that a pupil's marks have gone, but not your name."

        def loss(stake: Stake) -> str:
            went = f": {answers_lost(stake.answers)}" if stake.answers else ""
            return (
                f"In {stake.class_name}, your name comes off the list, and your marks and lessons "
                f"go from the gradebook{went}. The class's averages will leave you out."
            )

        return [*map(loss, stakes), told] if stakes else []

    def _record(self) -> h.Node:
        if self._deleting:
            warning = (
                "Every answer, your place in every lesson and your tables will go, and can't be "
                "brought back."
            )
            asked = note(
                warning,
                *self._in_classes(),
                title="Delete your record?",
                kind="wrong",
                news="delete",
            )
            keep = button("Keep it", "delete", "no", main=True)
            return [asked, row(keep, button("Delete it", "delete", "yes"))]
        if not self.visit.learner:
            return [h.h2["Your record"], row(link("app/record.ipynb", "Bring it from elsewhere"))]
        where = "the computer that runs oversix" if self.visit.has_server else "this device"
        return [
            h.h2["Your record"],
            aside(f"It is kept on {where}, and sent nowhere."),
            self.refusal(),
            row(link("app/record.ipynb", "Take it to another phone")),
            row(
                button("Save as a spreadsheet", "csv"),
                button("Save everything", "json"),
                button("Delete…", "delete", "ask"),
            ),
        ]

    def describe(self) -> str:
        return "Your progress"
