"""A hand played out by computer players, for the class to step through with all cards up."""

import htpy as h

from oversix.engine.games import Deal, game_of
from oversix.engine.seats import Side
from oversix.widgets.controls import aside
from oversix.widgets.felt.bidding import record


def contract_words(deal: Deal) -> str:
    return f"{deal.declared} by {deal.goal.by.label}" if deal.goal else "Passed out"


def commentary(deal: Deal, number: int) -> h.Node:
    """What to say beside trick `number`: how the contract came about, or how it stands."""
    if number == 0 or not deal.play:
        piles = {"The kitty": deal.kitty, "Buried": deal.buried}
        return [record(deal.auction), [aside(f"{k}: {v.label}") for k, v in piles.items() if v]]
    word, tricks = game_of(deal).trick, deal.play.finished
    trick, to_come = tricks[number - 1], tricks[number:]
    counting = word.title() + ("s, kitty included" if deal.kitty else "s")
    tally = [
        h.tr[
            h.th(scope="row")[side.label],
            h.td[deal.taken(side) - sum(each.winner.side is side for each in to_come)],
        ]
        for side in Side
    ]
    return [
        h.p[f"{trick.winner.label} takes it with the {trick.best.label}."],
        h.table(".o6-sheet")[h.caption[counting], h.tbody[tally]],
        None if to_come else h.p(".o6-prompt")[deal.score().summary],
    ]
