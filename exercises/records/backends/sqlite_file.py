"""Connecting to the SQLite file, and judging it without changing a byte.

Nothing here opens the file except through SQLite: on POSIX, closing any other handle to it
would silently drop the locks of every connection in this process.
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.refusals import RecordsError

LOCK_TIMEOUT = 20.0  # seconds to wait for another writer


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def backups(path: Path) -> list[Path]:
    """The copies made before migrations."""
    start = f"{path.name}.before-"
    others = (other for other in path.parent.iterdir() if other.name.startswith(start))
    return sorted(other for other in others if other.suffix == ".bak")


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """The caller begins its own transactions: the driver would leave out reads and DDL."""
    return sqlite3.connect(
        f"{path.as_uri()}?mode={mode}",
        uri=True,
        timeout=LOCK_TIMEOUT,
        isolation_level=None,
        check_same_thread=False,
    )


def writer(path: Path, *, foreign_keys: bool = True) -> sqlite3.Connection:
    connection = connect(path, "rw")
    try:
        connection.execute(f"PRAGMA foreign_keys = {foreign_keys:d}")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA synchronous = FULL")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def engine_on(connection: sqlite3.Connection) -> sa.Engine:
    # Names and answers stay out of error messages, and so out of logs.
    return sa.create_engine(
        "sqlite://", creator=lambda: connection, poolclass=sa.StaticPool, hide_parameters=True
    )


def is_read_only(path: Path) -> bool:
    # Root may write to anything, but a file marked read-only is still meant to be left alone.
    return any(
        part.exists() and not (part.stat().st_mode & 0o222 and os.access(part, os.W_OK))
        for part in (path, path.parent)
    )


def check_version(path: Path | None, versions: list[object]) -> str:
    """The one row of the version table, if it is a version that we know."""
    match versions:
        case [str(version)] if version.isdecimal():
            if int(version) > int(schema.VERSION):
                raise RecordsError(path, "newer")
            if int(version) > 0 and len(version) == len(schema.VERSION):
                return version
    raise RecordsError(path, "damaged")


def examine(path: Path) -> str | None:
    """The version of a sound file of ours; None if there is nothing there yet."""
    if is_read_only(path):
        raise RecordsError(path, "read-only")
    if not path.exists():
        return None
    if not path.is_file():
        raise RecordsError(path, "unreachable")
    if path.stat().st_size == 0:
        log = beside(path, "-wal")
        if log.exists() and log.stat().st_size:
            raise RecordsError(path, "damaged")
        return None
    # Read-only, since a connection that may write folds the log into the file as it closes.
    with closing(connect(path, "ro")) as connection:
        connection.execute("BEGIN")
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if schema.VERSION_TABLE not in tables:
            raise RecordsError(path, "foreign")
        rows = connection.execute(f"SELECT version_num FROM {schema.VERSION_TABLE}")
        version = check_version(path, [found for (found,) in rows])
        whole = version != schema.VERSION or tables.issuperset(schema.metadata.tables)
        if not whole or connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise RecordsError(path, "damaged")
        return version
