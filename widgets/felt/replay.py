"""A finished deal with all cards up, one trick at a time."""

import htpy as h

from oversix.engine.cards import Hand
from oversix.engine.games import Deal, game_of
from oversix.engine.seats import SEATS, Seat
from oversix.widgets.controls import felt
from oversix.widgets.felt.table import bar, layout, ring


def replay(deal: Deal, number: int, you: Seat = Seat.SOUTH) -> h.Element:
    """Trick `number`, counted from 1, with what each seat holds after it. 0 is before the lead."""
    assert deal.play
    tricks, word = deal.play.finished, game_of(deal).trick
    to_come = [play for trick in tricks[number:] for play in trick.plays]
    hands = {seat: Hand(card for who, card in to_come if who is seat) for seat in SEATS}
    if number == 0:
        return felt(bar("Before the first lead"), layout(hands, deal.ranking, you))
    trick = tricks[number - 1]
    return felt(
        bar(f"{word.title()} {number} of {len(tricks)} played", f"{trick.leader.label} led"),
        ring(trick, you, due=trick.winner, marks={trick.best: "winner"}),
        layout(hands, deal.ranking, you) if to_come else None,
    )
