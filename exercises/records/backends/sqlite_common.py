"""What a SQLite file and a SQLite image in memory have in common."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.backends.database import check_version
from oversix.exercises.records.refusals import RecordsError


def engine_on(connection: sqlite3.Connection) -> sa.Engine:
    # Names and answers stay out of error messages, and so out of logs.
    return sa.create_engine(
        "sqlite://", creator=lambda: connection, poolclass=sa.StaticPool, hide_parameters=True
    )


def sound_version(connection: sqlite3.Connection, path: Path | None) -> str:
    """Refuses a database that is another program's, newer than we know, or damaged."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if schema.VERSION_TABLE not in tables:
        raise RecordsError(path, "foreign")
    rows = connection.execute(f"SELECT version_num FROM {schema.VERSION_TABLE}")
    version = check_version(path, [found for (found,) in rows])
    whole = version != schema.VERSION or tables.issuperset(schema.metadata.tables)
    if not whole or connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise RecordsError(path, "damaged")
    return version
