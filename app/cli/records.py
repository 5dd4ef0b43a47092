"""`oversix backup`, `restore` and `copy-to-postgres`: the records as a whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click

ON_POSTGRESQL = "These records are in PostgreSQL, since OVERSIX_DATABASE is set."
DUMP = 'Back them up with:\n  pg_dump --format=custom --file=oversix.dump "$OVERSIX_DATABASE"'
LOAD = (
    "Restore them into an empty database with:\n"
    '  pg_restore --no-owner --dbname="$OVERSIX_DATABASE" oversix.dump'
)


@contextmanager
def _refusing() -> Iterator[None]:
    from oversix.engine.errors import BadInput

    try:
        yield
    except BadInput as refused:
        raise click.ClickException(str(refused)) from None


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it is there already.")
def backup(file: str, replace: bool) -> None:
    """Copy all the records to FILE, even while oversix is running.

    If FILE is a folder, the copy goes in it, named by the date and time.
    """
    from oversix.exercises.records import database_address, records_file
    from oversix.exercises.records.backends.backup import back_up

    if database_address():
        raise click.ClickException(f"{ON_POSTGRESQL} {DUMP}")
    target = Path(file).expanduser()
    if file.endswith(("/", "\\")) or os.path.isdir(target):
        target /= f"oversix-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite"
    with _refusing():
        back_up(records_file(), target, replace=replace)
    click.echo(f"The records are backed up in {target}")
    click.echo(f'To bring them back, stop oversix and run: oversix restore "{target}"', err=True)


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path), required=False)
def restore(file: Path | None) -> None:
    """Put the backup FILE in the place of the records, which are set aside.

    Stop oversix first. With no FILE, this lists the backups that oversix has made by itself.
    """
    from oversix.engine.words import counted
    from oversix.exercises.records import database_address, open_records, records_file, schema
    from oversix.exercises.records.backends import restore, sqlite_file
    from oversix.exercises.records.copying import count

    if database_address():
        raise click.ClickException(f"{ON_POSTGRESQL} {LOAD}")
    if file is None:
        found = sqlite_file.backups(Path(os.path.realpath(records_file())))
        found.sort(key=lambda each: each.stat().st_mtime, reverse=True)
        lines = [f'  oversix restore "{each}"' for each in found]
        own = "oversix has made these, the newest first:" if found else "oversix has made none."
        raise click.UsageError("\n".join([f"Say which backup to restore. {own}", *lines]))
    with _refusing():
        if aside := restore.restore(file.expanduser(), records_file()):
            click.echo(f"The records that were here are set aside in {aside}")
        with open_records() as records, records.database.transaction() as db:
            learners, answers = count(db, schema.learners), count(db, schema.answers)
    click.echo(f"Restored {counted(learners, 'learner')} and {counted(answers, 'answer')}.")


@click.command("copy-to-postgres")
def copy_to_postgres() -> None:
    """Copy the SQLite records to the empty database in OVERSIX_DATABASE.

    Stop oversix first. The rows of every table are counted on both sides.
    """
    from oversix.exercises.records import database_address, open_records, records_file
    from oversix.exercises.records.backends.restore import check_stopped
    from oversix.exercises.records.copying import copy_all
    from oversix.exercises.records.refusals import explained

    path = Path(os.path.realpath(records_file()))
    if not database_address():
        raise click.ClickException("Set OVERSIX_DATABASE to the PostgreSQL database's address.")
    if not os.path.exists(path):
        raise click.ClickException(f"There are no records at {path}, so there is nothing to copy.")
    with _refusing():
        with explained(path):
            check_stopped(path)  # or later answers would be left behind
        with open_records(path) as source, open_records() as target:
            counts = copy_all(source, target)
    for table, rows in counts.items():
        click.echo(f"{rows:>10,} {table}")
    click.echo(f"The counts agree. {path} is kept, and is not used while OVERSIX_DATABASE is set.")
