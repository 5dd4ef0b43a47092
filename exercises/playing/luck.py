"""Telling the decision from the luck, once a hand has been played out."""

from oversix.engine.cards import Hand
from oversix.engine.games import Deal
from oversix.engine.seats import Seat
from oversix.engine.words import NUMBER_WORDS
from oversix.exercises.questions.positions import YOU


def bad_lie(deal: Deal, you: Seat) -> str:
    """Something about where the cards lay that would sink a sound contract."""
    if not (deal.play and deal.ranking and deal.ranking.trump and deal.score().side is you.side):
        return ""
    held = {seat: deal.ranking.trumps(deal.play.played_by(seat)) for seat in (you.left, you.right)}
    seat, trumps = max(held.items(), key=lambda pair: len(pair[1]))
    if len(trumps) >= 4:
        return f": the trumps split badly, with {seat.label} holding {NUMBER_WORDS[len(trumps)]}"
    if len(Hand(card for cards in held.values() for card in cards).of(None)) == 2:
        return ": the other side held both jokers"
    return ""


def verdict(deal: Deal, chose_well: bool, you: Seat = YOU) -> str:
    if deal.winners is you.side:
        if chose_well:
            return "A good decision, and it paid."
        return "It worked this time, but the better choice comes out ahead over many deals."
    if chose_well:
        return f"Your decision was good, even though it did not pay this time{bad_lie(deal, you)}."
    return "The better choice would have given you more of a chance."
