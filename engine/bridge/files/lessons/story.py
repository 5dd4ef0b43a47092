"""The position that a lesson's story of the play arrives at."""

from collections.abc import Callable, Sequence

from oversix.engine.bridge.deal import Deal
from oversix.engine.cards import Card
from oversix.engine.seats import SEATS, Seat


def holder(deal: Deal, card: Card) -> Seat:
    return next(seat for seat in SEATS if card in deal.dealt[seat.place])


def _one_trick(deal: Deal, told: Sequence[Card]) -> dict[Seat, Card]:
    """As many of the next cards told as can belong to the trick that is due or under way."""
    assert deal.play
    suit = deal.play.trick.suit_led or told[0].suit
    cards, gone = {}, dict(deal.play.trick.plays)
    for card in told:
        seat = holder(deal, card)
        if seat in cards or seat in gone or (card.suit is not suit and deal.hand(seat).of(suit)):
            break
        cards[seat] = card
    return cards


def retold(
    deal: Deal, told: Sequence[Card], placed: Sequence[Card], there: Callable[[Deal], object]
) -> Deal | None:
    """After the cards `told`, in about that order, and those `placed`, in no order.

    A player whose card goes unmentioned follows low. None if a lead or discard would be a guess.
    """
    while deal.play and deal.turn:
        play, legal = deal.play, deal.legal_moves()
        told = [card for card in told if card not in play.cards]
        placed = [card for card in placed if card not in (*play.cards, *told)]
        if not (told or placed) and there(deal):
            return deal
        card = _one_trick(deal, told).get(deal.turn) if told else None
        if card is None and (play.trick.cards or not told):
            card = next((each for each in placed if each in legal), None)
        if card is None and play.trick.cards:
            card = next(
                reversed(play.ranking.holding(deal.hand(deal.turn), play.trick.suit_led)), None
            )
        if card is None:
            return None
        deal = deal.apply(card)
    return None
