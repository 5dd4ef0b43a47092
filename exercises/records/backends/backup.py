"""Copying the SQLite records while they are in use."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from oversix.engine.errors import BadInput
from oversix.exercises.records.backends import sqlite_file
from oversix.exercises.records.refusals import RecordsError, cause_of, explained
from oversix.exercises.records.upgrade import alone

DAYS_KEPT = 7  # of those on which anything changed
FAULTS = {"full": "the disk is full", "read-only": "you may not write there"}


def back_up(source: Path, target: Path, *, replace: bool = False) -> None:
    """One whole file, as the records stood at one moment. On a refusal, nothing has changed."""
    source, target = Path(os.path.realpath(source)), Path(os.path.realpath(target))
    with explained(source):
        sqlite_file.check_log(source)
        if not source.exists():
            raise BadInput(f"There are no records at {source} yet, so there is nothing to copy.")
    try:
        _check_target(source, target, replace)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".oversix-") as folder:
            draft = Path(folder) / target.name
            draft.touch(mode=0o600)  # it holds pupils' work, and live invitations
            _copy(source, draft)
            _check_target(source, target, replace)  # a long copy leaves time for a newcomer
            if (kept := _owners(target)) and kept.isdisjoint(_owners(draft)):
                raise BadInput(
                    f"{target} holds learners or classes, and the records have none of them now. "
                    "It has been kept. Choose another name, or bring it back with oversix restore."
                )
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error) or ""
        if cause in ("damaged", "not a database", "locked"):
            raise RecordsError(source, cause) from error
        why = FAULTS.get(cause) or getattr(error, "strerror", None) or error
        raise BadInput(f"The backup could not be written to {target}: {why}.") from error


def back_up_daily(path: Path, *, older_than: float) -> None:
    """Renews today's backup, if the file has changed and that many seconds have passed."""
    today = sqlite_file.backup_folder(path) / f"{path.stem}-{date.today()}.sqlite"
    made = max((each.stat().st_mtime for each in sqlite_file.dated_backups(path)), default=0)
    recent = 0 <= time.time() - made < older_than
    if recent or path.stat().st_mtime < made <= time.time() or not _owners(path, "ro"):
        return
    if shutil.disk_usage(path.parent).free < 3 * path.stat().st_size:  # answers come first
        raise BadInput(f"The disk that holds {path} is nearly full, so no backup was made.")
    today.parent.mkdir(mode=0o700, exist_ok=True)
    with alone(path):  # or a learner who is being deleted could live on in the copy
        for cut_short in today.parent.glob(".oversix-*"):  # by a crash or a power cut
            shutil.rmtree(cut_short)
        back_up(path, today, replace=True)
        others = [each for each in sqlite_file.dated_backups(path) if each != today]
        for old in others[: 1 - DAYS_KEPT]:
            old.unlink()


def _owners(path: Path, mode: str = "ro&immutable=1") -> set[str]:
    """The ids of a file's learners and classes. None, if it is not one of ours.

    Read as immutable, a file that is not in use gets no -wal or -shm file left beside it.
    """
    found: set[str] = set()
    with suppress(sqlite3.Error), closing(sqlite_file.connect(path, mode)) as connection:
        for table in ("learners", "classes"):
            found.update(id for (id,) in connection.execute(f"SELECT id FROM {table}"))
    return found


def _check_target(source: Path, target: Path, replace: bool) -> None:
    if not target.parent.is_dir():
        raise BadInput(f"There is no folder {target.parent}. Is its drive plugged in?")
    own = [sqlite_file.beside(source, end) for end in (*sqlite_file.ENDINGS, ".lock")]
    if target in own or (target.exists() and target.samefile(source)):
        raise BadInput(f"{target} is part of the records themselves. Choose another name.")
    if target.exists() and not replace:
        raise BadInput(f"{target} is there already. Choose another name, or add --replace.")
    if target.exists() and not target.is_file():
        raise BadInput(f"{target} is not an ordinary file. Choose another name.")
    # SQLite would replay that log into the backup.
    if any(sqlite_file.beside(target, ending).exists() for ending in ("-wal", "-journal")):
        raise BadInput(f"Another program seems to be using {target}. Choose another name.")


def _copy(source: Path, draft: Path) -> None:
    with (
        closing(sqlite_file.connect(source, "ro")) as records,
        closing(sqlite_file.writer(draft)) as copy,
    ):
        # Reading first gives up on a lock, for which `backup` would wait for ever.
        records.execute("BEGIN")
        records.execute("PRAGMA schema_version").fetchall()
        records.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # so that one file is all of it
    try:
        sqlite_file.examine(draft)
    except RecordsError as trouble:  # or a damaged copy might replace a sound one
        raise RecordsError(source, trouble.cause) from None
