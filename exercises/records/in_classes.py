"""A learner's part in classes, for their export and their deletion."""

import secrets
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from oversix.engine.words import counted, listed, quoted
from oversix.exercises.records.model import BEFORE_MARK
from oversix.exercises.records.schema import (
    COUNTS,
    assignments,
    classes,
    departures,
    hand_ins,
    items,
    pupils,
    replies,
    sittings,
)


class Stake(NamedTuple):
    """What one class's marks hold of a learner."""

    class_id: str
    class_name: str
    answers: list[tuple[str, int]]  # each assignment's title, and how many they gave


def in_classes(
    db: sa.Connection, learner_id: str, iso: Callable[[datetime], str]
) -> list[dict[str, Any]]:
    """A mark that has not been told is left out, and so is its question, which holds the answer."""

    def answer(row: sa.Row[*tuple[Any, ...]]) -> dict[str, Any]:
        said = row.answer if row.told else row.answer.partition(BEFORE_MARK)[0]
        given = {"assignment": row.title, "answer": said, "at": iso(row.at)}
        marked = ("question", "right", "credit", "slip", "hinted") if row.told else ()
        return given | {name: getattr(row, name) for name in marked}

    given = sa.select(replies, items.c.question, assignments.c.title)
    given = given.select_from(replies.join(items).join(assignments)).order_by(replies.c.at)
    handed = sa.select(assignments.c.title, hand_ins.c.at).join(hand_ins).order_by(hand_ins.c.at)
    sat = sa.select(assignments.c.title, sittings).join(sittings).order_by(assignments.c.created)
    joined = sa.select(pupils, classes.c.name.label("title")).join(classes)
    joined = joined.where(pupils.c.learner_id == learner_id).order_by(classes.c.created)

    def part(pupil: sa.Row[*tuple[Any, ...]]) -> dict[str, Any]:
        answers = db.execute(given.where(replies.c.pupil_id == pupil.id)).all()
        handed_in = db.execute(handed.where(hand_ins.c.pupil_id == pupil.id)).all()
        return {
            "class": pupil.title,
            "name": pupil.name,
            "roster": pupil.cells,
            "answers": [answer(row) for row in answers],
            "handed_in": [{"assignment": row.title, "at": iso(row.at)} for row in handed_in],
            "exams": [
                {
                    "assignment": row.title,
                    "started": row.started and iso(row.started),
                    "extra_minutes": row.extra,
                }
                for row in db.execute(sat.where(sittings.c.pupil_id == pupil.id)).all()
            ],
        }

    return [part(pupil) for pupil in db.execute(joined).all()]


def stakes(db: sa.Connection, learner_id: str) -> list[Stake]:
    joined = sa.select(pupils.c.id, pupils.c.class_id, classes.c.name).join(classes)
    joined = joined.where(pupils.c.learner_id == learner_id).order_by(classes.c.created)
    given = sa.select(assignments.c.title, sa.func.count()).where(COUNTS)
    given = given.select_from(replies.join(items).join(assignments))
    given = given.group_by(assignments.c.id).order_by(assignments.c.created)

    def answers(pupil_id: str) -> list[tuple[str, int]]:
        rows = db.execute(given.where(replies.c.pupil_id == pupil_id)).all()
        return [(title, count) for title, count in rows]

    return [Stake(group, name, answers(id)) for id, group, name in db.execute(joined).all()]


def answers_lost(answers: Iterable[tuple[str, int]]) -> str:
    return listed([f"{counted(count, 'answer')} to {quoted(title)}" for title, count in answers])


def give_notice(db: sa.Connection, learner_id: str, at: datetime) -> None:
    """Leave word for each of their teachers, before the learner is deleted."""
    for stake in stakes(db, learner_id):
        row = {"id": secrets.token_hex(8), "class_id": stake.class_id, "lost": stake.answers}
        db.execute(departures.insert(), row | {"at": at})
