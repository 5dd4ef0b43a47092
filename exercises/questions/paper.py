"""What lies on the table in a question, set as a newspaper column would set it."""

from collections.abc import Iterable, Sequence

import htpy as h
from markupsafe import Markup

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.games import View
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS
from oversix.engine.tricks import Trick
from oversix.widgets import bundle
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.table import state_bar, whose_card


def document(title: str, kind: str, top: h.Node, body: h.Node) -> str:
    styles = Markup((bundle.STATIC / "paper.css").read_text(encoding="utf-8"))
    head = h.head[h.meta(charset="utf-8"), h.title[f"{title}: {kind.lower()}"], h.style[styles]]
    header = h.header[h.p(".kind")[kind], h.h1[title], top]
    return str(h.html(lang="en")[head, h.body[header, body]])


def diagram(title: str, cards: Iterable[Card], ranking: Ranking | None = None) -> h.Element:
    """A suit to a line, best card first."""
    hand, order = Hand(cards), Ranking(None, ranking.direction if ranking else Direction.HIGH)
    jokers = [h.div(".jokers")[joker.label] for joker in Hand.in_pack_order(hand.of(None))]
    suits = [
        h.div[h.i[suit.symbol], " ".join(card.pip for card in order.holding(hand, suit)) or "—"]
        for suit in Suit
    ]
    return h.div(".hand")[h.b[title], jokers, suits]


def tricks(played: Sequence[Trick]) -> h.Node:
    """A row for each trick, with a column for each seat."""

    def row(trick: Trick) -> h.Element:
        cards = {seat: Hand([card]).label for seat, card in trick.plays}
        cells = [(seat is trick.leader, cards.get(seat, "")) for seat in SEATS]
        return h.tr[[h.td[h.u[text] if led else text] for led, text in cells]]

    if not played:
        return None
    jokers = any(card.is_joker for trick in played for card in trick.cards)
    return h.table(".played")[
        h.caption["Each lead is underlined.", jokers and " BJ and LJ are the jokers."],
        h.thead[h.tr[[h.th[seat.label] for seat in SEATS]]],
        h.tbody[map(row, played)],
    ]


def position(
    view: View, order: Ranking | None, *notes: str, calls: bool = False, dummy: h.Node = None
) -> h.Node:
    """One seat's view. `calls` shows the auction even when it is over."""
    if view.play and view.actor is view.seat:
        notes += (f"{whose_card(view)}.",)
    return [
        state_bar(view),
        record(view.auction, view.seat) if calls or view.phase is Phase.AUCTION else None,
        h.div(".hands")[diagram(f"You ({view.seat.label})", view.hand, order), dummy],
        tricks(view.play.tricks if view.play else ()),
        h.p[" ".join(notes)] if notes else None,
    ]


def blank(label: str) -> h.Element:
    return h.p(".blank")[label]


def boxes(labels: Iterable[str]) -> h.Element:
    return h.ul(".boxes")[[h.li[label] for label in labels]]
