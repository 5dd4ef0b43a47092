"""Connecting to the SQLite file, and judging it without changing a byte.

While this process is connected, nothing opens the file except through SQLite: on POSIX, closing
any other handle to it would silently drop the locks of every connection.
"""

import os
import sqlite3
import threading
from contextlib import closing, suppress
from glob import escape
from pathlib import Path, PurePath
from urllib.parse import quote
from weakref import WeakKeyDictionary

from oversix.exercises.records.backends.sqlite_common import sound_version
from oversix.exercises.records.refusals import RecordsError

LOCK_TIMEOUT = 20.0  # seconds to wait for another writer
LONGEST_LOG = 4 * 2**20  # bytes, beyond which a writer folds the log into the file
ENDINGS = ("", "-wal", "-shm", "-journal")  # of the files that make up one database


class _Connection(sqlite3.Connection):
    def close(self) -> None:
        super().close()
        with _connecting:
            _connected.pop(self, None)


_connected: WeakKeyDictionary[_Connection, Path] = WeakKeyDictionary()
_connecting = threading.RLock()


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def log_size(path: Path) -> int:
    with suppress(FileNotFoundError, NotADirectoryError):
        return beside(path, "-wal").stat().st_size
    return 0


def backup_folder(path: Path) -> Path:
    return path.with_name("backups")


def dated_backups(path: Path) -> list[Path]:
    """The automatic ones, oldest first."""
    return sorted(backup_folder(path).glob(f"{escape(path.stem)}-????-??-??.sqlite"))


def backups(path: Path) -> list[Path]:
    """All that oversix has made by itself: the dated ones, and one before each migration."""
    return [*dated_backups(path), *sorted(path.parent.glob(f"{escape(path.name)}.before-*.bak"))]


def uri(path: PurePath) -> str:
    """With no host, which SQLite refuses: a Windows share's server is part of the path."""
    plain = path.as_posix()
    return f"file://{'' if plain.startswith('/') else '/'}{quote(os.fsencode(plain), '/:')}"


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """The caller begins its own transactions: the driver would leave out reads and DDL."""
    with _connecting:
        connection = sqlite3.connect(
            f"{uri(path)}?mode={mode}",
            uri=True,
            timeout=LOCK_TIMEOUT,
            isolation_level=None,
            check_same_thread=False,
            factory=_Connection,
        )
        _connected[connection] = path
    return connection


def writer(path: Path, *, foreign_keys: bool = True) -> sqlite3.Connection:
    connection = connect(path, "rw")
    try:
        connection.execute(f"PRAGMA foreign_keys = {foreign_keys:d}")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # sqlite_log.py says why
        connection.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def is_read_only(path: Path) -> bool:
    # Root may write to anything, but a file marked read-only is still meant to be left alone.
    return any(
        part.exists() and not (part.stat().st_mode & 0o222 and os.access(part, os.W_OK))
        for part in (path, path.parent)
    )


def is_backup(path: Path) -> bool:
    """Whether its header says that it uses no log, which SQLite won't tell once it sees one."""
    with _connecting:
        if path in _connected.values():
            return False
        with path.open("rb") as file:
            header = file.read(20)
    return header.startswith(b"SQLite format 3\0") and header.endswith(b"\1\1")


def check_log(path: Path) -> None:
    """SQLite would delete a log that has lost its file, and replay one into any file at all."""
    logged = log_size(path) > 0  # first, since another process may be making the file just now
    if not path.exists():
        if logged:
            raise RecordsError(path, "log alone")
    elif not path.is_file():
        raise RecordsError(path, "unreachable")
    elif path.stat().st_size == 0:
        raise RecordsError(path, "empty")
    elif logged and is_backup(path):
        raise RecordsError(path, "wrong log")


def examine(path: Path) -> str | None:
    """The version of a sound file of ours; None if there is nothing there yet."""
    if is_read_only(path):
        raise RecordsError(path, "read-only")
    check_log(path)
    if not path.exists():
        return None
    # Read-only, since a connection that may write folds the log into the file as it closes.
    with closing(connect(path, "ro")) as connection:
        connection.execute("BEGIN")
        return sound_version(connection, path)
