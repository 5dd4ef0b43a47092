"""How fast files of boards load: by size, against endplay's reader, and in awkward shapes."""

import argparse
import random
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec

from oversix.engine import BadInput, bridge
from oversix.engine.bridge.files import Board, deal_text, read, write_pbn
from oversix.engine.seats import Seat

SIZES = (1_000, 10_000)
PLAYED = 1_000  # dealing and playing is slower than reading, so larger files repeat these
DEAL = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -"]\n'
# An opening, and what is repeated after it.
AWKWARD = {
    "one line of unclosed tags": (DEAL, '[Note "'),
    "unclosed comments": (DEAL, "{ "),
    "a comment left open on every board": ("", DEAL + "{ oh\n\n"),
    "an endless auction": (DEAL + '[Auction "N"]\n', "Pass "),
    "one deal repeated with #": (DEAL, '[Deal "#"]\n'),
    "endless notes and comments": (DEAL + '[Auction "N"]\n', "Pass =1= ! {so} ; on\n"),
    "LIN of endless remarks": ("md|1SAKQJT98765432|", "mb|p!|an|so|nt|on|"),
    "LIN of bare bars": ("md|1SA|", "|"),
    "a link of unclosed remarks": ("handviewer.html?s=sa&a=", "({"),
}


def seconds(reader: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    with suppress(BadInput):
        reader(text)
    return time.process_time() - start


def played(seed: int) -> Board:
    """Bid and played to the last card at random."""
    chance = random.Random(seed)
    deal = bridge.deal(seed, dealer=chance.choice("NESW"), scoring="duplicate")

    def choose(view: bridge.View) -> str:
        legal = view.legal_moves()
        return chance.choice(legal if view.play else (*legal[1:6], *["pass"] * 5))

    return Board.of(deal.play_on(choose))


def as_lin(board: Board) -> str:
    hands = deal_text(board, Seat.SOUTH)[2:].split()
    dealt = ",".join("S{}H{}D{}C{}".format(*hand.split(".")) for hand in hands)
    calls = [{"pass": "p", "X": "d", "XX": "r"}.get(call, call[:2]) for call in board.calls]
    return (
        f"pn|a,b,c,d|md|{'SWNE'.index(str(board.dealer)) + 1}{dealt}|sv|o|"
        + "".join(f"mb|{call}|" for call in calls)
        + "".join(f"pc|{card[::-1]}|" for card in board.cards)
        + "\n"
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    boards = [played(seed) for seed in range(PLAYED)]
    for size in SIZES:
        many = [replace(boards[index % PLAYED], index=index) for index in range(size)]
        for kind, text in (("pbn", write_pbn(many)), ("lin", "".join(map(as_lin, many)))):
            ours = seconds(read, text)
            if [board.score_ns for board in read(text)] != [board.score_ns for board in many]:
                raise SystemExit(f"The {kind.upper()} file was misread.")
            line = f"{size:,} boards of {kind.upper()}, {len(text) / 1e6:.1f} MB: {ours:.2f} s"
            if find_spec("endplay"):
                theirs = seconds(import_module(f"endplay.parsers.{kind}").loads, text)
                line += f"; endplay {theirs:.2f} s"
            print(line)
    for shape, (opening, piece) in AWKWARD.items():
        small, large = (seconds(read, opening + piece * (n // len(piece))) for n in (10**5, 10**6))
        print(f"{shape}: {small:.3f} s for 0.1 MB, {large:.3f} s for 1 MB")


if __name__ == "__main__":
    main()
