"""Folding the write-ahead log into the file, and never while anybody is writing.

Up to SQLite 3.51.2, a checkpoint that overlaps another connection's commit can lose that commit
(the "WAL-reset bug"). SQLite's automatic checkpoints take no write lock, so they are turned off.
"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from oversix.exercises.records.backends import sqlite_file


def fold(path: Path) -> None:
    """Waits for a turn to write, but for no reader. What a reader still needs is left for later."""
    with closing(sqlite_file.writer(path)) as turn, closing(sqlite_file.writer(path)) as folder:
        turn.execute("BEGIN IMMEDIATE")
        folder.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def empty(connection: sqlite3.Connection) -> bool:
    """Whether the log now holds nothing. This takes the write lock, and waits for readers."""
    deadline = time.monotonic() + sqlite_file.LOCK_TIMEOUT
    # Busy at once, without waiting, if another process is in a checkpoint of its own.
    while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def is_in_use(path: Path) -> bool:
    """Of a sound file. If nobody has it open, asking folds its log in and removes it."""
    with closing(sqlite_file.connect(path, "rw")) as connection:
        connection.execute("PRAGMA busy_timeout = 500")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        try:
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                return True
            raise
    return False
