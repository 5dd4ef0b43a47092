"""Learners, their answers and their places, in a SQLite file or PostgreSQL. See docs/records.md.

It may import the engine's errors and words, and nothing that draws.
"""

from __future__ import annotations

from importlib.util import find_spec
from os import PathLike, environ
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from oversix.exercises.records.folder import data_folder
from oversix.exercises.records.model import Answer, Learner
from oversix.exercises.records.refusals import RecordsError

__all__ = ["Answer", "Learner", "RecordsError", "open_records"]

if TYPE_CHECKING:  # SQLAlchemy is slow to load, and much that needs an Answer opens no database
    from oversix.exercises.records.store import Records


class Device(Protocol):
    """Where the usual records are kept when there is no file or server: in a browser."""

    @property
    def blank(self) -> bool:
        """Whether it holds nothing and has yet to be opened, which is slow."""

    def open(self) -> Records: ...

    def jot(self, answers: list[Answer], places: dict[str, dict[str, Any]]) -> None:
        """While it is blank, keep these without opening it. They replace what was jotted before."""


device: Device | None = None


def blank_device() -> Device | None:
    return device if device and device.blank else None


def database_address() -> str:
    """Of PostgreSQL, if the records are kept there."""
    return environ.get("OVERSIX_DATABASE", "").strip()


def records_file() -> Path:
    return data_folder() / "records.sqlite"


def open_records(path: str | PathLike[str] | None = None) -> Records:
    """The records in this file, or else the usual ones. They are created or migrated if need be."""
    from oversix.exercises.records.store import Records

    if path is None and device:
        return device.open()
    if path is None and database_address():
        if not find_spec("psycopg"):
            raise RecordsError(None, "no driver")
        from oversix.exercises.records.backends.postgres import Postgres

        return Records(Postgres(database_address()))
    from oversix.exercises.records.backends.sqlite import SQLite

    return Records(SQLite(records_file() if path is None else Path(path).expanduser()))
