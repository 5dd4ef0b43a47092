"""The record of an auction, and both bidding boxes."""

from collections.abc import Collection, Mapping

import htpy as h

from oversix.engine.bridge import calls as bridge_calls
from oversix.engine.bridge.auction import Auction as BridgeAuction
from oversix.engine.seats import SEATS, Seat
from oversix.engine.whist import bids as whist_bids
from oversix.engine.whist.auction import Auction as WhistAuction
from oversix.widgets.controls import confirm, felt, pad
from oversix.widgets.felt.seat_view import SeatDisplay

Auction = WhistAuction | BridgeAuction


def call_label(auction: Auction, call: str) -> str:
    if isinstance(auction, WhistAuction):
        return whist_bids.call_label(whist_bids.read_call(call))
    return bridge_calls.call_label(bridge_calls.read_call(call))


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
    first = auction.dealer.left if isinstance(auction, WhistAuction) else auction.dealer
    cells = [call_label(auction, call) for call in auction.calls] + ["?"] * (not auction.over)
    cells += [""] * (-len(cells) % len(SEATS))

    def seat_heading(seat: Seat) -> h.Element:
        notes = filter(None, (role(seat, you), "dealer" if seat is auction.dealer else ""))
        return h.th(scope="col")[h.bdi[name_of(seat, names)], h.small[", ".join(notes)]]

    return h.table(".o6-record", aria_label="The auction", data_key="record")[
        h.thead[h.tr[[seat_heading(first.after(turn)) for turn in range(4)]]],
        h.tbody[
            [
                h.tr[[h.td(class_={"o6-marked": n in marked})[cells[n]] for n in range(at, at + 4)]]
                for at in range(0, len(cells), 4)
            ]
        ],
    ]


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
            data_careful=f"Bid {label}" if call[0].isdigit() else label,
        )[text or label]

    if isinstance(auction, WhistAuction):
        rows = [
            h.div(".o6-kind")[
                h.span[kind.label],
                [key(bid, str(bid.number)) for bid in whist_bids.BIDS if bid.kind is kind],
            ]
            for kind in whist_bids.Kind
        ]
        rows.append(h.div[key(whist_bids.PASS)])
    else:
        # Levels that the auction has left behind only push the rest off a phone's screen.
        lowest = auction.contract.bid.level if auction.contract else 1
        rows = [
            h.div(data_key="calls")[
                map(key, (bridge_calls.PASS, bridge_calls.DOUBLE, bridge_calls.REDOUBLE))
            ]
        ]
        rows += [
            h.div(data_key=level)[
                [
                    key(bid, name=f"{level} {bid.strain_name}")
                    for bid in bridge_calls.BIDS
                    if bid.level == level
                ]
            ]
            for level in range(lowest, 8)
        ]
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
