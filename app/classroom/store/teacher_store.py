"""The store as one teacher has it: the one place where another teacher's class is refused."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import sqlalchemy as sa

from oversix.app.classroom.model import Class
from oversix.app.classroom.store import Store
from oversix.app.classroom.store.classes import Classes, Section
from oversix.app.classroom.store.teaching import MAIN_ONLY, Teaching
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import assignments, classes, items, pupils, teaching
from oversix.exercises.records.store import Records

NOT_YOURS = "That class has been deleted, or you don't teach it."
ID_FIELDS = ("id", "class_id", "assignment_id", "item_id", "pupil_id")

_IDS: sa.BindParameter[list[str]] = sa.bindparam("ids", expanding=True)
_NAMED = sa.union_all(
    sa.select(classes.c.id).where(classes.c.id.in_(_IDS)),
    sa.select(pupils.c.class_id).where(pupils.c.id.in_(_IDS)),
    sa.select(assignments.c.class_id).where(assignments.c.id.in_(_IDS)),
    sa.select(assignments.c.class_id).join(items).where(items.c.id.in_(_IDS)),
).subquery()
_TAUGHT = sa.select(teaching.c.class_id).where(teaching.c.teacher_id == sa.bindparam("who"))
_FOREIGN = sa.select(_NAMED.c.id).where(_NAMED.c.id.not_in(_TAUGHT)).limit(1)


def _ids_in(values: Iterable[object]) -> Iterator[str]:
    """Whatever could be an id. Ids are random, so other text is never taken for one."""
    for value in values:
        if isinstance(value, str):
            if value.isalnum():
                yield value
        elif held := [getattr(value, name) for name in ID_FIELDS if hasattr(value, name)]:
            yield from _ids_in(held)
        elif isinstance(value, list | tuple | set | frozenset):
            yield from _ids_in(each for each in value if not isinstance(each, list | tuple))


class _Checked:
    """Stands in for a section, so that a method which is added to it later is checked too."""

    def __init__(self, section: Section, check: Callable[[Iterable[object]], None]) -> None:
        self._section, self._check = section, check

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._section, name)
        if not callable(method) or name == "find":  # which gives None in place of refusing
            return method

        def checked(*arguments: object, **named: object) -> object:
            self._check([*arguments, *named.values()])
            return method(*arguments, **named)

        return checked


class _OwnClasses(Classes):
    def __init__(self, records: Records, taught: Teaching) -> None:
        super().__init__(records)
        self._teacher_id, self._taught = taught.teacher_id, taught

    def delete(self, class_id: str) -> None:
        if not self._taught.is_main(class_id):
            raise Refused(MAIN_ONLY)
        super().delete(class_id)

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[Class]:
        own = classes.c.id.in_(_TAUGHT.params(who=self._teacher_id))
        return super()._where(own, *conditions)


class TeacherStore(Store):
    """Every call is refused if an argument names anything in a class that is not this teacher's.

    Nothing is remembered, so a teacher who loses a class loses it at their next call.
    """

    def __init__(self, records: Records, teacher_id: str) -> None:
        super().__init__(records)
        self._teacher_id = teacher_id
        self.teaching = Teaching(records, teacher_id)
        self.classes = _OwnClasses(records, self.teaching)
        for name, section in list(vars(self).items()):
            if isinstance(section, Section):
                setattr(self, name, _Checked(section, self._check))

    def _check(self, arguments: Iterable[object]) -> None:
        if ids := list(set(_ids_in(arguments))):
            with self.records.database.transaction() as db:
                if db.scalar(_FOREIGN, {"ids": ids, "who": self._teacher_id}):
                    raise Refused(NOT_YOURS)
