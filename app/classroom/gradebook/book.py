"""A class's marks, in the tables that every screen and export shows. This loads pandas."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import (
    DECIMALS,
    Assignment,
    Class,
    Progress,
    Pupil,
    Reading,
    Reply,
    State,
)
from oversix.app.classroom.store import Store
from oversix.engine.words import counted
from oversix.exercises.study.skills import SKILLS, TOPICS

DTYPES = {
    "pupil": "str",
    "assignment": "str",
    "item": "str",
    "skill": "str",
    "answer": "str",
    "right": "bool",
    "credit": "float64",
    "slip": "str",
    "hinted": "bool",
    "told": "bool",
    "late": "bool",
    "at": "datetime64[us, UTC]",
}
DONE = "Done"
STRUGGLING = 0.5  # the share of a skill's questions missed
# Hands are ranked as if this many more had got each right, so that one miss can't top the list.
BENEFIT_OF_DOUBT = 2


class Finding(NamedTuple):
    """Pupils who have the same thing to work on."""

    slip: str  # or else
    skill: str
    pupils: tuple[str, ...]
    of: int  # who answered anything; for a skill, anything on it
    told: tuple[str, ...]  # those of them who have seen the mark that shows it

    @property
    def key(self) -> str:
        return self.slip or self.skill

    @property
    def topic(self) -> str:
        return (SKILLS | TOPICS)[self.skill].label


@dataclass(frozen=True)
class Gradebook:
    """Equal to another for as long as nothing has happened in the class."""

    group: Class
    pupils: list[Pupil]
    work: list[Assignment]
    items: dict[str, list[Item]]  # by assignment
    replies: list[Reply]
    progress: dict[tuple[str, str], Progress]  # by pupil and lesson
    handed_in: dict[str, dict[str, datetime]]  # by exam and pupil
    changes: int | None
    titles: dict[str, str]  # by assignment, each different, whichever of them are exported

    @classmethod
    def read(cls, store: Store, class_id: str, last: "Gradebook | None" = None) -> "Gradebook":
        """Questions are slow to build, so those of the `last` reading serve if they still can."""
        changes, replies = store.classes.changes(class_id), store.replies.of_class(class_id)
        every = store.assignments.of(class_id)
        kept = last.items if last and last.changes == changes else {}
        items = {w.id: kept.get(w.id) or store.assignments.items(w.id) for w in every}
        answered = {reply.item_id for reply in replies}
        # A draft counts once a hand of it has been answered on the projector.
        work = [
            each
            for each in every
            if each.state is not State.DRAFT or any(i.id in answered for i in items[each.id])
        ]
        pages = [lesson.page for each in work for lesson in each.lessons]
        return cls(
            store.classes.get(class_id),
            store.pupils.of(class_id),
            work,
            items,
            replies,
            store.replies.lessons(class_id, pages),
            {each.id: store.replies.handed_in(each.id) for each in work if each.exam},
            changes,
            _titles(every),
        )

    def only(self, assignment_id: str) -> "Gradebook":
        return replace(self, work=[each for each in self.work if each.id == assignment_id])

    @cached_property
    def numbered(self) -> dict[str, tuple[Assignment, int, Item]]:
        """Each question that the class has been asked, by id, with its place in its assignment."""
        answered = {reply.item_id for reply in self.replies}
        return {
            item.id: (work, number, item)
            for work in self.work
            for number, item in enumerate(self.items[work.id], 1)
            if work.state is not State.DRAFT or item.id in answered
        }

    def asked(self, work: Assignment) -> list[str]:
        return [id for id, (its, _, _) in self.numbered.items() if its.id == work.id]

    def heading(self, work: Assignment) -> str:
        return f"{self.titles[work.id]} (out of {len(self.asked(work))})"

    @cached_property
    def names(self) -> dict[str, str]:
        return {pupil.id: pupil.name for pupil in self.pupils}

    @cached_property
    def given(self) -> dict[tuple[str, str], Reply]:
        """Those with a mark, by pupil and item, oldest first."""
        return {
            (reply.pupil_id, reply.item_id): reply
            for reply in self.replies
            if reply.is_marked and reply.item_id in self.numbered and reply.pupil_id in self.names
        }

    @property
    def still_marking(self) -> str:
        """Words for the whole hands that are saved but have no mark yet, if there are any."""
        count = sum(not r.is_marked and r.item_id in self.numbered for r in self.replies)
        return f"The coach is still marking {counted(count, 'hand')}." if count else ""

    @cached_property
    def attempts(self) -> pd.DataFrame:
        """A row for each answer."""
        rows = []
        for reply in self.given.values():
            work, _, item = self.numbered[reply.item_id]
            ids = {"pupil": reply.pupil_id, "assignment": work.id, "item": item.id}
            rows.append(vars(reply) | ids | {"skill": item.skill, "late": work.is_late(reply.at)})
        return pd.DataFrame(rows, columns=list(DTYPES)).astype(DTYPES).round({"credit": DECIMALS})

    @cached_property
    def taking_part(self) -> list[Pupil]:
        """Those for whom the work was set, and anybody else who answered it on the projector."""
        answered = set(self.attempts["pupil"])
        return [
            p for p in self.pupils if p.id in answered or any(w.is_for(p.id) for w in self.work)
        ]

    @cached_property
    def credits(self) -> pd.DataFrame:
        """Pupils by question, with no value where there is no answer."""
        table = self.attempts.pivot(index="pupil", columns="item", values="credit")
        return table.reindex(index=[p.id for p in self.taking_part], columns=list(self.numbered))

    @cached_property
    def points(self) -> pd.DataFrame:
        """Pupils by assignment, with no value for one not begun. A blank exam paper is 0."""

        def totals(work: Assignment) -> "pd.Series[float]":
            earned = self.credits[self.asked(work)].sum(axis=1, min_count=1)
            return earned.fillna(dict.fromkeys(self.handed_in.get(work.id, ()), 0.0))

        columns = {work.id: totals(work) for work in self.work}
        return pd.DataFrame(columns, index=self.credits.index, dtype=float).round(DECIMALS)

    @cached_property
    def late(self) -> set[tuple[str, str]]:
        """Each pupil and assignment with an answer given after its due date."""
        late = self.attempts[self.attempts["late"]]
        return set(zip(late["pupil"], late["assignment"], strict=True))

    @cached_property
    def by_question(self) -> pd.DataFrame:
        """How many answered each, and how many rightly."""
        asked = self.attempts.groupby("item")
        counts = asked.agg(answered=("right", "size"), right=("right", "sum"))
        return counts.reindex(list(self.numbered), fill_value=0).astype(int)

    @property
    def lessons(self) -> list[Reading]:
        given_out = (work for work in self.work if work.state is not State.DRAFT)
        return list({each.page: each for work in given_out for each in work.lessons}.values())

    @cached_property
    def reading(self) -> pd.DataFrame:
        """Pupils by lesson's page: "Done", "2 of 5", or "" for one that has not been begun."""
        ids = [pupil.id for pupil in self.taking_part]
        columns = {
            page: [_how_far(self.progress.get((id, page))) for id in ids]
            for page, _ in self.lessons
        }
        return pd.DataFrame(columns, index=ids, dtype="str")

    def hardest(self) -> list[str]:
        """The ids of the questions that anybody missed, the hardest first."""
        counts = self.by_question
        missed = (counts["answered"] - counts["right"]) / (counts["answered"] + BENEFIT_OF_DOUBT)
        return list(missed[missed > 0].sort_values(ascending=False, kind="stable").index)

    def slips(self) -> list[Finding]:
        """The commonest first."""
        slipped, of = self.attempts[self.attempts["slip"] != ""], self.attempts["pupil"].nunique()
        return _commonest(
            Finding(str(slip), "", self._who(rows), of, self._who(rows[rows["told"]]))
            for slip, rows in slipped.groupby("slip")
        )

    def weak_skills(self) -> list[Finding]:
        """A poor bid betrays no one slip, so these group by what the questions were about."""

        def struggling(rows: pd.DataFrame) -> tuple[str, ...]:
            missed = 1 - rows.groupby("pupil")["right"].transform("mean")
            return self._who(rows[missed >= STRUGGLING])

        findings = []
        for skill, rows in self.attempts.groupby("skill"):
            pupils, known = struggling(rows), struggling(rows[rows["told"]])
            told = tuple(pupil for pupil in pupils if pupil in known)
            findings.append(Finding("", str(skill), pupils, rows["pupil"].nunique(), told))
        return _commonest(findings)

    def _who(self, rows: pd.DataFrame) -> tuple[str, ...]:
        found = set(rows["pupil"])
        return tuple(id for id in self.names if id in found)


def unused(heading: str, taken: Collection[str]) -> str:
    tries = (f"{heading} #{n}" if n > 1 else heading for n in range(1, len(taken) + 2))
    return next(each for each in tries if each not in taken)


def _titles(every: Iterable[Assignment]) -> dict[str, str]:
    titles: dict[str, str] = {}
    for work in every:
        titles[work.id] = unused(work.title, titles.values())
    return titles


def _how_far(progress: Progress | None) -> str:
    if progress is None:
        return ""
    return DONE if progress.done else f"{progress.finished} of {progress.of}"


def _commonest(findings: Iterable[Finding]) -> list[Finding]:
    return sorted((each for each in findings if each.pupils), key=lambda each: -len(each.pupils))
