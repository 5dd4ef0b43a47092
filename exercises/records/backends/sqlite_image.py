"""SQLite in memory, for a browser. Its owner stores the bytes, and brings what other tabs stored.

Storage may fail for a while. So writes are remembered until they are known to be stored, and are
made again on any image that another tab has stored in the meantime.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultExecutionContext

from oversix.exercises.records import schema
from oversix.exercises.records.backends.database import Database
from oversix.exercises.records.backends.sqlite_common import engine_on, sound_version
from oversix.exercises.records.refusals import DeviceError, RecordsError, cause_of


@dataclass
class _Write:
    """One transaction."""

    statements: list[tuple[str, list[Any]]] = field(default_factory=list)
    logs: set[str] = field(default_factory=set)  # the card tables that it adds events to


class SQLiteImage(Database):
    path = None

    def __init__(self, image: bytes | None) -> None:
        """With None, Alembic makes the tables."""
        self._raw = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._engine = engine_on(self._raw)
        sa.event.listen(self._engine, "after_cursor_execute", self._note)
        self._turn = threading.Lock()
        self._write = _Write()
        self._unstored: list[_Write] = []
        self._unscrubbed = self._changed = False
        self._unread = image
        if image is None:
            self._migrate()

    def load(self, image: bytes) -> None:
        """It is read when it is first needed. One that can't be used is never written back."""
        self._unread, self._changed = image, False

    def changed(self) -> bytes | None:
        """The image, if it has been written to since this was last asked."""
        was, self._changed = self._changed, False
        return self._raw.serialize() if was else None

    def stored(self) -> None:
        self._unstored.clear()
        self._unscrubbed = False

    @property
    def has_unstored(self) -> bool:
        return bool(self._unstored)

    def redo(self) -> None:
        """What no longer fits is dropped: a deleted learner's answer, or a rival move."""
        with self._ready():
            writes, self._unstored, diverged = self._unstored, [], set[str]()
            for write in writes:
                if write.logs & diverged or not self._redone(write):
                    diverged |= write.logs
                else:
                    self._unstored.append(write)
                    self._changed = True
        if self._unscrubbed:
            self.scrub([])

    def _redone(self, write: _Write) -> bool:
        try:
            with self._raw:
                self._raw.execute("BEGIN")
                for statement, rows in write.statements:
                    self._raw.executemany(statement, rows)
        except sqlite3.IntegrityError:
            return False
        return True

    def scrub(self, learner_ids: list[str]) -> None:
        with self._ready():
            self._raw.execute("VACUUM")
            self._unscrubbed = self._changed = True

    def close(self) -> None:
        """Every page of a tab shares it, so it stays open."""

    @contextmanager
    def _begin(self, *, write: bool) -> Iterator[sa.Connection]:
        with self._ready():
            self._write = _Write()
            with self._engine.begin() as connection:
                self._raw.execute("BEGIN")
                with self._checked(connection):
                    yield connection
            if self._write.statements:
                self._unstored.append(self._write)
                self._changed = True

    def _version(self, connection: sa.Connection) -> str:
        return schema.VERSION  # nobody else can migrate what is in memory

    def _note(
        self,
        db: object,
        cursor: object,
        sql: str,
        given: Any,
        run: DefaultExecutionContext,
        *_: bool,
    ) -> None:
        if run.is_crud:
            self._write.statements.append((sql, given if run.executemany else [given]))
            self._write.logs |= {p["table_id"] for p in run.compiled_parameters if "table_id" in p}

    @contextmanager
    def _ready(self) -> Iterator[None]:
        with self._turn:
            try:
                if self._unread is not None:
                    self._read(self._unread)
                    self._unread = None
                yield
            except Exception as error:
                if cause := error.cause if isinstance(error, RecordsError) else cause_of(error):
                    raise DeviceError(cause) from error
                raise

    def _read(self, image: bytes) -> None:
        if not image:
            raise DeviceError("damaged")
        self._raw.deserialize(image)
        if sound_version(self._raw, None) != schema.VERSION:
            self._migrate()
        self._raw.execute("PRAGMA foreign_keys = ON")
        self._raw.execute("PRAGMA temp_store = MEMORY")

    def _migrate(self) -> None:
        from oversix.exercises.records.upgrade import migrate

        # With foreign keys on, rebuilding the learners' table would take every answer with it.
        self._raw.execute("PRAGMA foreign_keys = OFF")
        with self._engine.begin() as connection:
            self._raw.execute("BEGIN")
            migrate(connection, None)
        self._changed = True
