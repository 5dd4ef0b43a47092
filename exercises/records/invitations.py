"""Who may come in: the host's and teachers' keys, invitations, and each learner's personal link."""

import re
import secrets
import string
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from oversix.engine.words import quoted, tidy
from oversix.exercises.records import browsers
from oversix.exercises.records.browsers import hashed
from oversix.exercises.records.model import Learner, read_name
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import (
    classes,
    invitations,
    keys,
    learners,
    links,
    pupils,
    teachers,
    teaching,
)
from oversix.exercises.records.store import Records, now

TOKEN = re.compile(r"[A-Za-z0-9_-]{20,64}")
# No vowels, so that a code spells nothing, and nothing that looks like something else.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKMNPQRTVWXY34679", 7
KEY_LENGTH = 32
PERSONAL_LENGTH = 16  # 72 bits: too many to guess, and few enough to copy on to paper
# A messaging app would take a dash or underscore at the end of a link for punctuation.
LINK_LETTERS = string.ascii_letters + string.digits


def _drawn(letters: str, length: int) -> str:
    return "".join(secrets.choice(letters) for _ in range(length))


def _typed(code: str) -> str:
    return re.sub("[^A-Z0-9]", "", code.upper())


class Invitation(NamedTuple):
    token: str
    page: str  # where it leads
    label: str  # what the host knows it by
    code: str | None  # a short way of saying the token


class Invitations:
    def __init__(self, records: Records) -> None:
        self._database = records.database

    def make(self, page: str, label: str, *, with_code: bool = False) -> Invitation:
        code = None
        while with_code and (code is None or self.by_code(code)):
            code = _drawn(CODE_LETTERS, CODE_LENGTH)
        made = Invitation(_drawn(LINK_LETTERS, 22), page, label, code)
        self._database.write(invitations.insert().values(**made._asdict(), created=now()))
        return made

    def all(self) -> list[Invitation]:
        """Oldest first."""
        return self._where()

    def of_page(self, page: str) -> list[Invitation]:
        return self._where(invitations.c.page == page)

    def find(self, tokens: Iterable[str]) -> list[Invitation]:
        """The live ones. Tokens come from a browser, so they could be anything."""
        wanted = list(filter(TOKEN.fullmatch, tokens))
        return self._where(invitations.c.token.in_(wanted)) if wanted else []

    def by_code(self, code: str) -> Invitation | None:
        """Only the server may pass on a visitor's guess, since it counts them."""
        return next(iter(self._where(invitations.c.code == _typed(code))), None)

    def revoke(self, token: str) -> None:
        if TOKEN.fullmatch(token):
            self._database.write(invitations.delete().where(invitations.c.token == token))

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[Invitation]:
        query = sa.select(*(invitations.c[name] for name in Invitation._fields)).where(*conditions)
        rows = self._database.rows(query.order_by(invitations.c.created))
        return [Invitation(*row) for row in rows]


class Keys:
    """The host's. Each server that shares the records has one, and any of them will do."""

    def __init__(self, records: Records) -> None:
        self._database = records.database

    def make(self) -> str:
        key = _drawn(LINK_LETTERS, KEY_LENGTH)
        self._database.write(keys.insert().values(key_hash=hashed(key), created=now()))
        return key

    def fit(self, tokens: Iterable[str]) -> bool:
        hashes = [hashed(token) for token in tokens if TOKEN.fullmatch(token)]
        query = keys.select().where(keys.c.key_hash.in_(hashes))
        return bool(hashes and self._database.rows(query))

    def revoke_all(self) -> None:
        """With the invitations that were made on a key's authority alone."""
        with self._database.transaction(write=True) as db:
            db.execute(keys.delete())
            db.execute(invitations.delete().where(invitations.c.learner_id.is_not(None)))


class StaffMember(NamedTuple):
    """A teacher, who may be the host."""

    id: str
    name: str

    @property
    def is_host(self) -> bool:
        return self.id == HOST.id


HOST = StaffMember("host", "The host")
REMOVED = "That teacher has been removed."


def staff_in(db: sa.Connection) -> list[StaffMember]:
    """The host, and then the others as they were added."""
    query = sa.select(teachers.c.id, teachers.c.name).order_by(teachers.c.created, teachers.c.id)
    return [HOST, *(StaffMember(*row) for row in db.execute(query))]


def _name(typed: str) -> str:
    if not tidy(name := read_name(" ".join(typed.split()))):
        raise Refused("Type the teacher's name first.")
    return name


def _check_is_free(db: sa.Connection, name: str, own_id: str) -> None:
    """Teachers pick a co-teacher by name, so no two may look alike."""
    for other in staff_in(db):
        if other.id != own_id and tidy(other.name).casefold() == tidy(name).casefold():
            raise Refused(f"There is a teacher called {quoted(other.name)}. Add an initial.")


class Staff:
    """The teachers whom the host has added. None of their keys is a host's key."""

    def __init__(self, records: Records) -> None:
        self._database = records.database

    def all(self) -> list[StaffMember]:
        with self._database.transaction() as db:
            return staff_in(db)

    def holding(self, tokens: Iterable[str]) -> StaffMember | None:
        """The teacher whose key is among these tokens, which could be anything."""
        hashes = [hashed(token) for token in tokens if TOKEN.fullmatch(token)]
        query = sa.select(teachers.c.id, teachers.c.name).where(teachers.c.key_hash.in_(hashes))
        rows = self._database.rows(query.order_by(teachers.c.created)) if hashes else []
        return next((StaffMember(*row) for row in rows), None)

    def add(self, name: str) -> tuple[StaffMember, str]:
        """With their key, which is not kept and so can't be shown again."""
        new, key = StaffMember(secrets.token_hex(8), _name(name)), _drawn(LINK_LETTERS, KEY_LENGTH)
        with self._database.transaction(write=True) as db:
            _check_is_free(db, new.name, new.id)
            row = new._asdict() | {"key_hash": hashed(key), "created": now()}
            db.execute(teachers.insert(), row)
        return new, key

    def rename(self, teacher_id: str, name: str) -> None:
        name = _name(name)
        with self._database.transaction(write=True) as db:
            _check_is_free(db, name, teacher_id)
            self._set(db, teacher_id, name=name)

    def new_key(self, teacher_id: str) -> str:
        """The old one stops working."""
        key = _drawn(LINK_LETTERS, KEY_LENGTH)
        with self._database.transaction(write=True) as db:
            self._set(db, teacher_id, key_hash=hashed(key))
        return key

    def remove(self, teacher_id: str) -> None:
        """Each of their classes stays with its other teachers, or else passes to the host."""
        left = sa.select(classes.c.id, sa.literal(HOST.id), sa.literal(0))
        left = left.where(classes.c.id.not_in(sa.select(teaching.c.class_id)))
        with self._database.transaction(write=True) as db:
            if db.execute(teachers.delete().filter_by(id=teacher_id)).rowcount:
                db.execute(teaching.delete().filter_by(teacher_id=teacher_id))
                db.execute(teaching.insert().from_select(list(teaching.c), left))

    def class_ids(self, teacher_id: str) -> set[str]:
        query = sa.select(teaching.c.class_id).filter_by(teacher_id=teacher_id)
        return {row.class_id for row in self._database.rows(query)}

    def ids_teaching(self, learner_id: str) -> set[str]:
        theirs = sa.select(pupils.c.class_id).filter_by(learner_id=learner_id)
        query = sa.select(teaching.c.teacher_id).where(teaching.c.class_id.in_(theirs))
        return {row.teacher_id for row in self._database.rows(query)}

    def _set(self, db: sa.Connection, teacher_id: str, **values: str) -> None:
        if not db.execute(teachers.update().filter_by(id=teacher_id), values).rowcount:
            raise Refused(REMOVED)


class Link(NamedTuple):
    learner: Learner
    passes: list[str]  # invitations, some of which may have been withdrawn


class Links:
    """A personal link brings its learner to a browser, with the invitations that they had."""

    def __init__(self, records: Records) -> None:
        self._records, self._database = records, records.database

    def show(self, learner_id: str, held: Iterable[Invitation], *, host: bool = False) -> str:
        """Its code, in groups of four. A host's link gets an invitation, and never the key."""
        theirs = links.c.learner_id == learner_id
        with self._database.transaction(write=True) as db:
            self._records.require(db, learner_id)
            own = sa.select(invitations.c.token).where(invitations.c.learner_id == learner_id)
            if host and not db.scalar(own):
                made = Invitation(_drawn(LINK_LETTERS, 22), "", "A personal link", None)
                row = made._asdict() | {"created": now(), "learner_id": learner_id}
                db.execute(invitations.insert(), row)
            # One that has yet to be used would make the browser some other pupil.
            unused = set(db.scalars(sa.select(pupils.c.way_back).distinct()))
            passes = [*db.scalars(own), *(i.token for i in held if hashed(i.token) not in unused)]
            old = db.execute(links.select().where(theirs).order_by(links.c.created)).first()
            code = old.code if old else _drawn(CODE_LETTERS, PERSONAL_LENGTH)
            if old:
                passes = list(dict.fromkeys([*passes, *old.passes]))
                db.execute(links.update().where(theirs), {"passes": passes})
            else:
                row = {"code": code, "learner_id": learner_id, "passes": passes, "created": now()}
                db.execute(links.insert(), row)
        return "-".join(re.findall("....", code))

    def find(self, typed: str) -> Link | None:
        """By its code, or by the whole link, whatever address that had."""
        code = _typed(typed.rpartition("/me/")[2].partition("?")[0])
        query = sa.select(learners.c.id, learners.c.name, links.c.passes).join(links)
        rows = self._database.rows(query.where(links.c.code == code))
        return next((Link(Learner(row.id, row.name), row.passes) for row in rows), None)

    def follow(self, link: Link, tokens: Sequence[str]) -> None:
        with self._database.transaction(write=True) as db:
            self._records.require(db, link.learner.id)
            browsers.give(db, tokens, link.learner.id)

    def withdraw(self, learner_id: str, tokens: Sequence[str]) -> None:
        """Only the browser with these tokens keeps the learner."""
        with self._database.transaction(write=True) as db:
            self._records.require(db, learner_id)
            browsers.keep_only(db, tokens, learner_id)
