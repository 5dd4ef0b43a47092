"""From what a record says to what it establishes."""

from functools import partial

from oversix.engine.bridge.calls import Contract
from oversix.engine.bridge.files.bidding import settle_bidding
from oversix.engine.bridge.files.board import Board, Hands, north_south_score
from oversix.engine.bridge.files.hands import read_hands
from oversix.engine.bridge.files.playing import settle_play
from oversix.engine.bridge.files.record import Record
from oversix.engine.bridge.files.remarks import with_remarks
from oversix.engine.bridge.files.spellings import (
    Outcome,
    outcome_in,
    scores_in,
    tricks_in,
    vulnerable_in,
)
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import PACK, Card
from oversix.engine.errors import BadInput
from oversix.engine.seats import Seat
from oversix.engine.words import counted, figure, quoted


def settle(record: Record, index: int) -> Board:
    """Faults are added to the record's. BadInput if they leave nothing worth keeping."""
    if record.refusal:
        raise BadInput(record.refusal)
    hands = read_hands(record) if record.deal else (None,) * 4
    vulnerable = record.read(vulnerable_in, record.vulnerable)
    dealer, calls, outcome, faulty, mended = settle_bidding(record, hands)
    if not any(hands):
        if not (outcome or calls):
            raise BadInput("It has no hands.")
        record.warn("It has no hands.")

    contract, declarer, result = outcome or Outcome(None)
    cards: tuple[Card, ...] = ()
    tricks = points = None
    if contract:
        cards, tricks = _play(record, hands, contract, declarer, result)
        points = north_south_score(contract, declarer, tricks, vulnerable)
        if declarer is None:
            record.warn("No declarer is named.")
        elif tricks is not None and vulnerable is None:
            record.warn("It can't be scored without knowing who is vulnerable.")
    elif outcome:
        points = 0
        if record.cards and record.cards[0] not in "*-":
            record.warn("It is passed out, yet cards are played.")
    if declarer and points is not None:
        points = _checked_score(record, points, declarer, faulty)
    if outcome:
        _check_summary(record, contract, declarer, tricks)
    board = Board(
        index=index,
        number=record.number or None,
        dealer=dealer,
        vulnerable=vulnerable,
        hands=hands,
        calls=calls,
        cards=cards,
        contract=contract,
        declarer=declarer,
        tricks=tricks,
        passed_out=outcome is not None and contract is None,
        score_ns=points,
        passes_supplied=mended,
        event=record.event,
        site=record.site,
        date=record.date,
        players=record.players,
    )
    return with_remarks(board, record) if record.notes or record.comments else board


def _play(
    record: Record, hands: Hands, contract: Contract, declarer: Seat | None, result: str
) -> tuple[tuple[Card, ...], int | None]:
    read_tricks = partial(tricks_in, contract=contract, declarer=declarer)
    # After a plus sign the play is to go on, and the result counts only the tricks so far.
    result = "" if "+" in record.cards or record.result == "-" else record.result or result
    tricks = record.read(read_tricks, result)
    cards, won = settle_play(record, hands, contract, declarer) if declarer else ((), 0)
    to_come = HAND_SIZE - len(cards) // 4
    if tricks is None and len(cards) == len(PACK):
        return cards, won
    listed = None if result else record.read(outcome_in, record.summary)
    if listed and (listed.contract, listed.declarer) == (contract, declarer):
        tricks = record.read(read_tricks, listed.result)
    # A caret marks a result that is known to differ from the play.
    if tricks is not None and not won <= tricks <= won + to_come and not result.startswith("^"):
        rest = f" with {to_come} to play" if to_come else ""
        record.warn(
            f"The result is {counted(tricks, 'trick')} but the cards give declarer {won}{rest}; "
            "the result is kept."
        )
    return cards, tricks


def _checked_score(record: Record, points: int, declarer: Seat, faulty: bool) -> int | None:
    recorded = scores_in(record.score, declarer) if record.score else set()
    if not recorded or points in recorded:
        return points
    fault = (
        f"The score is given as {quoted(record.score)} but the result is worth "
        f"{figure(points, signed=True)} to North–South"
    )
    if faulty:
        record.warn(f"{fault}. The auction does not bear out the contract either, so no score.")
        return None
    record.warn(f"{fault}, which is kept.")
    return points


def _check_summary(
    record: Record, contract: Contract | None, declarer: Seat | None, tricks: int | None
) -> None:
    if not (listed := record.read(outcome_in, record.summary)):
        return
    agrees = listed.contract == contract and listed.declarer in (None, declarer)
    if agrees and contract and listed.result:
        read_tricks = partial(tricks_in, contract=contract, declarer=declarer)
        agrees = record.read(read_tricks, listed.result) == tricks
    if not agrees:
        record.warn(
            f"The list of results has {quoted(record.summary)}, which differs from the "
            "board's own record; that record is kept."
        )
