"""Learners, their answers and their places, in one SQLite file. See docs/records.md."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from oversix.exercises.records.folder import data_folder
from oversix.exercises.records.model import Answer, Learner
from oversix.exercises.records.refusals import RecordsError

__all__ = ["Answer", "Learner", "Records", "RecordsError", "open_records"]

if TYPE_CHECKING:
    from oversix.exercises.records.store import Records
else:
    # SQLAlchemy is slow to load, and much that needs an Answer or the folder opens no database.
    def __getattr__(name):
        if name == "Records":
            from oversix.exercises.records.store import Records

            return Records
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def open_records(path: str | PathLike[str] | None = None) -> Records:
    """The records in this file, which is first created or brought up to date if need be."""
    from oversix.exercises.records.database import Database
    from oversix.exercises.records.store import Records

    file = data_folder() / "records.sqlite" if path is None else Path(path)
    return Records(Database(file.expanduser()))
