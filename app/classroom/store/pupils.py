"""The records of who is in a class."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from oversix.app.classroom.addresses import return_page
from oversix.app.classroom.model import MOST_PUPILS, Pupil, in_utc, new_id
from oversix.app.classroom.store.classes import GONE, Section, lock_class, touch
from oversix.engine.errors import BadInput
from oversix.engine.words import quoted, tidy
from oversix.exercises.records import Learner, browsers
from oversix.exercises.records.browsers import hashed
from oversix.exercises.records.invitations import Invitation
from oversix.exercises.records.model import read_name
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import classes, learners, pupils
from oversix.exercises.records.store import now

FULL = f"A class holds {MOST_PUPILS} pupils at most."
CLOSED = "This class is not taking new names. Ask your teacher to add you."
TAKEN = (
    "{} has joined already. If that is you on a new phone, ask your teacher to let you back in. "
    "If you are somebody else, add an initial."
)


def _name(text: str) -> str:
    if not tidy(name := read_name(" ".join(text.split()))):
        raise BadInput("Type a name first.")
    return name


def _plain(name: str) -> str:
    """Names that would be taken for one another come out the same."""
    return "".join(c for c in tidy(name).casefold() if unicodedata.category(c) != "Cf")


def _read(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Pupil]:
    rows = db.execute(pupils.select().where(*conditions).order_by(pupils.c.place)).all()
    return [
        Pupil(
            row.id,
            row.class_id,
            row.name,
            row.cells,
            row.learner_id,
            row.listed,
            in_utc(row.joined_at),
        )
        for row in rows
    ]


def _add(db: sa.Connection, class_id: str, new: Sequence[Pupil]) -> None:
    last = db.scalar(sa.select(sa.func.max(pupils.c.place)).where(pupils.c.class_id == class_id))
    rows = [vars(pupil) | {"place": n} for n, pupil in enumerate(new, (last or 0) + 1)]
    if rows:
        db.execute(pupils.insert(), rows)


def _set(db: sa.Connection, pupil: Pupil, **values: Any) -> None:
    db.execute(pupils.update().where(pupils.c.id == pupil.id), values)


class Pupils(Section):
    def of(self, class_id: str) -> list[Pupil]:
        """In the roster's order, then as they joined."""
        with self._database.transaction() as db:
            return _read(db, pupils.c.class_id == class_id)

    def being(self, learner_ids: Iterable[str]) -> list[Pupil]:
        """These learners, in every class that they have joined."""
        with self._database.transaction() as db:
            return _read(db, pupils.c.learner_id.in_(learner_ids))

    def enrol(
        self,
        class_id: str,
        columns: Sequence[str],
        rows: Iterable[tuple[str, Mapping[str, str]]],
    ) -> int:
        """Add a roster's names and cells, and say how many were new.

        A name that is here already takes the cells, so the same roster can be loaded twice.
        """
        listed = [Pupil(new_id(), class_id, _name(name), dict(cells)) for name, cells in rows]
        with self._database.transaction(write=True) as db:
            group, here = lock_class(db, class_id), _read(db, pupils.c.class_id == class_id)
            known = same_pupils(listed, here)
            new = [pupil for pupil in listed if pupil.id not in known]
            if not group or len(here) + len(new) > MOST_PUPILS:
                raise Refused(FULL if group else GONE)
            touch(db, class_id)
            headings = list(dict.fromkeys([*group.headings, *columns]))
            db.execute(classes.update().where(classes.c.id == class_id), {"headings": headings})
            for pupil in listed:
                if old := known.get(pupil.id):
                    filled = {column: cell for column, cell in pupil.cells.items() if cell}
                    _set(db, old, cells=pupil.cells | old.cells | filled, listed=True)
            _add(db, class_id, new)
        return len(new)

    def join(self, class_id: str, learner_id: str, *, name: str = "", listed: str = "") -> Pupil:
        """By a typed `name`, or by the id of a name that is `listed` and unclaimed."""
        name = name if listed else _name(name)
        with self._database.transaction(write=True) as db:
            group, here = lock_class(db, class_id), _read(db, pupils.c.class_id == class_id)
            if already := next((p for p in here if p.learner_id == learner_id), None):
                return already
            same = [
                p for p in here if (p.id == listed if listed else _plain(p.name) == _plain(name))
            ]
            free = [pupil for pupil in same if not pupil.joined]
            if len(free) == 1:
                _set(db, free[0], learner_id=learner_id, joined_at=now())
                return replace(free[0], learner_id=learner_id)
            if group and group.open and not (same or listed) and len(here) < MOST_PUPILS:
                pupil = Pupil(new_id(), class_id, name, {}, learner_id, listed=False)
                _add(db, class_id, [pupil])
                _set(db, pupil, joined_at=now())
                return pupil
        if free:
            raise BadInput(f"The list has {quoted(name)} more than once. Ask your teacher which.")
        if same:
            raise BadInput(TAKEN.format(same[0].name))
        if listed:
            raise BadInput("That name is no longer on the list.")
        raise BadInput(GONE if not group else FULL if group.open else CLOSED)

    def rename(self, pupil: Pupil, name: str) -> None:
        name = _name(name)
        with self._changing(pupil.class_id) as db:
            others = _read(db, pupils.c.class_id == pupil.class_id, pupils.c.id != pupil.id)
            if all(_plain(other.name) != _plain(name) for other in others):
                return _set(db, pupil, name=name)
        raise BadInput(f"The class already has somebody called {quoted(name)}.")

    def remove(self, pupil: Pupil) -> None:
        """With their answers in this class."""
        self._revoke(pupil)
        self._change(pupil.class_id, pupils.delete().where(pupils.c.id == pupil.id))

    def release(self, pupil: Pupil) -> None:
        """Put a name back on the list, with no answers, after the wrong person took it."""
        self._revoke(pupil)
        mine = pupils.c.id == pupil.id
        with self._changing(pupil.class_id) as db:
            if row := db.execute(pupils.select().where(mine)).first():
                db.execute(pupils.delete().where(mine))
                free = {"learner_id": None, "way_back": None, "listed": True, "joined_at": None}
                db.execute(pupils.insert(), row._asdict() | free)

    def let_back_in(self, pupil: Pupil) -> Invitation:
        """An invitation that makes one browser this pupil, once."""
        if not pupil.joined:
            raise BadInput(f"{pupil.name} has not joined yet, and can use the class's own link.")
        self._revoke(pupil)
        page = return_page(pupil.class_id, pupil.id)
        made = self._invitations.make(page, pupil.name, with_code=True)
        with self._database.transaction(write=True) as db:
            _set(db, pupil, way_back=hashed(made.token))
        return made

    def awaited(self, held: Iterable[Invitation]) -> list[Pupil]:
        """Whom these invitations would let back in."""
        with self._database.transaction() as db:
            return _read(db, pupils.c.way_back.in_([hashed(each.token) for each in held]))

    def come_back(self, pupil: Pupil, held: Iterable[Invitation], tokens: Sequence[str]) -> Learner:
        """The pupil's learner, who is now in the browser with these tokens and in no other."""
        hashes = [hashed(each.token) for each in held]
        unused = (pupils.c.id == pupil.id) & pupils.c.way_back.in_(hashes)
        with self._changing(pupil.class_id) as db:
            if learner_id := db.scalar(sa.select(pupils.c.learner_id).where(unused)):
                _set(db, pupil, way_back=None)
                theirs = learners.c.id == learner_id
                browsers.keep_only(db, tokens, learner_id)
                name = db.execute(sa.select(learners.c.name).where(theirs)).scalar_one()
                return Learner(learner_id, name)
        raise BadInput("That link has been used. Ask your teacher for another.")

    def _revoke(self, pupil: Pupil) -> None:
        for old in self._invitations.of_page(return_page(pupil.class_id, pupil.id)):
            self._invitations.revoke(old.token)


def same_pupils(listed: Sequence[Pupil], here: Sequence[Pupil]) -> dict[str, Pupil]:
    """Who each of those `listed` is in the class already, by the id of the one listed."""
    names = {pupil.name: _plain(pupil.name) for pupil in (*listed, *here)}
    unnumbered = {name: re.sub(r" \(\d+\)$", "", plain) for name, plain in names.items()}

    def same_row(new: Pupil, old: Pupil) -> bool:
        """This finds a pupil who has been renamed."""
        return bool(new.cells) and new.cells.items() <= old.cells.items()

    def namesake(new: Pupil, old: Pupil) -> bool:
        """This tells two Sam Lees apart, in whichever order they come."""
        if unnumbered[new.name] != unnumbered[old.name]:
            return False
        shared = [c for c, cell in new.cells.items() if cell and old.cells.get(c)]
        return bool(shared) and all(new.cells[c] == old.cells[c] for c in shared)

    found, spare = dict[str, Pupil](), list(here)
    for same in (same_row, namesake, lambda new, old: names[new.name] == names[old.name]):
        for new in (each for each in listed if each.id not in found):
            if old := next((each for each in spare if same(new, each)), None):
                found[new.id] = old
                spare = [each for each in spare if each is not old]
    return found
