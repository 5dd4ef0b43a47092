"""The records of who teaches each class."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from oversix.app.classroom.store.classes import Section
from oversix.exercises.records.invitations import HOST, REMOVED, StaffMember, staff_in
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import teaching
from oversix.exercises.records.store import Records

MAIN_ONLY = "Only the class's main teacher can do that."


def _teachers(db: sa.Connection, class_id: str) -> list[StaffMember]:
    staff = {each.id: each for each in staff_in(db)}
    query = sa.select(teaching.c.teacher_id).filter_by(class_id=class_id)
    return [staff[id] for id in db.scalars(query.order_by(teaching.c.place))]


class Teaching(Section):
    """Changes are made in the name of one teacher. A class is never left without any."""

    def __init__(self, records: Records, teacher_id: str = HOST.id) -> None:
        super().__init__(records)
        self.teacher_id = teacher_id

    def of(self, class_id: str) -> list[StaffMember]:
        """The main teacher, and then the co-teachers as they were added."""
        with self._database.transaction() as db:
            return _teachers(db, class_id)

    def is_main(self, class_id: str) -> bool:
        return [each.id for each in self.of(class_id)[:1]] == [self.teacher_id]

    def could_join(self, class_id: str) -> list[StaffMember]:
        with self._database.transaction() as db:
            already = _teachers(db, class_id)
            return [each for each in staff_in(db) if each not in already]

    def add(self, class_id: str, teacher_id: str) -> None:
        with self._arranging(class_id) as ids:
            ids.append(teacher_id)

    def make_main(self, class_id: str, teacher_id: str) -> None:
        """The teacher who was that stays on as a co-teacher."""
        with self._arranging(class_id) as ids:
            ids.insert(0, teacher_id)

    def drop(self, class_id: str, teacher_id: str) -> None:
        """A co-teacher, who may also do this themselves."""
        with self._arranging(class_id, leaving=teacher_id == self.teacher_id) as ids:
            if teacher_id == ids[0]:
                raise Refused("Hand the class to another teacher before you leave it.")
            ids[:] = [id for id in ids if id != teacher_id]

    @contextmanager
    def _arranging(self, class_id: str, *, leaving: bool = False) -> Iterator[list[str]]:
        """The ids of the class's teachers in order, which are stored as the block leaves them."""
        with self._database.transaction(write=True) as db:
            ids = [each.id for each in _teachers(db, class_id)]
            if self.teacher_id not in (ids if leaving else ids[:1]):
                raise Refused(MAIN_ONLY)
            yield ids
            if set(ids) - {each.id for each in staff_in(db)}:
                raise Refused(REMOVED)
            db.execute(teaching.delete().filter_by(class_id=class_id))
            for place, id in enumerate(dict.fromkeys(ids)):
                row = {"class_id": class_id, "teacher_id": id, "place": place}
                db.execute(teaching.insert(), row)
