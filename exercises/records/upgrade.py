"""Creating the file, or bringing it up to date, one process at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.backends import sqlite_file
from oversix.exercises.records.backends.sqlite_common import engine_on
from oversix.exercises.records.refusals import RecordsError

MIGRATIONS = Path(__file__).with_name("migrations")
LOCK_TIMEOUT = 120.0  # seconds to wait for another process to finish migrating


def upgrade(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with alone(path):
        # Whoever held the lock before us has probably done the work.
        version = sqlite_file.examine(path)
        if version is None:
            _create(path)
        elif version != schema.VERSION:
            with _migrating(path):
                _back_up(path)


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """An empty database as a lock: it works on every platform, and dies with its holder."""
    with closing(sqlite3.connect(sqlite_file.beside(path, ".lock"), timeout=LOCK_TIMEOUT)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def _drafting(target: Path) -> Iterator[Path]:
    """A private, empty file that takes the target's name only once it is complete."""
    draft = sqlite_file.beside(target, ".draft")

    def clear() -> None:
        for ending in ("", "-journal", "-wal", "-shm"):
            sqlite_file.beside(draft, ending).unlink(missing_ok=True)

    clear()
    try:
        draft.touch(mode=0o600)
        yield draft
        # SQLite would replay the log of a file that used to have this name into the new one.
        for ending in ("-journal", "-wal", "-shm"):
            sqlite_file.beside(target, ending).unlink(missing_ok=True)
        draft.replace(target)
    finally:
        clear()


def _create(path: Path) -> None:
    with _drafting(path) as draft:
        with _migrating(draft):
            pass
        with closing(sqlite_file.writer(draft)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")


def _back_up(path: Path) -> None:
    with (
        _drafting(sqlite_file.beside(path, f".before-{schema.VERSION}.bak")) as draft,
        closing(sqlite_file.connect(path, "ro")) as source,
        closing(sqlite_file.writer(draft)) as copy,
    ):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # as every backup is


@contextmanager
def _migrating(path: Path) -> Iterator[None]:
    """Shuts out other writers, runs the block, then migrates: all of the way or not at all."""
    # With foreign keys on, rebuilding the learners' table would take every answer with it.
    with closing(sqlite_file.writer(path, foreign_keys=False)) as raw:
        engine = engine_on(raw)
        try:
            with engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield
                migrate(connection, path)
        finally:
            engine.dispose()


def migrate(connection: sa.Connection, path: Path | None) -> None:
    """SQLite, inside a transaction and with foreign keys off."""
    run_alembic(connection)
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RecordsError(path, "damaged")


def run_alembic(connection: sa.Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, schema.VERSION)
