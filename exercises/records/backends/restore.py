"""Putting a backup in the place of the SQLite records, and losing neither."""

import os
import shutil
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from oversix.engine.errors import BadInput
from oversix.exercises.records.backends import sqlite_file, sqlite_log
from oversix.exercises.records.backends.sqlite_file import ENDINGS, beside
from oversix.exercises.records.refusals import RecordsError, explained
from oversix.exercises.records.upgrade import alone

UNFIT = {
    "empty": "is empty",
    "damaged": "is damaged",
    "not a database": "is not a backup of oversix's records",
    "foreign": "is not a backup of oversix's records",
    "newer": "was saved by a newer oversix, so update this one first",
}


def restore(backup: Path, path: Path) -> Path | None:
    """Gives the folder to which the present files went. On a refusal, nothing has changed."""
    backup, path = Path(os.path.realpath(backup)), Path(os.path.realpath(path))
    if not (os.path.isfile(backup) and os.access(backup, os.R_OK)):
        raise BadInput(f"There is no file called {backup} that you may read.")
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with alone(path), tempfile.TemporaryDirectory(dir=path.parent, prefix=".oversix-") as work:
            draft = Path(work) / path.name
            _prepare(backup, draft)
            check_stopped(path)
            aside = _set_aside(path)
            draft.replace(path)
            return aside


def check_stopped(path: Path) -> None:
    try:
        sound = sqlite_file.examine(path)
    except RecordsError as trouble:
        if trouble.cause in (*UNFIT, "log alone", "wrong log"):
            return  # nothing of ours keeps such a file open
        raise
    if sound and sqlite_log.is_in_use(path):
        raise BadInput("The records are in use. Stop oversix and JupyterLab, and try again.")


def _prepare(backup: Path, draft: Path) -> None:
    """A checked copy in one file. The backup itself is only read, and not by SQLite."""
    # Files that were moved or copied by hand may have their last answers in a log.
    logged = sqlite_file.log_size(backup) and not sqlite_file.is_backup(backup)
    for ending in ("", "-wal") if logged else ("",):
        beside(draft, ending).touch(mode=0o600)
        shutil.copyfile(beside(backup, ending), beside(draft, ending))
    try:
        with explained(draft):
            sqlite_file.examine(draft)
    except RecordsError as trouble:
        if trouble.cause not in UNFIT:
            raise trouble.__cause__ or trouble from None
        raise BadInput(f"{backup} {UNFIT[trouble.cause]}. Nothing has been changed.") from None
    with closing(sqlite_file.writer(draft)) as connection:
        # Each of these commits to the disk, and the first folds any log in.
        connection.execute("PRAGMA journal_mode = DELETE").fetchall()
        connection.execute("PRAGMA journal_mode = WAL").fetchall()


def _set_aside(path: Path) -> Path | None:
    present = [part for ending in ENDINGS if (part := beside(path, ending)).exists()]
    if not present:
        return None
    stamp = f"set-aside-{datetime.now():%Y-%m-%d-%H%M%S}-"
    folder = Path(tempfile.mkdtemp(dir=path.parent, prefix=stamp))
    for part in present:
        part.rename(folder / part.name)
    return folder
