"""Writing boards as PBN 2.1, in its export format."""

import re
from collections.abc import Iterable, Iterator

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.files.board import Board
from oversix.engine.bridge.files.formats.pbn_tags import CUES
from oversix.engine.bridge.files.playing import winning_turn
from oversix.engine.cards import Hand
from oversix.engine.seats import Seat

_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
# Braces cannot be escaped, and readers take some lines for tags even between them.
_UNSAFE_IN_BRACES = re.compile(r'[{}]|^%|\[\w+ "', re.MULTILINE)


def write_pbn(boards: Iterable[Board]) -> str:
    """The text of a PBN file. Its lines end in CR LF: save it as UTF-8, with `newline=""`."""
    text = _HEADER + "".join("\n".join(_lines(board)) + "\n\n" for board in boards)
    return text.replace("\r\n", "\n").replace("\n", "\r\n")


def deal_text(board: Board, first: Seat = Seat.NORTH) -> str:
    """The hands as PBN has them, with a dash for one not known: N:AKQ.J2.T987.6543 - …"""
    hands = board.hands[first.place :] + board.hands[: first.place]
    return f"{first}:{' '.join(map(_hand_text, hands))}"


def _hand_text(hand: Hand | None) -> str:
    if hand is None:
        return "-"
    return ".".join("".join([card[0] for card in hand if card[1] == suit]) for suit in "SHDC")


def _lines(board: Board) -> Iterator[str]:
    number = board.number or ""
    unknown = "" if board.passed_out else "?"
    tags = {
        "Event": _string(board.event),
        "Site": _string(board.site),
        "Date": _string(board.date),
        # The standard wants a whole number here, and other readers insist.
        "Board": number if number.isascii() and number.isdigit() else board.index + 1,
        **{seat.label: _string(board.players[seat.place]) for seat in map(Seat, "WNES")},
        "Dealer": board.dealer or "",
        "Vulnerable": board.vulnerable or "",
        "Deal": deal_text(board, board.dealer or Seat.NORTH),
        "Scoring": "?",
        "Declarer": board.declarer or unknown,
        "Contract": "Pass" if board.passed_out else board.contract or "?",
        "Result": unknown if board.tricks is None else board.tricks,
    }
    passages = board.passages
    if any(passages):
        # The standard lets comments stand among the calls and cards, but endplay stops at one.
        tags[CUES] = " ".join(map(str, passages))
    yield from (f'[{name} "{value}"]' for name, value in tags.items())
    yield from _comments(passages.values())
    if board.score_ns is not None:
        yield f'[Score "NS {board.score_ns}"]'
    notes = _Notes(board)
    yield from _auction(board, notes)
    yield from _play(board, notes)
    yield from notes.rest()


def _string(text: str) -> str:
    """Backslashes are doubled only where they must be, since one also marks a suit."""
    return re.sub(r'"|\\(?=["\\]|$)', r"\\\g<0>", " ".join(text.splitlines())) or "?"


def _comments(texts: Iterable[str]) -> Iterator[str]:
    in_lines = False
    for text in texts:
        if not _UNSAFE_IN_BRACES.search(text):
            in_lines = False
            yield f"{{{text}}}"
            continue
        if in_lines:
            yield "{}"  # or the two would run together
        in_lines = True
        yield from (f"; {line}" for line in text.split("\n"))


class _Notes:
    """Each is numbered when it is first referred to, and listed after that section."""

    def __init__(self, board: Board) -> None:
        self._waiting: dict[int | None, list[str]] = {}
        for after, text in board.notes:
            self._waiting.setdefault(after, []).append(text)
        self._numbers: dict[str, int] = {}
        self._listed = 0

    def beside(self, word: str, made: int | None) -> str:
        """A move as it is written, when it is the last of so many."""
        for text in self._waiting.pop(made, ()):
            word += f" ={self._numbers.setdefault(text, self._listed + len(self._numbers) + 1)}="
        return word

    def tags(self) -> list[str]:
        numbers, self._numbers = self._numbers, {}
        self._listed += len(numbers)
        return [f'[Note "{number}:{_string(text)}"]' for text, number in numbers.items()]

    def rest(self) -> list[str]:
        """Those that belong to no move that is written."""
        for made in list(self._waiting):
            self.beside("", made)
        return self.tags()


def _auction(board: Board, notes: _Notes) -> Iterator[str]:
    if not board.dealer or board.auction_supplied:
        return
    calls = ["Pass" if call == PASS else call for call in board.calls]
    over = Auction(board.dealer, board.calls).over
    if over and not (board.contract or board.passed_out):
        # It was contradicted, and written alone it would pass for the truth.
        calls, over = [], False
    # Written even with no calls, since endplay then takes the dealer from nowhere else.
    yield f'[Auction "{board.dealer}"]'
    calls = [notes.beside(call, made) for made, call in enumerate(calls, 1)]
    yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
    if not over:
        yield "*"
    yield from notes.tags()


def _play(board: Board, notes: _Notes) -> Iterator[str]:
    if not (board.cards and board.contract and board.declarer):
        return
    yield f'[Play "{board.declarer.left}"]'
    calls = len(board.moves) - len(board.cards)
    leader = 0  # as a column: each stays with one seat
    for start in range(0, len(board.cards), 4):
        trick = board.cards[start : start + 4]
        row = ["-"] * 4
        for turn, card in enumerate(trick):
            row[(leader + turn) % 4] = notes.beside(card[::-1], calls + start + turn + 1)
        yield " ".join(row)
        leader += winning_turn(board.contract.bid.trump, trick)
    if len(board.cards) < 52:
        yield "*"
    yield from notes.tags()
