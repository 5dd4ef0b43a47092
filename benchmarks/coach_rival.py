"""The Bid Whist players of another checkout, so that two versions can meet at one table.

That checkout's own Python runs this file, which therefore uses only released names.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from oversix.engine import coach, whist


class Players(Protocol):
    def __call__(self, level: str, seed: str, dealer: str, moves: list[str]) -> str:
        """The next move of that level of player, in the deal of that seed."""


def ours(level: str, seed: str, dealer: str, moves: list[str]) -> str:
    deal = _after(seed, dealer, tuple(moves))
    assert deal.actor
    return str(coach.player(level, seed=1).choose(deal.view(deal.actor)))


@lru_cache(maxsize=256)
def _after(seed: str, dealer: str, moves: tuple[str, ...]) -> whist.Deal:
    if not moves:
        return whist.deal(seed=seed, dealer=dealer)
    return _after(seed, dealer, moves[:-1]).apply(moves[-1])


@contextmanager
def players_of(checkout: Path) -> Iterator[Players]:
    python = checkout / ".venv" / "bin" / "python"
    if not python.is_file():
        sys.exit(f"There is no {python}. Run `uv sync` in that checkout first.")
    # Isolated, so that neither this folder nor PYTHONPATH can lend it our own code.
    with subprocess.Popen(
        [python, "-IB", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        def theirs(level: str, seed: str, dealer: str, moves: list[str]) -> str:
            assert process.stdout
            print(json.dumps([level, seed, dealer, moves]), file=process.stdin, flush=True)
            move: str = process.stdout.readline().strip()
            return move or sys.exit(f"The players of {checkout} have stopped.")

        yield theirs


if __name__ == "__main__":
    for line in sys.stdin:
        print(ours(*json.loads(line)), flush=True)
