"""Looking after the SQLite records for as long as oversix runs."""

import os
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from oversix.engine.errors import BadInput
from oversix.exercises.records import RecordsError, database_address, records_file
from oversix.exercises.records.backends import sqlite_file, sqlite_log
from oversix.exercises.records.backends.backup import back_up_daily
from oversix.exercises.records.refusals import RESTORE, STOPS_THE_START, explained

FOLD_EVERY, BACK_UP_EVERY = 60.0, 3600.0  # seconds


def tidy(path: Path, *, last: bool = False) -> None:
    """Afterwards the file alone holds everything, and a recent backup does too."""
    with explained(path):
        if not sqlite_file.examine(path):
            return
        if last:
            with closing(sqlite_file.writer(path)) as connection:
                if not sqlite_log.empty(connection):
                    raise RecordsError(path, "locked")
        else:
            sqlite_log.fold(path)
        back_up_daily(path, older_than=0 if last else BACK_UP_EVERY)


@contextmanager
def upkeep() -> Iterator[None]:
    if database_address():
        yield
        return
    path, stop, said = Path(os.path.realpath(records_file())), threading.Event(), set()
    try:
        with explained(path):
            if not sqlite_file.examine(path) and sqlite_file.backups(path):
                click.echo(f"There is no {path}, so the records start afresh. {RESTORE}", err=True)
    except RecordsError as trouble:
        if trouble.cause in STOPS_THE_START:
            raise click.ClickException(str(trouble)) from None
        said.add(str(trouble))  # by whoever opens the records

    def once(last: bool) -> None:
        try:
            tidy(path, last=last)
        except BadInput as trouble:
            if str(trouble) not in said:
                said.add(str(trouble))
                click.echo(trouble, err=True)

    def keep_up() -> None:
        while not stop.wait(FOLD_EVERY):
            once(last=False)

    thread = threading.Thread(target=keep_up, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        once(last=True)
