"""The records of assignments and their items."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

import sqlalchemy as sa

from oversix.app.classroom import model
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, Reading, State, new_id, read_line
from oversix.app.classroom.store import marks
from oversix.app.classroom.store.classes import GONE, Section, lock_class, touch
from oversix.app.classroom.store.sittings import keep_sitting, read_sittings
from oversix.engine.errors import BadInput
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

DELETED = "That assignment has been deleted."
NO_LIST = (
    "Only names on the list may sit this exam, and the class has no list. Put the pupils on it "
    "first, or under Options let anybody in the class sit it."
)


def assignment_in(row: sa.Row[*tuple[Any, ...]]) -> Assignment:
    return Assignment(
        row.id,
        row.class_id,
        row.title,
        State(row.state),
        row.exam,
        row.due,
        tuple(Reading(*lesson) for lesson in row.lessons),
        None if row.chosen is None else frozenset(row.chosen),
        listed_only=row.listed_only,
        shuffled=row.shuffled,
        minutes=row.minutes,
        opened=model.in_utc(row.opened),
    )


def _read(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Assignment]:
    query = assignments.select().where(*conditions)
    rows = db.execute(query.order_by(assignments.c.created, assignments.c.id)).all()
    return [*map(assignment_in, rows)]


def read_assignment(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> Assignment:
    if found := _read(db, *conditions):
        return found[0]
    raise Refused(DELETED)


def _row(work: Assignment) -> dict[str, Any]:
    return {
        "title": read_line(work.title, "a title", model.LONGEST_TITLE, needed=True),
        "exam": work.exam,
        "due": work.due,
        "lessons": [list(lesson) for lesson in work.lessons],
        "chosen": None if work.only is None else sorted(work.only),
        "listed_only": work.listed_only,
        "shuffled": work.shuffled,
        "minutes": work.minutes,
    }


def _item_row(item: Item) -> dict[str, Any]:
    row = {name: getattr(item, name) for name in ("question", "skill", "level", "advice")}
    return row | {"note": read_line(item.note, "a note"), "accepted": list(item.accepted)}


class Assignments(Section):
    def create(self, class_id: str, title: str, **options: Any) -> Assignment:
        """A draft. `options` are further fields of `Assignment`."""
        id = new_id()
        row = _row(Assignment(id, class_id, title, **options))
        row |= {"id": id, "class_id": class_id, "state": State.DRAFT.value, "created": now()}
        with self._database.transaction(write=True) as db:
            if not touch(db, class_id):
                raise Refused(GONE)
            db.execute(assignments.insert(), row)
        return self.get(id)

    def of(self, class_id: str) -> list[Assignment]:
        """Oldest first, drafts included."""
        with self._database.transaction() as db:
            return _read(db, assignments.c.class_id == class_id)

    def get(self, assignment_id: str) -> Assignment:
        with self._database.transaction() as db:
            return read_assignment(db, assignments.c.id == assignment_id)

    def save(self, work: Assignment) -> None:
        """Everything but its state. Only a draft can become an exam, or stop being one."""
        row, mine = _row(work), assignments.c.id == work.id
        with self._changing(work.class_id) as db:
            kept = read_assignment(db, mine)
            if kept.state is not State.DRAFT and kept.exam != work.exam:
                raise Refused("Take it back from the class before changing whether it is an exam.")
            db.execute(assignments.update().where(mine), row)
            if work.exam and not kept.exam:
                _take_down(db, work)

    def move_to(self, work: Assignment, state: State) -> Assignment:
        """Give it out, close it, or take it back. Closing an exam gives out its marks."""
        work = self.get(work.id)
        if state is not State.DRAFT:
            held = self.items(work.id)
            if not (held or work.lessons):
                raise BadInput("Add a lesson or some questions first.")
            if not all(item.is_graded for item in held):
                raise BadInput("The coach has not graded every hand yet.")
        if state is State.OPEN and not replace(work, state=state).takes_answers:
            raise BadInput("This exam's due date has passed. Change the date first.")
        with self._changing(work.class_id) as db:
            mine = assignments.c.id == work.id
            db.execute(assignments.update().where(mine), {"state": state.value})
            if work.exam and state is not State.CLOSED:
                _take_down(db, work)
            if state is State.OPEN and work.state is not State.OPEN:
                _open(db, work)
            if work.exam and state is State.DRAFT:
                _stop_clocks(db, work)
            if work.exam and state is State.CLOSED:
                _collect(db, work)
            marks.tell(db, work.class_id)
        return self.get(work.id)

    def delete(self, work: Assignment) -> None:
        self._change(work.class_id, assignments.delete().where(assignments.c.id == work.id))

    def items(self, assignment_id: str) -> list[Item]:
        """In the order in which they are asked."""
        return self._items(items.c.assignment_id == assignment_id)

    def item(self, item_id: str) -> Item:
        if found := self._items(items.c.id == item_id):
            return found[0]
        raise Refused("That question has been removed.")

    def item_ids(self, class_id: str) -> dict[str, list[str]]:
        """Of each assignment that has any, in order, without the weight of their advice."""
        query = sa.select(items.c.assignment_id, items.c.id).join(assignments)
        query = query.where(assignments.c.class_id == class_id).order_by(items.c.place)
        found: dict[str, list[str]] = {}
        for assignment_id, item_id in self._database.rows(query):
            found.setdefault(assignment_id, []).append(item_id)
        return found

    def add(self, work: Assignment, new: Iterable[Item]) -> None:
        """To the end of a draft."""
        rows = [_item_row(item) | {"id": new_id(), "assignment_id": work.id} for item in new]
        tally = sa.select(sa.func.count(), sa.func.max(items.c.place))
        with self._changing(work.class_id) as db:
            _check_is_draft(db, work)
            held, last = db.execute(tally.where(items.c.assignment_id == work.id)).one()
            if held + len(rows) > (most := model.MOST_ITEMS):
                raise Refused(f"An assignment holds {most} questions, and this would pass that.")
            for place, row in enumerate(rows, (last or 0) + 1):
                db.execute(items.insert(), row | {"place": place})

    def remove(self, work: Assignment, item: Item) -> None:
        """From a draft, with any answers to it."""
        with self._changing(work.class_id) as db:
            _check_is_draft(db, work)
            db.execute(items.delete().where(items.c.id == item.id))

    def move_up(self, work: Assignment, item: Item) -> None:
        query = sa.select(items.c.id, items.c.place).where(items.c.assignment_id == work.id)
        with self._changing(work.class_id) as db:
            order = db.execute(query.order_by(items.c.place)).all()
            for first, second in pairwise(order):
                if second.id == item.id:
                    for row, place in ((first, second.place), (second, first.place)):
                        db.execute(items.update().where(items.c.id == row.id), {"place": place})

    def regrade(self, work: Assignment, item: Item) -> None:
        """Keep its question and advice, unless somebody has answered it as it was."""
        row = {"question": item.question, "advice": item.advice}
        answered = sa.exists().where(replies.c.item_id == item.id)
        with self._database.transaction(write=True) as db:
            lock_class(db, work.class_id)
            db.execute(items.update().where(items.c.id == item.id, ~answered), row)
            # Only drafts are regraded, and thirty pages need not hear of each hand.
            if db.execute(hands_up.select().where(hands_up.c.item_id == item.id)).first():
                touch(db, work.class_id)

    def revise(self, work: Assignment, item: Item) -> None:
        """Keep its note and right answers, and mark again whatever has been answered."""
        row = {name: _item_row(item)[name] for name in ("note", "accepted")}
        item = replace(self.item(item.id), accepted=item.accepted)
        to_it = replies.c.item_id == item.id
        with self._changing(work.class_id) as db:
            db.execute(items.update().where(items.c.id == item.id), row)
            given = sa.select(replies.c.answer, replies.c.hinted).where(to_it).distinct()
            for answer, hinted in db.execute(given).all():
                mark = item.mark(answer)
                alike = to_it & (replies.c.answer == answer) & (replies.c.hinted == hinted)
                marked = {"right": mark.right, "credit": mark.earns(hinted), "slip": mark.slip}
                db.execute(replies.update().where(alike), marked)

    def _items(self, condition: sa.ColumnElement[bool]) -> list[Item]:
        rows = self._database.rows(items.select().where(condition).order_by(items.c.place))
        kept = ("question", "skill", "level", "advice", "note", "id", "assignment_id")
        return [
            Item(**{name: getattr(row, name) for name in kept}, accepted=tuple(row.accepted))
            for row in rows
        ]


def _check_is_draft(db: sa.Connection, work: Assignment) -> None:
    if read_assignment(db, assignments.c.id == work.id).state is not State.DRAFT:
        raise Refused("Take it back from the class before changing its questions.")


def _items_of(work: Assignment) -> sa.Select[str]:
    return sa.select(items.c.id).where(items.c.assignment_id == work.id)


def _take_down(db: sa.Connection, work: Assignment) -> None:
    db.execute(hands_up.delete().where(hands_up.c.item_id.in_(_items_of(work))))


def _answered(db: sa.Connection, work: Assignment) -> set[str]:
    """The ids of the pupils who have an answer that counts."""
    query = sa.select(replies.c.pupil_id).select_from(replies.join(items).join(assignments))
    return set(db.scalars(query.where(assignments.c.id == work.id, COUNTS)))


def _open(db: sa.Connection, work: Assignment) -> None:
    listed = sa.select(pupils.c.id).where(pupils.c.class_id == work.class_id, pupils.c.listed)
    if work.exam and work.listed_only and work.only is None and not db.scalar(listed.limit(1)):
        raise Refused(NO_LIST)
    # An answer that did not count makes way for one that does.
    counts = sa.exists().where(assignments.c.id == work.id, COUNTS).correlate(replies)
    db.execute(replies.delete().where(replies.c.item_id.in_(_items_of(work)), ~counts))
    if not (work.opened and _answered(db, work)):  # late joins are told from the real start
        db.execute(assignments.update().where(assignments.c.id == work.id), {"opened": now()})


def _stop_clocks(db: sa.Connection, work: Assignment) -> None:
    """Nobody's time runs out while the teacher has the exam. They get all of it again."""
    for pupil_id, sitting in read_sittings(db, work.id).items():
        if sitting.started and not sitting.finished(work):
            keep_sitting(db, pupil_id, work.id, replace(sitting, started=None))


def _collect(db: sa.Connection, work: Assignment) -> None:
    """Hand in for whoever began, so that reopening an exam lets in only those who missed it."""
    answered = _answered(db, work)
    for pupil_id, sitting in read_sittings(db, work.id).items():
        if (sitting.started or pupil_id in answered) and not sitting.handed_in:
            at = (sitting.finished(work) or model.clock()).replace(tzinfo=None)
            db.execute(
                hand_ins.insert(), {"assignment_id": work.id, "pupil_id": pupil_id, "at": at}
            )
