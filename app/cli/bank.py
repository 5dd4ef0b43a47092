"""`oversix bank`: the practice hands as CSV."""

import csv
import io
import os
import sys

import click

COLUMNS = ("id", "game", "skill", "level", "position", "best")


@click.command()
def bank() -> None:
    """List the graded practice hands as CSV."""
    from oversix.exercises.bank import entries
    from oversix.exercises.bank.listing import position_of
    from oversix.exercises.study.skills import SKILLS

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # not every locale has suit symbols
    table = csv.writer(sys.stdout, lineterminator="\n")
    try:
        table.writerow(COLUMNS)
        for name, skill in SKILLS.items():
            for entry in entries(name):
                table.writerow(
                    (entry.id, skill.game, name, entry.level, position_of(entry), entry.best)
                )
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try the pipe again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
