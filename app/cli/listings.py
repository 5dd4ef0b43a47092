"""`oversix bank` and `oversix boards`: the practice hands, or a file of Bridge deals, as CSV."""

import csv
import io
import os
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from oversix.engine.bridge.files import Boards


BANK = ("id", "game", "skill", "level", "position", "best")
BOARDS = ("index", "dealer", "vulnerable", "deal", "contract", "declarer", "tricks", "score_ns")


def _print(rows: Iterable[Iterable[object]], warnings: Iterable[str] = ()) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # not every locale has suit symbols
    try:
        for warning in warnings:
            click.echo(f"Warning: {warning}", err=True)
        csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try the pipe again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.command()
def bank() -> None:
    """List the graded practice hands as CSV."""
    from oversix.exercises.bank import entries
    from oversix.exercises.bank.listing import position_of
    from oversix.exercises.study.skills import SKILLS

    rows = (
        (entry.id, skill.game, name, entry.level, position_of(entry), entry.best)
        for name, skill in SKILLS.items()
        for entry in entries(name)
    )
    _print(chain([BANK], rows))


@click.command()
@click.argument("file", type=click.Path(readable=False, allow_dash=True, path_type=Path))
def boards(file: Path) -> None:
    """Print the Bridge deals in FILE as CSV.

    FILE holds PBN, LIN or links to BBO's hand viewer; - is standard input. Warnings about
    faulty boards go to standard error.
    """
    from oversix.engine.bridge.files import deal_text

    found = _read(file)
    rows: list[Iterable[object]] = [BOARDS]
    for board in found:
        deal = deal_text(board) if any(board.hands) else None
        contract = "Pass" if board.passed_out else board.contract
        result = contract, board.declarer, board.tricks, board.score_ns
        rows.append((board.index, board.dealer, board.vulnerable, deal, *result))
    _print(rows, found.warnings)


def _read(file: Path) -> "Boards":
    from oversix.engine import BadInput
    from oversix.engine.bridge import files

    name = click.format_filename(file)
    try:
        if name != "-":
            files.check_size(file.stat().st_size)
        with click.open_file(file, "rb") as stream:
            # A pipe has no size to check beforehand.
            return files.read(stream.read(files.MOST_BYTES + 1))
    except FileNotFoundError:
        raise click.ClickException(f"There is no file called {name}.") from None
    except OSError as problem:
        raise click.ClickException(f"{name} can't be opened: {problem.strerror}.") from None
    except BadInput as problem:
        raise click.ClickException(f"{name}: {problem}") from None
