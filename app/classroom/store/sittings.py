"""The records of who has begun an exam, how long they have, and on which devices."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from oversix.app.classroom import model
from oversix.app.classroom.model import Assignment, Pupil, Sitting, read_minutes
from oversix.app.classroom.store.classes import Section
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import assignments, browsers, hand_ins, pupils, sittings


def _theirs(table: sa.Table) -> sa.ColumnElement[bool]:
    return (table.c.pupil_id == pupils.c.id) & (table.c.assignment_id == assignments.c.id)


# Each pupil with each exam of their class. Built once, since every answer in an exam asks.
EVERY = (
    sa.select(pupils.c.id, assignments.c.id.label("exam_id"))
    .add_columns(sittings.c.started, sittings.c.extra, hand_ins.c.at)
    .select_from(pupils)
    .join(assignments, (assignments.c.class_id == pupils.c.class_id) & assignments.c.exam)
    .outerjoin(sittings, _theirs(sittings))
    .outerjoin(hand_ins, _theirs(hand_ins))
)
_OF_PUPIL = EVERY.where(pupils.c.id == sa.bindparam("who"))
_OF_EXAM = EVERY.where(assignments.c.id == sa.bindparam("which"))
_ONE = _OF_PUPIL.where(assignments.c.id == sa.bindparam("which"))


class Device(NamedTuple):
    pupil_id: str
    id: str  # the same for pupils who share it
    added: datetime | None


def sitting_in(row: sa.Row[*tuple[Any, ...]]) -> Sitting:
    return Sitting(model.in_utc(row.started), row.extra or 0, model.in_utc(row.at))


def read_sitting(db: sa.Connection, pupil_id: str, exam_id: str) -> Sitting:
    if row := db.execute(_ONE, {"who": pupil_id, "which": exam_id}).first():
        return sitting_in(row)
    raise Refused("That exam is not this pupil's.")


def read_sittings(db: sa.Connection, exam_id: str) -> dict[str, Sitting]:
    return {row.id: sitting_in(row) for row in db.execute(_OF_EXAM, {"which": exam_id}).all()}


def keep_sitting(db: sa.Connection, pupil_id: str, exam_id: str, sitting: Sitting) -> None:
    """Its clock. The hand-in has a table of its own."""
    key = {"pupil_id": pupil_id, "assignment_id": exam_id}
    started = sitting.started and sitting.started.replace(tzinfo=None)
    db.execute(sittings.delete().filter_by(**key))
    db.execute(sittings.insert(), key | {"started": started, "extra": sitting.extra})


class Sittings(Section):
    def of_pupil(self, pupil_id: str) -> dict[str, Sitting]:
        """By exam, for every exam of their class."""
        with self._database.transaction() as db:
            rows = db.execute(_OF_PUPIL, {"who": pupil_id}).all()
        return {row.exam_id: sitting_in(row) for row in rows}

    def of_exam(self, exam_id: str) -> dict[str, Sitting]:
        """By pupil, for every pupil of its class."""
        with self._database.transaction() as db:
            return read_sittings(db, exam_id)

    def allow_extra(self, pupil: Pupil, work: Assignment, minutes: str) -> None:
        """So many minutes in all. For a pupil whose time has run out, any more start now."""
        extra = read_minutes(minutes, "extra time") or 0
        with self._changing(pupil.class_id) as db:
            sitting = read_sitting(db, pupil.id, work.id)
            ends, now = sitting.ends(work), model.clock()
            if sitting.started and ends and ends < now and extra > sitting.extra:
                sitting = replace(sitting, started=sitting.started + (now - ends))
            keep_sitting(db, pupil.id, work.id, replace(sitting, extra=extra))

    def admit(self, class_id: str, pupil_ids: Sequence[str]) -> None:
        """Put names that pupils typed themselves on the class's list."""
        theirs = (pupils.c.class_id == class_id) & pupils.c.id.in_(pupil_ids)
        self._change(class_id, pupils.update().where(theirs).values(listed=True))

    def devices(self, class_id: str) -> list[Device]:
        """Every browser that can act as a pupil of the class."""
        query = sa.select(pupils.c.id, browsers.c.token_hash, browsers.c.added)
        query = query.join(browsers, browsers.c.learner_id == pupils.c.learner_id)
        rows = self._database.rows(query.where(pupils.c.class_id == class_id))
        return [Device(pupil, token, model.in_utc(added)) for pupil, token, added in rows]
