"""Writing boards as PBN 2.1, in its export format."""

from collections.abc import Iterable, Iterator

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.files.board import Board
from oversix.engine.bridge.files.playing import winning_turn
from oversix.engine.cards import Hand
from oversix.engine.seats import Seat


def write_pbn(boards: Iterable[Board]) -> str:
    """The boards as the text of a PBN file."""
    return "% PBN 2.1\n% EXPORT\n" + "".join("\n".join(_lines(board)) + "\n\n" for board in boards)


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
        **dict.fromkeys(("Event", "Site", "Date"), "?"),
        # The standard wants a whole number here, and other readers insist.
        "Board": number if number.isascii() and number.isdigit() else board.index + 1,
        **dict.fromkeys(("West", "North", "East", "South"), "?"),
        "Dealer": board.dealer or "",
        "Vulnerable": board.vulnerable or "",
        "Deal": deal_text(board, board.dealer or Seat.NORTH),
        "Scoring": "?",
        "Declarer": board.declarer or unknown,
        "Contract": "Pass" if board.passed_out else board.contract or "?",
        "Result": unknown if board.tricks is None else board.tricks,
    }
    if board.score_ns is not None:
        tags["Score"] = f"NS {board.score_ns}"
    yield from (f'[{name} "{value}"]' for name, value in tags.items())
    yield from _auction(board)
    yield from _play(board)


def _auction(board: Board) -> Iterator[str]:
    if not board.dealer or board.auction_supplied:
        return
    calls = ["Pass" if call == PASS else call for call in board.calls]
    over = Auction(board.dealer, board.calls).over
    if over and not (board.contract or board.passed_out):
        # It was contradicted, and written alone it would pass for the truth.
        calls, over = [], False
    # Written even with no calls, since endplay then takes the dealer from nowhere else.
    yield f'[Auction "{board.dealer}"]'
    yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
    if not over:
        yield "*"


def _play(board: Board) -> Iterator[str]:
    if not (board.cards and board.contract and board.declarer):
        return
    yield f'[Play "{board.declarer.left}"]'
    leader = 0  # as a column: each stays with one seat
    for start in range(0, len(board.cards), 4):
        trick = board.cards[start : start + 4]
        row = ["-"] * 4
        for turn, card in enumerate(trick):
            row[(leader + turn) % 4] = card[::-1]
        yield " ".join(row)
        leader += winning_turn(board.contract.bid.trump, trick)
    if len(board.cards) < 52:
        yield "*"
