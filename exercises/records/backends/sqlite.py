"""Transactions on the open file. What is peculiar to SQLite stops here."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.backends import sqlite_file, sqlite_log
from oversix.exercises.records.backends.database import Database
from oversix.exercises.records.backends.sqlite_common import engine_on
from oversix.exercises.records.refusals import FINAL, RecordsError, cause_of, explained
from oversix.exercises.records.upgrade import alone, upgrade

BETWEEN_TRIES = 0.01  # seconds


class SQLite(Database):
    path: Path

    def __init__(self, path: Path) -> None:
        self.path = path = Path(os.path.realpath(path))
        self._turn = threading.Lock()
        self._ended = ""  # the cause, once the connection is closed
        with explained(path), ExitStack() as undo:
            if sqlite_file.examine(path) != schema.VERSION:
                upgrade(path)
            self._opened = path.stat()
            self._raw = undo.enter_context(closing(sqlite_file.writer(path)))
            self._when_free("PRAGMA journal_mode = WAL")  # a restored copy may have it off
            self._engine = engine_on(self._raw)
            undo.pop_all()

    @contextmanager
    def _begin(self, *, write: bool) -> Iterator[sa.Connection]:
        with self._guarded(write), self._engine.begin() as connection:
            # A writer takes its lock first: SQLite will not wait for one in mid-transaction.
            if write:
                self._when_free("BEGIN IMMEDIATE")
            else:
                self._raw.execute("BEGIN")
            with self._checked(connection):
                yield connection
        if write:
            # The write is safe whatever happens here, and the next one tries again.
            with suppress(sqlite3.Error, OSError):
                if sqlite_file.log_size(self.path) > sqlite_file.LONGEST_LOG:
                    sqlite_log.fold(self.path)

    def scrub(self, learner_ids: list[str]) -> None:
        """From the file, its log and its backups."""
        with self._guarded(write=True), alone(self.path):
            unclean = [] if _rewrite(self._raw) else [self.path]
            for backup in sqlite_file.backups(self.path):
                if not _delete_from(backup, learner_ids):
                    unclean.append(backup)
        if unclean:
            raise RecordsError(unclean[0], "traces")

    def close(self) -> None:
        with self._turn:
            if not self._ended:
                self._end("closed")

    @contextmanager
    def _guarded(self, write: bool) -> Iterator[None]:
        with self._turn:
            if self._ended:
                raise RecordsError(self.path, self._ended)
            try:
                with explained(self.path):
                    # SQLite would go on writing to a deleted file, and say that all was well.
                    there = self.path.exists() and os.path.samestat(self._opened, self.path.stat())
                    if not there:
                        raise RecordsError(self.path, "moved")
                    if write and sqlite_file.is_read_only(self.path):
                        raise RecordsError(self.path, "read-only")
                    yield
            except RecordsError as error:
                if error.cause in FINAL:
                    self._end(error.cause)
                raise

    def _when_free(self, statement: str) -> None:
        """SQLite's own wait grows to 100 ms between tries, while a class's answers queue."""
        deadline = time.monotonic() + sqlite_file.LOCK_TIMEOUT
        self._raw.execute("PRAGMA busy_timeout = 0")
        try:
            while True:
                try:
                    self._raw.execute(statement).fetchall()
                    return
                except sqlite3.OperationalError as error:
                    if cause_of(error) != "locked" or time.monotonic() > deadline:
                        raise
                    time.sleep(BETWEEN_TRIES)
        finally:
            self._raw.execute(f"PRAGMA busy_timeout = {sqlite_file.LOCK_TIMEOUT * 1000:.0f}")

    def _end(self, cause: str) -> None:
        self._ended = cause
        with ExitStack() as readers:
            # The last connection to close folds the log into the file. Where the file must be
            # left alone, let the last be one that can't write.
            with suppress(sqlite3.Error, OSError):
                if cause != "closed" or sqlite_file.is_read_only(self.path):
                    reader = readers.enter_context(closing(sqlite_file.connect(self.path, "ro")))
                    reader.execute("PRAGMA schema_version").fetchall()
            self._engine.dispose()
            self._raw.close()


def _rewrite(connection: sqlite3.Connection) -> bool:
    """Whether the file now holds only live rows, and its log nothing."""
    try:
        # secure_delete misses the stale copies that rows leave when they move between pages.
        connection.execute("VACUUM")
        return sqlite_log.empty(connection)
    except sqlite3.OperationalError:
        return False


def _delete_from(backup: Path, learner_ids: list[str]) -> bool:
    if sqlite_file.is_read_only(backup):
        return False
    try:
        made = backup.stat().st_mtime
        with closing(sqlite_file.writer(backup)) as connection:
            connection.executemany("DELETE FROM learners WHERE id = ?", zip(learner_ids))
            clean = _rewrite(connection)
        os.utime(backup, (made, made))  # which is how the newest is known
    except (sqlite3.Error, OSError):
        return False
    return clean
