"""The record of an auction, and both bidding boxes."""

from collections.abc import Collection, Mapping

import htpy as h

from oversix.engine.bridge.auction import Auction as BridgeAuction
from oversix.engine.seats import SEATS, Seat
from oversix.engine.whist.auction import Auction as WhistAuction
from oversix.widgets.controls import confirm, felt, pad
from oversix.widgets.felt.seat_view import SeatDisplay
from oversix.widgets.games import LOOKS

Auction = WhistAuction | BridgeAuction


def call_label(auction: Auction, call: str) -> str:
    return LOOKS[auction.game].call_label(call)


def role(seat: Seat, you: Seat | None) -> str:
    return "you" if seat is you else "partner" if you and seat is you.partner else ""


def name_of(seat: Seat, names: Mapping[Seat, str] | None) -> str:
    return (names or {}).get(seat, seat.label)


def record(
    auction: Auction,
    you: Seat | None = None,
    marked: Collection[int] = (),
    names: Mapping[Seat, str] | None = None,
) -> h.Element:
    """The calls under their seats, starting from whoever spoke first."""
    first = auction.record[0][0] if auction.calls else auction.turn
    assert first
    cells = [call_label(auction, call) for call in auction.calls] + ([] if auction.over else ["?"])
    cells += [""] * (-len(cells) % len(SEATS))

    def seat_heading(seat: Seat) -> h.Element:
        where = role(seat, you) or (seat.label if seat in (names or ()) else "")
        notes = filter(None, (where, "dealer" if seat is auction.dealer else ""))
        return h.th(scope="col")[h.bdi[name_of(seat, names)], h.small[", ".join(notes)]]

    head = h.thead[h.tr[[seat_heading(first.after(turn)) for turn in range(4)]]]
    calls = [h.td(class_={"o6-marked": n in marked})[cell] for n, cell in enumerate(cells)]
    body = h.tbody[[h.tr[calls[at : at + 4]] for at in range(0, len(calls), 4)]]
    return h.table(".o6-record", aria_label="The auction", data_key="record")[head, body]


def bidding_box(auction: Auction, act: str, *, show_legal: bool = True) -> h.Node:
    """Calls that are not allowed are greyed, unless finding them is the question."""
    legal = auction.legal_calls()

    def key(call: str, text: str = "", name: str = "") -> h.Element:
        label = call_label(auction, call)
        return h.button(
            ".o6-call",
            type="button",
            value=call,
            aria_label=name or label,
            aria_disabled="true" if show_legal and call not in legal else None,
            data_act=act,
            data_key=call,
            data_careful=f"Bid {label}" if call[0].isdigit() else f"Yes, {label.lower()}",
        )[text or label]

    rows = LOOKS[auction.game].bidding_rows(auction, key)
    box = h.div(".o6-calls", role="group", aria_label="Bidding box", data_rove=True, data_key="box")
    return [box[rows], confirm("Tap your call")]


class AuctionRecord(SeatDisplay):
    """The calls so far: `AuctionRecord(deal)`."""

    def draw(self) -> h.Node:
        return felt(record(self._view.auction, self._view.seat))

    def describe(self) -> str:
        return f"Auction: {self._view.auction}"


class BiddingBox(AuctionRecord):
    """The auction and the calls of either game; reports the call chosen."""

    def draw(self) -> h.Node:
        auction, seat = self._view.auction, self._view.seat
        box = bidding_box(auction, "move") if auction.turn is seat else None
        return [felt(record(auction, seat), box), pad(self.refusal())]
