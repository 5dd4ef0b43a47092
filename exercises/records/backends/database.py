"""What a store may ask of the database, whichever kind it is."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.refusals import RecordsError, Refused


class Database(ABC):
    """One connection, at which threads take turns."""

    path: Path | None  # of the file, if there is one
    _moment: tuple[int, sa.Connection] | None = None  # and the thread that it belongs to

    def transaction(self, *, write: bool = False) -> AbstractContextManager[sa.Connection]:
        """A reader sees one moment. Writers go one at a time, whichever process they are in."""
        moment = self._moment
        if moment and moment[0] == threading.get_ident():
            assert not write, "Nothing can be written in a moment."
            return nullcontext(moment[1])
        return self._begin(write=write)

    @contextmanager
    def moment(self) -> Iterator[None]:
        """Every read inside shares one transaction, which costs far less than one each."""
        with self.transaction() as db:
            outer, self._moment = self._moment, (threading.get_ident(), db)
            try:
                yield
            finally:
                self._moment = outer

    @abstractmethod
    def _begin(self, *, write: bool) -> AbstractContextManager[sa.Connection]: ...

    @abstractmethod
    def scrub(self, learner_ids: list[str]) -> None:
        """Clears what is left of a deleted learner."""

    @abstractmethod
    def close(self) -> None: ...

    def rows(self, query: sa.Executable) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        with self.transaction() as db:
            return db.execute(query).all()

    def write(self, statement: sa.Executable) -> None:
        with self.transaction(write=True) as db:
            db.execute(statement)

    def _version(self, connection: sa.Connection) -> str:
        found = connection.exec_driver_sql(f"SELECT version_num FROM {schema.VERSION_TABLE}")
        return check_version(self.path, list(found.scalars()))

    @contextmanager
    def _checked(self, connection: sa.Connection) -> Iterator[None]:
        self._version(connection)  # a newer oversix may have migrated since we opened it
        try:
            yield
        except (RecordsError, Refused):
            raise
        except (ValueError, TypeError) as error:
            # Arguments are checked beforehand, so this is a stored value that makes no sense.
            raise RecordsError(self.path, "damaged") from error


def check_version(path: Path | None, versions: list[object]) -> str:
    """The one row of the version table, if it is a version that we know."""
    match versions:
        case [str(version)] if version.isdecimal():
            if int(version) > int(schema.VERSION):
                raise RecordsError(path, "newer")
            if int(version) > 0 and len(version) == len(schema.VERSION):
                return version
    raise RecordsError(path, "damaged")
