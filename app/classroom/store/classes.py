"""The records of the classes themselves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from oversix.app.classroom.addresses import class_of, class_page
from oversix.app.classroom.model import LONGEST_TITLE, Class, new_id, read_line
from oversix.app.classroom.store.unsaved import Unsaved
from oversix.engine import bridge, serialise
from oversix.engine.errors import BadInput
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.exercises.records.invitations import HOST, REMOVED, Invitation, Invitations, staff_in
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import classes, teaching
from oversix.exercises.records.store import Records, now

GONE = "That class has been deleted."

# Built once, since every answer and every look of a pupil's page runs one of them.
_LOCKED = classes.select().where(classes.c.id == sa.bindparam("id")).with_for_update()
_CHANGES = sa.select(classes.c.changes).where(classes.c.id == sa.bindparam("id"))


def touch(db: sa.Connection, class_id: str) -> bool:
    """Tell open pages to look again. Done first, it also makes a class's writers take turns."""
    counted = classes.update().values(changes=classes.c.changes + 1)
    return bool(db.execute(counted.where(classes.c.id == class_id)).rowcount)


def lock_class(db: sa.Connection, class_id: str) -> sa.Row[*tuple[Any, ...]] | None:
    """The class's row, locked, for a write that other pupils' pages need not hear of."""
    return db.execute(_LOCKED, {"id": class_id}).first()


def _row(group: Class) -> dict[str, Any]:
    card = serialise.pack(group.system) if group.system.changes else {}
    return {
        "name": read_line(group.name, "a name for the class", LONGEST_TITLE, needed=True),
        "rules": asdict(group.rules) | serialise.pack(group.bridge_rules) | card,
        "scoring": str(group.bridge_rules.scoring),
        "open": group.open,
    }


def _class(row: sa.Row[*tuple[Any, ...]]) -> Class:
    """Bridge's rules are kept among the house rules, except its scoring, which has a column."""
    house = dict(row.rules)
    agreed = bridge.Rules(**house.pop(bridge.Rules.stored_as, {}) | {"scoring": row.scoring})
    system = bridge.System(**house.pop(bridge.System.stored_as, {}))
    return Class(row.id, row.name, Rules(**house), agreed, tuple(row.headings), row.open, system)


class Section:
    """One part of the classroom's records."""

    def __init__(self, records: Records) -> None:
        self._database, self._invitations = records.database, Invitations(records)

    @contextmanager
    def _changing(self, class_id: str) -> Iterator[sa.Connection]:
        with self._database.transaction(write=True) as db:
            touch(db, class_id)
            yield db

    def _change(self, class_id: str, statement: sa.Executable) -> None:
        with self._changing(class_id) as db:
            db.execute(statement)


class Classes(Section):
    _teacher_id = HOST.id  # of the classes that it creates

    def create(self, name: str, rules: Rules = STANDARD) -> Class:
        group = Class(new_id(), name, rules)
        new = _row(group) | {"id": group.id, "headings": [], "changes": 0, "created": now()}
        taught = {"class_id": group.id, "teacher_id": self._teacher_id, "place": 0}
        with self._database.transaction(write=True) as db:
            if self._teacher_id not in {each.id for each in staff_in(db)}:
                raise Refused(REMOVED)
            db.execute(classes.insert(), new)
            db.execute(teaching.insert(), taught)
        group = self.get(group.id)
        self.invitation(group)
        return group

    def all(self) -> list[Class]:
        """Oldest first."""
        return self._where()

    def find(self, class_id: str) -> Class | None:
        """The id may come from an address, so it could be anything."""
        found = self._where(classes.c.id == class_id) if class_id.isalnum() else []
        return next(iter(found), None)

    def get(self, class_id: str) -> Class:
        if group := self.find(class_id):
            return group
        raise BadInput(GONE)

    def save(self, group: Class) -> None:
        """Its name, its conditions, and whether it is open."""
        self._change(group.id, classes.update().where(classes.c.id == group.id).values(_row(group)))

    def delete(self, class_id: str) -> None:
        """With its roster, assignments and marks. Each learner keeps their own record."""
        self._revoke(class_id)
        self._database.write(classes.delete().where(classes.c.id == class_id))
        Unsaved(class_id).discard()

    def changes(self, class_id: str) -> int | None:
        """Goes up whenever the teacher does something that a pupil's page should show."""
        with self._database.transaction() as db:
            count: int | None = db.scalar(_CHANGES, {"id": class_id})
        return count

    def invitation(self, group: Class) -> Invitation:
        page = class_page(group.id)
        found = self._invitations.of_page(page)
        return found[-1] if found else self._invitations.make(page, group.name, with_code=True)

    def renew(self, group: Class) -> Invitation:
        """Every earlier link and code stops. A pupil who opens the new one is still themselves."""
        self._revoke(group.id)
        with self._database.transaction(write=True) as db:
            touch(db, group.id)
        return self.invitation(group)

    def _revoke(self, class_id: str) -> None:
        for each in self._invitations.all():
            if class_of(each.page) == class_id:
                self._invitations.revoke(each.token)

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[Class]:
        query = classes.select().where(*conditions).order_by(classes.c.created, classes.c.id)
        with self._database.transaction() as db:
            return list(map(_class, db.execute(query).all()))
