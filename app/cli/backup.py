"""`oversix backup`: a copy of the records, safe to take in the middle of a lesson."""

import os
from datetime import datetime
from pathlib import Path

import click

ON_POSTGRESQL = (
    "These records are in PostgreSQL, since OVERSIX_DATABASE is set. Back them up with:\n"
    '  pg_dump --format=custom --file=oversix.dump "$OVERSIX_DATABASE"'
)


@click.command()
@click.argument("file", type=click.Path(readable=False))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it is there already.")
def backup(file: str, replace: bool) -> None:
    """Copy all the records to FILE, even while oversix is running.

    If FILE is a folder, the copy goes in it, named by the date and time.
    """
    from oversix.engine.errors import BadInput
    from oversix.exercises.records import database_address, records_file
    from oversix.exercises.records.backends.backup import back_up

    if database_address():
        raise click.ClickException(ON_POSTGRESQL)
    source, target = records_file(), Path(file).expanduser()
    if file.endswith(("/", "\\")) or os.path.isdir(target):
        target /= f"oversix-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite"
    try:
        back_up(source, target, replace=replace)
    except BadInput as refused:
        raise click.ClickException(str(refused)) from None
    click.echo(f"The records are backed up in {target}")
    click.echo(
        f"To restore them: stop oversix, move every file whose name starts with {source.name} out "
        f"of {source.parent}, and put a copy of the backup there as {source.name}.",
        err=True,
    )
