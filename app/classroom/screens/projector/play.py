"""A hand played out by computer players, for the class to step through with all cards up."""

import htpy as h

from oversix.engine import whist
from oversix.engine.games import Deal, game_of
from oversix.engine.seats import SEATS, Seat, Side
from oversix.widgets.controls import aside, felt
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.replay import replay
from oversix.widgets.felt.table import bar, layout


def tricks_in(deal: Deal) -> int:
    return len(deal.play.finished) if deal.play else 0


def cards_up(deal: Deal, number: int, you: Seat) -> h.Node:
    if deal.play:
        return replay(deal, number, you)
    return felt(bar("Passed out"), layout({seat: deal.hand(seat) for seat in SEATS}, None, you))


def contract_words(deal: Deal) -> str:
    if isinstance(deal, whist.Deal):
        assert deal.bid and deal.bidder and deal.ranking  # noqa: PT018
        trump = deal.ranking.trump
        how = f"in {trump.symbol}" if trump else deal.ranking.direction
        return f"{deal.bid.label} {how} by {deal.bidder.label}"
    if deal.contract and deal.declarer:
        return f"{deal.contract.label} by {deal.declarer.label}"
    return "Passed out"


def commentary(deal: Deal, number: int) -> h.Node:
    """What to say beside trick `number`: how the contract came about, or how it stands."""
    if number == 0 or not deal.play:
        kitty = isinstance(deal, whist.Deal) and [
            aside(f"The kitty: {deal.kitty.label}"),
            aside(f"Buried: {deal.buried.label}"),
        ]
        return [record(deal.auction), kitty or None]
    word, tricks = game_of(deal).trick, deal.play.finished
    trick, to_come = tricks[number - 1], tricks[number:]
    taken = deal.books if isinstance(deal, whist.Deal) else deal.tricks
    tally = [
        h.tr[
            h.th(scope="row")[side.label],
            h.td[taken(side) - sum(each.winner.side is side for each in to_come)],
        ]
        for side in Side
    ]
    return [
        h.p[f"{trick.winner.label} takes it with the {trick.best.label}."],
        h.table(".o6-sheet")[
            h.caption["Books, kitty included" if word == "book" else "Tricks"], h.tbody[tally]
        ],
        None if to_come else h.p(".o6-prompt")[deal.score().summary],
    ]
