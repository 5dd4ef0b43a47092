"""What can be asked of the records, in SQL that any database takes."""

import secrets
from collections.abc import Container, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa

from oversix.exercises.records import browsers
from oversix.exercises.records.backends.database import Database
from oversix.exercises.records.in_classes import Stake, give_notice, in_classes, stakes
from oversix.exercises.records.model import (
    ANSWER_FIELDS,
    Answer,
    Learner,
    answer_row,
    new_token,
    read_name,
    storable_json,
    storable_text,
)
from oversix.exercises.records.refusals import RecordsError
from oversix.exercises.records.schema import answers, events, learners, merges, places, tables

State = dict[str, Any]

EXPORT_FORMAT, EXPORT_VERSION = "oversix-learner", 1


class Records:
    """Safe to share between threads. When a method returns, what it wrote is on the disk."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @property
    def path(self) -> Path | None:
        return self.database.path

    def new_learner(self, name: str = "", tokens: Sequence[str] = ()) -> tuple[Learner, str]:
        """A learner in the browser with these tokens, or a new one, and a token that finds them."""
        name, tokens = read_name(name), tokens or [new_token()]
        with self.database.transaction(write=True) as db:
            return _create(db, name, tokens), tokens[0]

    def enrol(self, tokens: Sequence[str], others: Container[str] = ()) -> Learner:
        """The browser's learner, `others` aside. However many tabs ask, at most one is made."""
        with self.database.transaction(write=True) as db:
            found = (who for who in browsers.held(db, tokens) if who.id not in others)
            return next(found, None) or _create(db, "", tokens)

    def in_browser(self, tokens: Sequence[str]) -> list[Learner]:
        """The one chosen last comes first."""
        with self.database.transaction() as db:
            return browsers.held(db, tokens)

    def learner(self, token: str) -> Learner | None:
        return next(iter(self.in_browser([token])), None)

    def choose(self, tokens: Sequence[str], learner_id: str) -> None:
        """The browser's next pages are this learner's, if it holds them."""
        with self.database.transaction(write=True) as db:
            if any(who.id == learner_id for who in browsers.held(db, tokens)):
                browsers.give(db, tokens, learner_id)

    def merged_into(self, former_id: str) -> str | None:
        query = sa.select(merges.c.learner_id).where(merges.c.former_id == former_id)
        return next((row.learner_id for row in self.database.rows(query)), None)

    def learners(self, *conditions: sa.ColumnElement[bool]) -> list[Learner]:
        """Oldest first."""
        query = sa.select(learners.c.id, learners.c.name).where(*conditions)
        rows = self.database.rows(query.order_by(learners.c.created, learners.c.id))
        return [Learner(*row) for row in rows]

    def names(self, learner_ids: Iterable[str]) -> dict[str, str]:
        """Of those who still exist."""
        return {who.id: who.name for who in self.learners(learners.c.id.in_(learner_ids))}

    def rename(self, learner_id: str, name: str) -> Learner:
        learner = Learner(storable_text(learner_id), read_name(name))
        with self.database.transaction(write=True) as db:
            self.require(db, learner_id)
            db.execute(learners.update().where(learners.c.id == learner_id), {"name": learner.name})
        return learner

    def add(self, learner_id: str, answer: Answer, place: tuple[str, State] | None = None) -> None:
        """Stores the answer and the place that it leads to: both or neither."""
        row = answer_row(learner_id, answer)
        if place is not None:
            place = storable_text(place[0]), storable_json(place[1])
        with self.database.transaction(write=True) as db:
            self.require(db, learner_id)
            db.execute(answers.insert(), row)
            if place is not None:
                _keep(db, learner_id, *place)

    def answers(self, learner_id: str) -> list[Answer]:
        """Oldest first."""
        query = _answers_of(learner_id).order_by(answers.c.at, answers.c.id)
        with self.database.transaction() as db:
            return _read_answers(db, query)

    def answers_after(self, learner_id: str, count: int) -> list[Answer]:
        """In the order in which they were stored, without the first `count`."""
        theirs = sa.select(answers.c.id).where(answers.c.learner_id == learner_id)
        later = answers.c.id.in_(theirs.order_by(answers.c.id).offset(count))
        with self.database.transaction() as db:
            return _read_answers(db, _answers_of(learner_id).where(later).order_by(answers.c.id))

    def last_answer(self, learner_id: str, key: str) -> Answer | None:
        query = _answers_of(learner_id).where(answers.c.key == storable_text(key))
        query = query.order_by(answers.c.at.desc(), answers.c.id.desc()).limit(1)
        with self.database.transaction() as db:
            return next(iter(_read_answers(db, query)), None)

    def keep_place(self, learner_id: str, name: str, state: State) -> None:
        learner_id, name, state = (
            storable_text(learner_id),
            storable_text(name),
            storable_json(state),
        )
        with self.database.transaction(write=True) as db:
            self.require(db, learner_id)
            _keep(db, learner_id, name, state)

    def place(self, learner_id: str, name: str) -> State | None:
        query = sa.select(places.c.state).where(_is_place(learner_id, name))
        return next((row.state for row in self.database.rows(query)), None)

    def places(self, learner_id: str) -> dict[str, State]:
        """By name, with the one kept most recently last."""
        return {row.name: row.state for row in self.database.rows(_places_of(learner_id))}

    def export(self, learner_id: str) -> dict[str, Any]:
        """Everything held on a learner but the ways to become them, ready for `json.dumps`."""
        query = _answers_of(learner_id).order_by(answers.c.at, answers.c.id)
        with self.database.transaction() as db:
            self.require(db, learner_id)
            who = db.execute(learners.select().where(learners.c.id == learner_id)).one()
            given = _read_answers(db, query)
            kept = db.execute(_places_of(learner_id)).all()
            # Only their own doings: the rest of a table's log holds other people's cards.
            own = events.select().where(events.c.learner_id == learner_id)
            done = db.execute(own.order_by(events.c.table_id, events.c.number)).all()
            classes, dailies = in_classes(db, learner_id, _iso), _dailies(db, learner_id)
        return exported(given) | {
            "learner": {"id": who.id, "name": who.name, "created": _iso(who.created)},
            "places": [{"name": p.name, "state": p.state, "kept": _iso(p.kept)} for p in kept],
            "at_tables": [
                {"table": e.table_id, "kind": e.kind, "data": e.data, "at": _iso(e.at)}
                for e in done
            ],
            "dailies": dailies,
            "classes": classes,
        }

    def stakes(self, learner_id: str) -> list[Stake]:
        """What deleting the learner would take from each of their classes."""
        with self.database.transaction() as db:
            return stakes(db, learner_id)

    def delete(self, learner_id: str) -> None:
        """Removes the learner and all that is theirs, past recovery. Harmless to repeat."""
        formerly = sa.select(merges.c.former_id).where(
            merges.c.learner_id == storable_text(learner_id)
        )
        with self.database.transaction(write=True) as db:
            ids = [learner_id, *db.scalars(formerly)]  # a backup may be from before a merge
            give_notice(db, learner_id, now())
            db.execute(learners.delete().where(learners.c.id == learner_id))
        self.database.scrub(ids)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def require(self, db: sa.Connection, learner_id: str) -> None:
        # Where rows have locks, this one makes a learner's writes take turns.
        query = sa.select(learners.c.id).where(learners.c.id == learner_id).with_for_update()
        if db.scalar(query) is None:
            raise RecordsError(self.path, "no learner")


def _create(db: sa.Connection, name: str, tokens: Sequence[str]) -> Learner:
    learner = Learner(secrets.token_hex(16), name)
    db.execute(learners.insert(), vars(learner) | {"created": now()})
    browsers.give(db, tokens, learner.id)
    return learner


def exported(given: Iterable[Answer]) -> dict[str, Any]:
    """An export that holds only these answers."""
    return {
        "format": EXPORT_FORMAT,
        "version": EXPORT_VERSION,
        "learner": {},
        "answers": [vars(answer) | {"at": _iso(answer.at)} for answer in given],
    }


def _dailies(db: sa.Connection, learner_id: str) -> list[State]:
    """Only those that are finished, in which no card is a secret any more."""
    finished = tables.select().where(
        tables.c.learner_id == learner_id, tables.c.points.is_not(None)
    )
    found = []
    for table in db.execute(finished.order_by(tables.c.day, tables.c.game)).all():
        query = events.select().where(events.c.table_id == table.id).order_by(events.c.number)
        log = db.execute(query).all()
        moves = [event for event in log if event.kind == "move"]
        tried = {"game": table.game, "day": table.day.isoformat(), "begun": _iso(table.changed)}
        if asked := next((event for event in log if event.kind == "takeover"), None):
            tried["took_over"] = asked.data["yes"]
        tried["moves"] = [event.data["move"] for event in moves]
        tried["chosen"] = [number for number, event in enumerate(moves) if event.learner_id]
        found.append(tried)
    return found


def _answers_of(learner_id: str) -> sa.Select[*tuple[Any, ...]]:
    columns = (answers.c[name] for name in ANSWER_FIELDS)
    return sa.select(*columns).where(answers.c.learner_id == storable_text(learner_id))


def _read_answers(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[Answer]:
    found = []
    with db.execute(query) as rows:
        for row in rows:
            values = dict(zip(ANSWER_FIELDS, row, strict=True))
            values["at"] = values["at"].replace(tzinfo=UTC)
            found.append(Answer(**values))
    return found


def _places_of(learner_id: str) -> sa.Select[*tuple[Any, ...]]:
    return (
        places.select()
        .where(places.c.learner_id == storable_text(learner_id))
        .order_by(places.c.id)
    )


def _is_place(learner_id: str, name: str) -> sa.ColumnElement[bool]:
    return (places.c.learner_id == storable_text(learner_id)) & (
        places.c.name == storable_text(name)
    )


def _keep(db: sa.Connection, learner_id: str, name: str, state: State) -> None:
    # A new row gets the highest id, which orders places whatever the clock does.
    db.execute(places.delete().where(_is_place(learner_id, name)))
    row = {"learner_id": learner_id, "name": name, "state": state, "kept": now()}
    db.execute(places.insert(), row)


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def _iso(moment: datetime) -> str:
    return moment.replace(tzinfo=UTC).isoformat(timespec="microseconds")
