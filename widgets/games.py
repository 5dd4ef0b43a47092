"""What the widgets draw differently in each game. Everything else is drawn alike."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import htpy as h

from oversix.engine import bridge, whist
from oversix.engine.bridge import calls
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.games import BRIDGE, WHIST
from oversix.engine.score import Score
from oversix.engine.seats import Seat, Side
from oversix.engine.whist import bids
from oversix.engine.whist.auction import Auction as WhistAuction
from oversix.engine.whist.rules import STANDARD
from oversix.engine.words import figure

Key = Callable[..., h.Element]  # of a bidding box: `key(call, text="", name="")`


class Look(NamedTuple):
    """Each function takes an auction, view or match of its own game."""

    call_label: Callable[[str], str]
    bidding_rows: Callable[[Any, Key], h.Node]
    conditions: Callable[..., str]  # above the table, until the auction is won
    vulnerable: Callable[[Any], Vulnerable | None]  # None in a game that has no such thing
    roles: Callable[[Any], Mapping[Seat | None, str]]  # on the name plates
    has_kitty: bool
    held_across: int  # cards in a row of a phone, above the bidding box; a joker needs more room
    unit: str  # of the coach's figures
    score_matters: Callable[[Any], bool]  # to those figures
    agreed: Callable[[Any], str]  # what advice without figures rests on
    signed: bool  # a side that goes down loses points, where otherwise the others gain them
    totals: tuple[str, str]  # under the working of a score: the bidders' points, and the others'
    items: Callable[[Score], list[str]]  # under a result on the sheet
    to_come: Callable[[Any, Mapping[Side, str]], str]  # under an unfinished sheet


def _whist_rows(auction: WhistAuction, key: Key) -> h.Node:
    # The usual bids always have a key, so that a table without 3 is seen to be one.
    shown, rows = max(auction.rules.bids, STANDARD.bids, key=len), []
    for kind in bids.Kind:
        keys = [key(bid, str(bid.number)) for bid in shown if bid.kind is kind]
        line = h.div(class_=["o6-kind", {"o6-many": shown != STANDARD.bids}])
        rows.append(line[h.span[kind.label], keys])
    return [rows, h.div[key(bids.PASS)]]


def _bridge_rows(auction: Auction, key: Key) -> h.Node:
    # Levels that the auction has left behind only push the rest off a phone's screen.
    lowest = auction.contract.bid.level if auction.contract else 1
    rows = []
    for level in range(lowest, 8):
        at_level = [bid for bid in calls.BIDS if bid.level == level]
        keys = [key(bid, name=f"{level} {bid.strain_name}") for bid in at_level]
        rows.append(h.div(data_key=level)[keys])
    return [h.div(data_key="calls")[map(key, (calls.PASS, calls.DOUBLE, calls.REDOUBLE))], rows]


def sides_for(you: Seat | None) -> dict[Side, str]:
    """What a player or a watcher calls each side, in the order in which they are shown."""
    return {you.side: "we", you.side.other: "they"} if you else {s: "–".join(s) for s in Side}


def _whist_score(view: whist.View, seated: bool = True) -> str:
    sides = sides_for(view.seat if seated else None)
    totals = ", ".join(f"{who} {figure(view.standing[side.place])}" for side, who in sides.items())
    score = f"Score: {totals}. {view.rules.game_words(view.hands_left)}"
    return score if any(view.standing) or view.hands_left else ""


def _bridge_score(view: bridge.View, seated: bool = True) -> str:
    """The part-scores too, since both sides bid to them."""
    sides = sides_for(view.seat if seated else None)
    carried = {who.title(): view.auction.carried[side.place] for side, who in sides.items()}
    on = "".join(f". {who} have {points} on" for who, points in carried.items() if points)
    return f"{view.scoring.label}, {view.vulnerable.label}{on}"


def _next_bridge_deal(match: bridge.Match, names: Mapping[Side, str]) -> str:
    scores = zip(Side, match.part_scores, strict=True)
    carried = "".join(f" {names[side]} carry {points}." for side, points in scores if points)
    return f"Deal {match.number}: {match.dealer.label} deals, {match.vulnerable.label}.{carried}"


def itemised(score: Score) -> list[str]:
    """Each line of the working. The sheet's columns say which way the points go."""
    return [f"{x.label}: {figure(abs(x.points))}" if x.points else x.label for x in score.lines]


LOOKS: dict[str, Look] = {
    WHIST: Look(
        call_label=lambda call: bids.call_label(bids.read_call(call)),
        bidding_rows=_whist_rows,
        conditions=_whist_score,
        vulnerable=lambda view: None,
        roles=lambda view: {view.bidder: "bidder"} if view.bidder else {view.dealer: "dealer"},
        has_kitty=True,
        held_across=9,
        unit="In points",
        score_matters=lambda view: view.score_matters,
        agreed=lambda view: f"Under {view.rules}.",
        signed=True,
        totals=("Total", "To the defenders"),
        items=lambda score: ["made" if score.total > 0 else "set"],
        to_come=lambda match, names: match.rules.game_words(match.hands_left),
    ),
    BRIDGE: Look(
        call_label=lambda call: calls.call_label(calls.read_call(call)),
        bidding_rows=_bridge_rows,
        conditions=_bridge_score,
        vulnerable=lambda view: view.vulnerable,
        roles=lambda view: {view.declarer: "declarer", view.dummy: "dummy"},
        has_kitty=False,
        held_across=13,
        unit="In tricks, with extra weight on the contract",
        score_matters=lambda view: False,
        agreed=lambda view: f"In {view.system}.",
        signed=False,
        totals=("To declarer's side", "To the defenders"),
        items=itemised,
        to_come=_next_bridge_deal,
    ),
}
