"""The records in PostgreSQL, which several servers can share."""

import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict

from oversix.exercises.records import schema
from oversix.exercises.records.backends import sqlite_file
from oversix.exercises.records.backends.database import Database
from oversix.exercises.records.refusals import RecordsError
from oversix.exercises.records.upgrade import LOCK_TIMEOUT, run_alembic

# Writers and migrations take turns at this lock, so every store works just as it does on SQLite.
TAKE_TURN = f"SELECT pg_advisory_xact_lock({int.from_bytes(b'oversix')})"
# The address may overrule these.
USUAL = {"application_name": "oversix", "connect_timeout": 5, "tcp_user_timeout": 30_000}
# By SQLSTATE, or by its first two characters, which are its family.
CAUSES = {
    "22": "unstorable",
    "25006": "read-only",
    "3F000": "forbidden",  # there is no schema that we may create tables in
    "40": "locked",
    "42501": "forbidden",
    "42703": "damaged",
    "42P01": "damaged",
    "42P07": "foreign",
    "53100": "full",
    "55P03": "locked",
    "XX": "damaged",
}
# A refused connection has no SQLSTATE. In another language, these all come out as "unreachable".
COMPLAINTS = {
    r"authentication failed|no password supplied|pg_hba|role .* does not exist": "password",
    r"database .* does not exist": "no database",
    r"too many (clients|connections)|connection slots": "crowded",
    r"permission denied for database": "forbidden",
}


class Postgres(Database):
    path = None

    def __init__(self, address: str) -> None:
        self._turn = threading.Lock()
        self._closed = False
        self._engine = sa.create_engine(
            "postgresql+psycopg://",
            connect_args=USUAL | _read(address) | {"client_encoding": "utf8"},
            pool_size=1,
            max_overflow=0,
            pool_pre_ping=True,  # which connects again after the database has restarted
            hide_parameters=True,
            use_native_hstore=False,
        )
        sa.event.listen(self._engine, "connect", _limit_waiting)
        with _explained(), ExitStack() as undo:
            undo.callback(self._engine.dispose)
            self._upgrade()
            undo.pop_all()

    @contextmanager
    def _begin(self, *, write: bool) -> Iterator[sa.Connection]:
        with self._turn, _explained():
            if self._closed:
                raise RecordsError(None, "closed")
            # A reader sees one moment throughout. A writer must see what came before its turn.
            level = "READ COMMITTED" if write else "REPEATABLE READ"
            with self._engine.connect() as db, db.execution_options(isolation_level=level).begin():
                if write:
                    db.exec_driver_sql(TAKE_TURN)
                with self._checked(db):
                    yield db

    def scrub(self, learner_ids: list[str]) -> None:
        """PostgreSQL clears deleted rows in its own time, and its backups are its owner's."""

    def close(self) -> None:
        with self._turn:
            self._closed = True
            self._engine.dispose()

    def _upgrade(self) -> None:
        with self._engine.begin() as db:
            if self._is_current(db):
                return
            if db.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
                raise RecordsError(None, "encoding")
            db.exec_driver_sql(f"SET LOCAL lock_timeout = {LOCK_TIMEOUT * 1000:.0f}")
            db.exec_driver_sql(TAKE_TURN)
            # Whoever held the lock before us has probably done the work.
            if not self._is_current(db):
                run_alembic(db)

    def _is_current(self, db: sa.Connection) -> bool:
        made = sa.inspect(db).has_table(schema.VERSION_TABLE)
        return made and self._version(db) == schema.VERSION


def _read(address: str) -> dict[str, Any]:
    try:
        parts = conninfo_to_dict(address.strip())
    except (psycopg.Error, UnicodeError):
        raise RecordsError(None, "address") from None
    # An @ or / in the password would send the rest of it off to be looked up as a host.
    spilt = any("@" in str(parts.get(name)) for name in ("host", "port", "dbname"))
    if spilt or not re.match(r"\s*postgres(ql)?://", address):
        raise RecordsError(None, "address")
    return parts


def _limit_waiting(connection: psycopg.Connection[Any], _: object) -> None:
    patience = sqlite_file.LOCK_TIMEOUT * 1000
    connection.execute(f"SET lock_timeout = {patience:.0f}")
    # A server that froze or vanished in mid-write would otherwise keep its turn.
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")
    connection.commit()


def _cause_of(error: BaseException) -> str | None:
    state = getattr(error, "sqlstate", None) or ""
    if cause := CAUSES.get(state) or CAUSES.get(state[:2]):
        return cause
    if isinstance(error, psycopg.DataError):
        return "unstorable"
    if isinstance(error, psycopg.OperationalError | psycopg.InterfaceError) or state == "25P03":
        said = (cause for words, cause in COMPLAINTS.items() if re.search(words, str(error)))
        return next(said, "unreachable")
    # The driver's complaint about a setting in the address.
    return "address" if isinstance(error, psycopg.ProgrammingError) and not state else None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, psycopg.Error) as error:
        if cause := _cause_of(getattr(error, "orig", error)):
            # The driver's own words may quote the address, which holds the password.
            raise RecordsError(None, cause) from None
        raise
