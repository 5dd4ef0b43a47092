"""A record's notes and comments, moved from its words to the moves that were established."""

from collections.abc import Callable
from dataclasses import replace

from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.files.board import BETWEEN_PASSAGES, Board, Note
from oversix.engine.bridge.files.commentary import trimmed
from oversix.engine.bridge.files.record import Record, Remark
from oversix.engine.bridge.files.spellings import ALL_PASS, CALLS, CARDS


def with_remarks(board: Board, record: Record) -> Board:
    place = _placer(board, record)
    notes = []
    for remark in record.notes:
        made, exact = place(remark)
        notes.append(Note(made if exact else None, remark.text))
    notes.sort(key=lambda note: (note.after is None, note.after or 0))

    passages: dict[int, list[str]] = {}
    for remark in record.comments:
        if text := trimmed(remark.text):
            passages.setdefault(place(remark)[0], []).append(text)
    texts = {made: BETWEEN_PASSAGES.join(passages[made]) for made in sorted(passages)}
    cues, start = [], 0
    for made, text in texts.items():
        cues.append((made, start))
        start += len(text) + len(BETWEEN_PASSAGES)
    commentary = BETWEEN_PASSAGES.join(texts.values())
    return replace(board, notes=tuple(notes), commentary=commentary, cues=tuple(cues))


def _placer(board: Board, record: Record) -> Callable[[Remark], tuple[int, bool]]:
    """How many moves come before a remark, and whether the last is the one that it is about."""
    supplied = board.auction_supplied
    calls = 0 if supplied else len(board.calls)
    moves = len(board.moves) if supplied else calls + len(board.cards)
    start = moves - len(board.cards) if board.cards else calls
    # Words may open with dashes, and lack passes that have been put back.
    spoken = [CALLS.get(word) for word in record.calls]
    written = next((n for n, call in enumerate(spoken) if call not in (None, PASS)), None)
    made = next((n for n, call in enumerate(board.calls) if call != PASS), None)
    shift = 0 if made is None or written is None else made - written

    def place(remark: Remark) -> tuple[int, bool]:
        if remark.moves is not None:
            return min(remark.moves, moves), False
        if remark.cards:
            card = CARDS.get("".join(record.cards[remark.cards - 1 : remark.cards]))
            if card in board.cards:
                return start + board.cards.index(card) + 1, True
            return start + len(board.cards), False
        if remark.cards == 0:
            return start, False
        if not remark.calls:
            return 0, False
        if ALL_PASS in spoken[remark.calls - 1 : remark.calls]:
            return calls, calls > 0
        count = remark.calls + shift
        return min(max(count, 0), calls), 0 < count <= calls

    return place
