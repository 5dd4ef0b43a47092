"""The records of what pupils have done."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from oversix.app.classroom import model
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import (
    Assignment,
    Progress,
    Pupil,
    Reply,
    Sitting,
    State,
    read_line,
)
from oversix.app.classroom.store import marks
from oversix.app.classroom.store.assignments import DELETED, assignment_in, read_assignment
from oversix.app.classroom.store.classes import Section, lock_class
from oversix.app.classroom.store.sittings import keep_sitting, read_sitting, read_sittings
from oversix.exercises.records import schema
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import (
    COUNTS,
    assignments,
    hand_ins,
    hands_up,
    items,
    pupils,
    replies,
)
from oversix.exercises.records.store import now

NOT_LISTED = "Only names on the class's list may sit this exam. Ask your teacher to let you in."
_REPLIES = sa.select(
    *(c for c in replies.c if c.name != "via"), COUNTS.label("counts")
).select_from(replies.join(items).join(assignments))
_ONE = _REPLIES.where(marks.ONE_REPLY)
_IS_UP = (hands_up.c.item_id == items.c.id) & (hands_up.c.class_id == sa.bindparam("group"))
_REVEALED = (
    sa.select(hands_up.c.revealed, assignments.c.state)
    .select_from(items.join(assignments).outerjoin(hands_up, _IS_UP))
    .where(items.c.id == sa.bindparam("what"))
)
_ASSIGNMENT = assignments.select().where(
    assignments.c.id == sa.bindparam("id"), assignments.c.class_id == sa.bindparam("group")
)
_STILL_THERE = sa.select(pupils.c.learner_id).where(pupils.c.id == sa.bindparam("who"))


def _reply(row: sa.Row[*tuple[Any, ...]]) -> Reply:
    return Reply(**row._asdict() | {"at": row.at.replace(tzinfo=UTC)})


def _is_hand_in(pupil: Pupil, assignment_id: str) -> sa.ColumnElement[bool]:
    return (hand_ins.c.pupil_id == pupil.id) & (hand_ins.c.assignment_id == assignment_id)


def _lock_class_of(db: sa.Connection, pupil: Pupil) -> None:
    lock_class(db, pupil.class_id)
    if not pupil.joined or db.scalar(_STILL_THERE, {"who": pupil.id}) != pupil.learner_id:
        raise Refused("You are no longer in this class.")


def _check_is_open(
    db: sa.Connection, pupil: Pupil, assignment_id: str
) -> tuple[Assignment, Sitting | None]:
    """The assignment as it is now, and for an exam, the pupil's sitting."""
    found = db.execute(_ASSIGNMENT, {"id": assignment_id, "group": pupil.class_id}).first()
    if found is None:
        raise Refused(DELETED)
    work = assignment_in(found)
    if not (work.takes_answers and work.is_for(pupil.id)):
        raise Refused("That is not open for answers now.")
    if not work.admits(pupil):
        raise Refused(NOT_LISTED)
    sitting = read_sitting(db, pupil.id, work.id) if work.exam else None
    if sitting and sitting.finished(work):
        time_up = "Your time is up. The answers that you saved in time are kept."
        raise Refused("You have handed that in." if sitting.handed_in else time_up)
    return work, sitting


def _way_to_answer(db: sa.Connection, pupil: Pupil, item: Item) -> str:
    """The reply's `via`, unless they may not answer."""
    found = db.execute(_REVEALED, {"what": item.id, "group": pupil.class_id}).first()
    if found is None:
        raise Refused("That question has been removed.")
    if found.revealed:
        raise Refused("The answer has been shown, so it is too late for this one.")
    if found.revealed is not None:
        return "review" if found.state == State.CLOSED else "projector"
    work, sitting = _check_is_open(db, pupil, item.assignment_id)
    if sitting and work.minutes and not sitting.started:
        raise Refused("Start the exam first.")
    return "work"


class Replies(Section):
    def give(self, pupil: Pupil, item: Item, answer: str, *, hinted: bool = False) -> Reply:
        """Mark and keep an answer. It may be changed only until its mark has been told."""
        answer = read_line(answer, "an answer", item.ask().longest_answer)
        item.words(answer)  # one that can't be put into words would break the teacher's pages
        mark = item.mark(answer)
        row = {"answer": answer, "right": mark.right, "credit": mark.earns(hinted)}
        row |= {"slip": mark.slip, "hinted": hinted, "told": False, "at": now()}
        one = {"who": pupil.id, "what": item.id}
        with self._database.transaction(write=True) as db:
            _lock_class_of(db, pupil)
            via = _way_to_answer(db, pupil, item)
            earlier = db.execute(_ONE, one).first()
            if earlier is None:
                new = {"pupil_id": pupil.id, "item_id": item.id, "via": via}
                db.execute(replies.insert(), row | new)
            elif not earlier.told:
                db.execute(replies.update().where(marks.ONE_REPLY), row | one)
            marks.tell_one(db, pupil.id, item.id)
            return _reply(db.execute(_ONE, one).one())

    def mark_hand(self, reply: Reply, item: Item, answer: str) -> None:
        """Put the coach's review in place of a saved hand, unless another page has done so.

        The hand came in time, so this is taken whatever has closed or been revealed since.
        """
        mark = item.mark(answer)
        row = {"answer": answer, "right": mark.right, "credit": mark.earns(False), "slip": ""}
        its = (replies.c.pupil_id == reply.pupil_id) & (replies.c.item_id == item.id)
        self._database.write(
            replies.update().where(its, replies.c.answer == reply.answer).values(row)
        )

    def to_assignment(self, assignment_id: str) -> list[Reply]:
        """All that count, oldest first, with marks that pupils may not have been told."""
        return self._where(COUNTS & (items.c.assignment_id == assignment_id))

    def to_item(self, item_id: str) -> list[Reply]:
        return self._where(replies.c.item_id == item_id)

    def of_pupil(self, pupil_id: str) -> list[Reply]:
        return self._where(replies.c.pupil_id == pupil_id)

    def of_class(self, class_id: str) -> list[Reply]:
        """All that count."""
        return self._where(COUNTS & (assignments.c.class_id == class_id))

    def start(self, pupil: Pupil, work: Assignment) -> None:
        """Set an exam's clock going for this pupil, unless it is going already."""
        with self._database.transaction(write=True) as db:
            _lock_class_of(db, pupil)
            _, sitting = _check_is_open(db, pupil, work.id)
            if sitting and not sitting.started:
                keep_sitting(db, pupil.id, work.id, replace(sitting, started=model.clock()))

    def hand_in(self, pupil: Pupil, work: Assignment) -> None:
        with self._database.transaction(write=True) as db:
            _lock_class_of(db, pupil)
            _check_is_open(db, pupil, work.id)
            if work.exam:
                row = {"assignment_id": work.id, "pupil_id": pupil.id, "at": now()}
                db.execute(hand_ins.insert(), row)

    def hand_back(self, pupil: Pupil, work: Assignment) -> None:
        """For a pupil who handed an exam in too soon."""
        self._change(pupil.class_id, hand_ins.delete().where(_is_hand_in(pupil, work.id)))

    def handed_in(self, assignment_id: str) -> dict[str, datetime]:
        """When each pupil who has finished an exam handed in or ran out of time, by id."""
        with self._database.transaction() as db:
            sittings = read_sittings(db, assignment_id)
            if not sittings:
                return {}
            work = read_assignment(db, assignments.c.id == assignment_id)
        return {id: at for id, sitting in sittings.items() if (at := sitting.finished(work))}

    def handed_in_by(self, pupil_id: str) -> set[str]:
        query = sa.select(hand_ins.c.assignment_id).where(hand_ins.c.pupil_id == pupil_id)
        return {row.assignment_id for row in self._database.rows(query)}

    def lessons(
        self, class_id: str, pages: Iterable[str], pupil_id: str | None = None
    ) -> dict[tuple[str, str], Progress]:
        """By pupil's id and lesson's page. A lesson that has not been begun is left out."""
        places = schema.places
        query = (
            sa.select(pupils.c.id, places.c.name, places.c.state)
            .join(places, places.c.learner_id == pupils.c.learner_id)
            .where(pupils.c.class_id == class_id, places.c.name.in_(pages))
        )
        rows = self._database.rows(query.where(pupils.c.id == pupil_id) if pupil_id else query)
        return {(id, page): Progress(s["finished"], s["of"], s["done"]) for id, page, s in rows}

    def _where(self, condition: sa.ColumnElement[bool]) -> list[Reply]:
        query = _REPLIES.where(condition).order_by(replies.c.at)
        return [*map(_reply, self._database.rows(query))]
