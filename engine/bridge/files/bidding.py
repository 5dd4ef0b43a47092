"""A record's auction, and the contract that it and the stated contract agree on."""

from functools import cache
from typing import NamedTuple

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, Bid, Contract, call_label
from oversix.engine.bridge.files.board import Hands
from oversix.engine.bridge.files.record import Record
from oversix.engine.bridge.files.spellings import (
    ALL_PASS,
    CALLS,
    CARDS,
    Outcome,
    outcome_in,
    seat_in,
)
from oversix.engine.cards import Hand
from oversix.engine.errors import IllegalMove
from oversix.engine.seats import SEATS, Seat
from oversix.engine.words import quoted

Calls = tuple[str, ...]
_IRREGULAR = {"^I": "an insufficient bid", "^S": "a call out of turn"}
_OVER = (PASS,) * 4


class Bidding(NamedTuple):
    dealer: Seat | None
    calls: Calls = ()
    outcome: Outcome | None = None  # None unless a contract or a pass-out is established
    faulty: bool = False
    mended: bool = False  # the calls begin with passes that the record leaves out


def settle_bidding(record: Record, hands: Hands) -> Bidding:
    first = record.read(seat_in, record.first_caller)
    # A table that starts in West's column has a dash for each player before the dealer.
    dashes = next((turn for turn, word in enumerate(record.calls) if word != "-"), 0)
    first = first.after(dashes) if first and record.calls else None
    dealer = record.read(seat_in, record.dealer) or first
    calls, faulty = _legal_calls(record, record.calls[dashes:])
    stated = _stated(record)
    declarer = record.read(seat_in, record.declarer) or (stated.declarer if stated else None)

    if not dealer and not (calls and (declarer or _right_of_lead(record, hands))):
        dealer = record.read(seat_in, record.usual_dealer)
    # With no dealer named, North stands in until declarer shows who it was.
    auction = Auction(dealer or Seat.NORTH, calls)
    if auction.bids and not (auction.over or faulty):
        if stated and stated.contract == auction.contract:
            auction = _passed_round(auction)
        elif not stated and record.cards:
            record.warn("The auction lacks its last passes; the play shows that it had ended.")
            auction = _passed_round(auction)

    if faulty or not auction.over:
        outcome = stated or record.read(outcome_in, record.summary)
        if outcome and outcome.contract:
            declarer = declarer or outcome.declarer or _right_of_lead(record, hands)
            outcome = outcome._replace(declarer=declarer)
        from_dealer = dealer is not None and first in (None, dealer)
        return Bidding(dealer, calls if from_dealer else (), outcome, faulty)

    if stated and stated.contract != auction.contract:
        record.warn(
            f"The contract is given as {_name(stated.contract)} but the auction ends in "
            f"{_name(auction.contract)}, so neither is taken."
        )
        return Bidding(dealer, auction.calls if dealer else (), faulty=True)
    if auction.declarer is None:
        if not stated and (record.result or record.cards):
            record.warn("Everyone passes, yet tricks are recorded, so no result is taken.")
            return Bidding(dealer, calls if dealer else (), faulty=True)
        return Bidding(dealer, calls if dealer else (), Outcome(None))

    if dealer is None:
        declarer = declarer or _right_of_lead(record, hands)
        if declarer is None:
            record.warn("No dealer is named, so there is no telling who made each call.")
            return Bidding(None, (), Outcome(auction.contract))
        dealer = SEATS[(declarer.place - auction.declarer.place) % 4]
        auction = Auction(dealer, auction.calls)
    calls, declarer = _seated(record, auction, first or dealer, declarer, hands)
    result = stated.result if stated else ""
    outcome = Outcome(auction.contract, declarer, result)
    return Bidding(dealer, calls, outcome, mended=len(calls) > len(auction.calls))


def _stated(record: Record) -> Outcome | None:
    return None if record.contract == "-" else record.read(outcome_in, record.contract)


def _name(contract: Contract | None) -> str:
    return contract.label if contract else "a pass-out"


def _passed_round(auction: Auction) -> Auction:
    while not auction.over:
        auction = auction.after(PASS)
    return auction


def _right_of_lead(record: Record, hands: Hands) -> Seat | None:
    """Declarer, as the opening lead shows."""
    lead = CARDS.get(record.cards[0]) if record.cards else None
    return next((s.right for s in SEATS if lead in (hands[s.place] or ())), None)


def _would_open(hand: Hand | None) -> bool:
    return sum(" JQKA".find(card.rank) for card in hand or () if card.rank in "JQKA") >= 14


def _seated(
    record: Record, auction: Auction, first: Seat, stated: Seat | None, hands: Hands
) -> tuple[Calls, Seat]:
    """The calls from the dealer's, and declarer. Many records leave out the opening passes."""
    assert auction.declarer
    late = (first.place - auction.dealer.place) % 4
    by_auction = auction.declarer.after(late)
    declarer = stated or by_auction
    missing = (declarer.place - auction.declarer.place) % 4
    if not (missing or late):
        return auction.calls, declarer

    if declarer is by_auction:
        fault = f"{auction.dealer.label} deals but the auction starts with {first.label}"
    else:
        fault = f"The auction makes {by_auction.label} declarer but {declarer.label} is named"
    opening = auction.calls.index(auction.bids[0][1])
    if not missing:
        record.warn(f"{fault}; the calls are taken to start with the dealer.")
        return auction.calls, declarer
    passers = (hands[auction.dealer.after(turn).place] for turn in range(missing))
    # Passes that hand the opening to the other side, from a player who had one, are a bad guess.
    believable = not (opening or (missing % 2 and any(map(_would_open, passers))))
    if opening + missing < 4 and (missing == late or believable):
        record.warn(f"{fault}; opening passes are taken to be missing.")
        return (PASS,) * missing + auction.calls, declarer
    record.warn(f"{fault}; {declarer.label} is taken as declarer and the calls are left out.")
    return (), declarer


def _legal_calls(record: Record, words: list[str]) -> tuple[Calls, bool]:
    """The calls up to any fault, and whether there is one."""
    calls: list[str] = []
    recent: Calls = ()
    for word in words:
        call = CALLS.get(word)
        if recent == _OVER and call in (PASS, ALL_PASS):
            if call == PASS:
                record.warn("The auction has more passes than it needs.")
        elif call == ALL_PASS:
            while recent != _OVER:
                calls.append(PASS)
                recent = _after(recent, PASS)
        elif call:
            try:
                recent = _after(recent, call)
            except IllegalMove as problem:
                why = str(problem).partition(". ")[0].rstrip(".")
                record.warn(f"Call {len(calls) + 1}, {call_label(call)}, is not legal. {why}.")
                return tuple(calls), True
            calls.append(call)
        elif recent == _OVER or word in ("*", "+", "-"):
            break
        else:
            what = _IRREGULAR.get(word, f"{quoted(word)}, which I can't read")
            record.warn(f"The auction is followed only as far as {what}.")
            return tuple(calls), True
    return tuple(calls), False


@cache
def _after(recent: Calls, call: str) -> Calls:
    """The calls since the last bid. Nothing earlier bears on legality, so rulings can be kept."""
    auction = Auction(Seat.NORTH, recent).after(call)
    if auction.over:
        return _OVER
    return (call,) if isinstance(call, Bid) else auction.calls
