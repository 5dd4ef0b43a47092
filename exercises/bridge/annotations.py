"""What a file's author says about a board: its heading, notes, commentary and lesson pages."""

import re
from collections.abc import Sequence
from textwrap import dedent

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import call_label
from oversix.engine.bridge.files import Board
from oversix.engine.bridge.files.commentary import Page, readable
from oversix.engine.bridge.files.lessons.puzzles import pupils_seat
from oversix.engine.cards import Card
from oversix.engine.seats import SEATS, Seat
from oversix.engine.words import sentence
from oversix.widgets.controls import aside, felt, more
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.table import bar, layout

LONGEST_SHOWN, NOTES_SHOWN = 20_000, 100
_WRAPPED = re.compile(r"(?<=[^\n]{40})\n")  # by the author's editor, for a wider page than a phone
_COLUMNS = re.compile(r"^ {8}|\S {4}", re.MULTILINE)


def prose(text: str) -> h.Node:
    """Text that is already `readable`. A diagram keeps its columns."""
    if len(text) > LONGEST_SHOWN:
        text = text[:LONGEST_SHOWN] + "…\n\nThe rest is in the file."
    parts = [
        h.div(".o6-columns-kept", tabindex="0")[dedent(part)]
        if "\n" in part and len(_COLUMNS.findall(part)) > 1
        else h.p[_WRAPPED.sub(" ", part).strip()]
        for part in text.split("\n\n")
        if part
    ]
    return h.div(".o6-authors.o6-plain")[parts] if parts else None


def occasion(board: Board) -> h.Node:
    """The event and the players, as far as the file names them."""
    seated = zip(SEATS, board.players, strict=True)
    lines = [
        " · ".join(filter(None, map(readable, (board.event, board.site, board.date)))),
        ", ".join(f"{seat.label}: {name}" for seat, name in seated if name),
    ]
    return prose("\n\n".join(filter(None, lines)))


def note_on(board: Board, made: int) -> str:
    return " ".join(readable(text) for after, text in board.notes if after == made)


def notes_so_far(board: Board, made: int) -> h.Node:
    """One that belongs to no move waits for the last."""
    lines, calls = [], len(board.moves) - len(board.cards)
    for after, text in board.notes[:NOTES_SHOWN]:
        if after is None and made == len(board.moves):
            lines.append(readable(text))
        elif after and after <= min(made, calls):
            seat = (board.dealer or Seat.NORTH).after(after - 1)
            lines.append(f"{seat.label}, {call_label(board.moves[after - 1])}: {readable(text)}")
        elif after and after <= made:
            lines.append(f"The {Card(board.moves[after - 1]).label}: {readable(text)}")
    return more("Alerts and notes", prose("\n\n".join(lines))) if lines else None


def noted_calls(board: Board, made: int) -> list[int]:
    return [after - 1 for after, _ in board.notes if after and after <= made]


def calls_shown(board: Board, pages: Sequence[Page], at: int) -> int:
    """How far the auction may be seen on a page: up to the next call that the pupil is asked."""
    pupil = pupils_seat(board, pages)
    calls, shown = Auction(board.dealer or Seat.NORTH, board.calls).record, 0
    for number, page in enumerate(pages):
        if page.call:
            later = [turn for turn in range(shown, len(calls)) if calls[turn][1] == page.call]
            turn = min(later, key=lambda turn: calls[turn][0] is not pupil, default=None)
            if number >= at:
                return shown if turn is None else turn
            shown = shown if turn is None else turn + 1
    return len(calls)


def lesson_table(board: Board, start: bridge.Deal, pages: Sequence[Page], at: int) -> h.Node:
    """Only the hands and calls that the author has shown by this page."""
    made = calls_shown(board, pages, at)
    asked = any(page.call for page in pages[at:])
    contract = None
    if board.contract and board.declarer and not asked:
        contract = f"{board.contract.label} by {board.declarer.label}"
    auction = start.after(board.calls[:made]).auction
    return felt(
        bar(sentence(start.vulnerable.label), contract),
        record(auction, marked=noted_calls(board, made)) if board.calls else None,
        layout({seat: start.hand(seat) for seat in pages[at].seats}, None),
    )


def lesson_text(pages: Sequence[Page], at: int) -> h.Node:
    answer = pages[at - 1].call if at else None
    said = aside(f"The author's call: {call_label(answer)}.") if answer else None
    return [said, prose(pages[at].text)]
