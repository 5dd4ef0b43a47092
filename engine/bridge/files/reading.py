"""The way in: bytes to text, text to records by whichever format it is in, records to boards."""

import re
from collections.abc import Iterator

from oversix.engine.bridge.files.board import Board, Boards
from oversix.engine.bridge.files.characters import plain, visible
from oversix.engine.bridge.files.formats.lin import lin_records
from oversix.engine.bridge.files.formats.links import LINK, link_records, unescaped
from oversix.engine.bridge.files.formats.pbn import pbn_records
from oversix.engine.bridge.files.record import Record
from oversix.engine.bridge.files.settling import settle
from oversix.engine.decoding import decode
from oversix.engine.errors import BadInput

MOST_BYTES = 20 * 1024 * 1024
# No real file comes near these, but 20 MB can hold millions of scraps that pass for boards.
MOST_BOARDS, MOST_LEFT_OUT = 400_000, 20_000

_LEFT_OUT = " The board is left out."
_PBN = re.compile(r"\[\s*+(?:(?:deal|auction|contract)\s*+\"|deal\s[ ']*+[nesw]:)", re.IGNORECASE)
_LIN = re.compile(r"\bm[db]\s*+\|", re.IGNORECASE)
# A board has each of these once at most, so too many boards can be refused unread.
_ONE_A_BOARD = (
    *(b"[deal ", b'[deal"', b"[board", b"[auction", b"[contract"),
    *(b"md|", b"md%7c", b"qx|", b"handviewer"),
)


def read(source: bytes | str) -> Boards:
    """The boards in PBN, LIN or hand-viewer links. BadInput if not one can be read."""
    boards: list[Board] = []
    warnings: list[str] = []
    for index, record in enumerate(_records(_text(source))):
        try:
            boards.append(settle(record, index))
        except BadInput as problem:
            record.warn(f"{problem}{_LEFT_OUT}")
        warnings += [f"{_name(record, index)}: {fault}" for fault in record.faults]
        if index + 1 - len(boards) > MOST_LEFT_OUT:
            raise BadInput(f"More than {MOST_LEFT_OUT:,} boards can't be read. {warnings[0]}")
        _check_count(len(boards))
    if not boards and warnings:
        raise BadInput(f"No board could be read. {warnings[0].removesuffix(_LEFT_OUT)}")
    if not boards:
        raise BadInput(
            "I found no Bridge deals in that: it needs to be a PBN file, a LIN file or a "
            "full link to BBO's hand viewer."
        )
    return Boards(tuple(boards), tuple(warnings))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(
            f"That is more than {MOST_BYTES >> 20} MB, too big to read: split it into parts."
        )


def _check_count(boards: int) -> None:
    if boards > MOST_BOARDS:
        raise BadInput(f"That is more than {MOST_BOARDS:,} boards: split it into parts.")


def _text(source: bytes | str) -> str:
    check_size(len(source))
    if isinstance(source, str):
        source = source.encode(errors="replace")
        check_size(len(source))
    # PBN's own code page is Latin-1. Another would alter only names and comments.
    text, _ = decode(source, otherwise="cp1252")
    text = visible(text)
    if not text.strip():
        raise BadInput("That is empty, so there are no boards to read.")
    return text


def _records(written: str) -> Iterator[Record]:
    text = plain(written)
    _check_count(max(map(text.encode().lower().count, _ONE_A_BOARD)))
    if _PBN.search(text):
        return pbn_records(written)
    # Links hold LIN, and the chat in LIN holds links: what counts is which comes first.
    lin = _LIN.search(text)
    link = LINK.search(text, 0, lin.end() if lin else len(text))
    if link and not _in_chat(text, link.start()):
        return link_records(written)
    return lin_records(written if lin else unescaped(written))


def _in_chat(text: str, position: int) -> bool:
    bar = text.rfind("|", 0, position)
    return bar >= 2 and text[bar - 2 : bar].lower() in ("nt", "at")


def _name(record: Record, index: int) -> str:
    """Two tables' records share a number, so the place in the file is given too."""
    return f"Board {record.number[:40] or index + 1} (index {index})"
