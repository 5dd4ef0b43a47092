"""A finished deal with all cards up, one trick at a time."""

import htpy as h

from oversix.engine.cards import Hand
from oversix.engine.games import Deal, game_of
from oversix.engine.seats import SEATS, Seat
from oversix.widgets.controls import felt
from oversix.widgets.felt.table import bar, layout, ring


def tricks_in(deal: Deal) -> int:
    return len(deal.play.finished) if deal.play else 0


def spoken(deal: Deal, number: int) -> str:
    """What `replay` shows, for a screen reader."""
    return deal.play.finished[number - 1].label if deal.play and number > 0 else ""


def replay(deal: Deal, number: int, you: Seat = Seat.SOUTH) -> h.Element:
    """Trick `number`, from 1, with what is held after it. 0 is before the lead, and -1 the deal."""
    if number < 0 or not deal.play:
        dealt = dict(zip(SEATS, deal.dealt, strict=True))
        return felt(bar("As dealt" if number < 0 else "Passed out"), layout(dealt, None, you))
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
