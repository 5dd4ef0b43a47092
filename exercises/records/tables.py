"""Each table's log of events. Its key, the table and a number, lets only one of two writers in."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from oversix.exercises.records.schema import events, learners, tables
from oversix.exercises.records.store import Records, now

# Built once, since every open table asks many times a second.
_NEWS = (
    events.select()
    .where(events.c.table_id == sa.bindparam("table"), events.c.number >= sa.bindparam("first"))
    .order_by(events.c.number)
)
_DUE = sa.select(tables.c.id).where(tables.c.due)
_OPEN = tables.c.start >= 0


@dataclass(frozen=True)
class Event:
    kind: str
    data: dict[str, Any] = field(default_factory=dict)
    learner_id: str | None = None  # None for the computer, and for what no player may read
    at: datetime = field(default_factory=lambda: datetime.now(UTC))


class Listing(NamedTuple):
    id: str
    learner_id: str  # who opened it
    game: str
    day: date | None
    start: int
    points: int | None
    changed: datetime  # of a daily deal: when it was begun


class TableLog:
    def __init__(self, records: Records) -> None:
        self._database = records.database

    def open(self, learner_id: str, game: str, first: Event, day: date | None = None) -> str:
        """The new table's id. A learner has one table for each daily deal, and is given that."""
        owner = sa.select(learners.c.id).where(learners.c.id == learner_id).with_for_update()
        row: dict[str, Any] = {"learner_id": learner_id, "game": game, "day": day}
        table_id = secrets.token_hex(8)
        with self._database.transaction(write=True) as db:
            db.execute(owner)  # so that two tabs take turns
            if day and (begun := db.scalar(sa.select(tables.c.id).filter_by(**row))):
                return str(begun)
            changed = first.at.replace(tzinfo=None)
            row |= {"id": table_id, "start": 0, "due": False, "changed": changed}
            db.execute(tables.insert(), row)
            _insert(db, table_id, 0, [first])
        return table_id

    def read(self, table_id: str, first: int, before: int | None = None) -> list[Event]:
        """From event number `first` on."""
        query = _NEWS if before is None else _NEWS.where(events.c.number < before)
        with self._database.transaction() as db:
            rows = db.execute(query, {"table": table_id, "first": first}).all()
        return list(map(_event, rows))

    def outline(self, table_id: str) -> dict[int, Event]:
        """Every event but the moves, by number."""
        query = events.select().where(events.c.table_id == table_id, events.c.kind != "move")
        return {r.number: _event(r) for r in self._database.rows(query.order_by(events.c.number))}

    def append(
        self,
        table_id: str,
        number: int,
        new: Sequence[Event],
        *,
        start: int,
        due: bool,
        points: int | None,
    ) -> bool:
        """False, with nothing written, unless `number` is still the next one."""
        this = tables.c.id == table_id
        last = sa.select(sa.func.max(events.c.number)).where(events.c.table_id == table_id)
        with self._database.transaction(write=True) as db:
            table = db.execute(tables.select().where(this).with_for_update()).first()
            if table is None or db.scalar(last) != number - 1:
                return False
            _insert(db, table_id, number, new)
            summary: dict[str, Any] = {"points": points} if table.day else {"changed": now()}
            db.execute(tables.update().where(this), summary | {"start": start, "due": due})
        return True

    def due(self) -> list[str]:
        """The tables that are waiting for the computer."""
        return [row.id for row in self._database.rows(_DUE)]

    def close(self, table_id: str, results: Sequence[Event] = ()) -> None:
        """`results` replace its log. They are numbered below 0, where no open page will read."""
        this, start = tables.c.id == table_id, -len(results)
        with self._database.transaction(write=True) as db:
            if not results:
                db.execute(tables.delete().where(this))
            elif db.execute(tables.update().where(this), {"start": start, "due": False}).rowcount:
                db.execute(events.delete().where(events.c.table_id == table_id))
                _insert(db, table_id, start, results)

    def listing(self, table_id: str) -> Listing | None:
        # The id may come from a browser, and PostgreSQL would choke on some text.
        found = self._where(tables.c.id == table_id, _OPEN) if table_id.isalnum() else []
        return found[0] if found else None

    def of_learner(self, learner_id: str, also: Iterable[str] = ()) -> list[Listing]:
        """Their own and `also` these, the last played first. Daily deals are left out."""
        theirs = (tables.c.learner_id == learner_id) | tables.c.id.in_(also)
        return self._where(theirs, tables.c.day.is_(None), _OPEN)

    def sitters(self, table_id: str) -> set[str]:
        """Everyone who has had a seat there."""
        sat = sa.select(events.c.learner_id).filter_by(table_id=table_id, kind="sit").distinct()
        return {row.learner_id for row in self._database.rows(sat) if row.learner_id}

    def sat_at(self, learner_ids: Iterable[str], game: str) -> list[Listing]:
        """Where any of them has had a seat, closed or not. Daily deals are left out."""
        sat = events.c.learner_id.in_(learner_ids) & (events.c.kind == "sit")
        theirs = tables.c.id.in_(sa.select(events.c.table_id).where(sat))
        return self._where(theirs, tables.c.game == game, tables.c.day.is_(None))

    def dailies(self, learner_id: str, game: str) -> list[Listing]:
        mine = tables.c.learner_id == learner_id
        return self._where(mine, tables.c.game == game, tables.c.day.is_not(None))

    def results(self, game: str, day: date) -> list[Listing]:
        return self._where(tables.c.game == game, tables.c.day == day, tables.c.points.is_not(None))

    def _where(self, *conditions: sa.ColumnElement[bool]) -> list[Listing]:
        query = sa.select(*(tables.c[name] for name in Listing._fields)).where(*conditions)
        rows = self._database.rows(query.order_by(tables.c.changed.desc()))
        return [Listing(*row)._replace(changed=row.changed.replace(tzinfo=UTC)) for row in rows]


def _event(row: sa.Row[*tuple[Any, ...]]) -> Event:
    return Event(row.kind, row.data, row.learner_id, row.at.replace(tzinfo=UTC))


def _insert(db: sa.Connection, table_id: str, first: int, new: Sequence[Event]) -> None:
    rows = [
        vars(event) | {"at": event.at.replace(tzinfo=None), "table_id": table_id, "number": number}
        for number, event in enumerate(new, first)
    ]
    if rows:
        db.execute(events.insert(), rows)
