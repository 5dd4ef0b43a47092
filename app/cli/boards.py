"""`oversix boards`: a file of Bridge deals as CSV."""

from __future__ import annotations

import csv
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from oversix.engine.bridge.files import Boards

COLUMNS = ("index", "dealer", "vulnerable", "deal", "contract", "declarer", "tricks", "score_ns")


@click.command()
@click.argument("file", type=click.Path(readable=False, allow_dash=True, path_type=Path))
def boards(file: Path) -> None:
    """Print the Bridge deals in FILE as CSV.

    FILE holds PBN, LIN or links to BBO's hand viewer; - is standard input. Warnings about
    faulty boards go to standard error.
    """
    found = _read(file)
    try:
        for warning in found.warnings:
            click.echo(f"Warning: {warning}", err=True)
        _print(found)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try the pipe again on exit.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())


def _read(file: Path) -> Boards:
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


def _print(found: Boards) -> None:
    from oversix.engine.bridge.files import deal_text

    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(COLUMNS)
    for board in found:
        deal = deal_text(board) if any(board.hands) else None
        contract = "Pass" if board.passed_out else board.contract
        result = contract, board.declarer, board.tricks, board.score_ns
        table.writerow((board.index, board.dealer, board.vulnerable, deal, *result))
    sys.stdout.flush()
