"""Defenders' signals, given with a small card that is not needed for the trick.

A player's first card in a suit is the signal. On partner's lead, or as a first discard, a high one
encourages. On declarer's lead it shows an even number of cards.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.bridge.play.facts import JACK, KING, TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.notes import bare, some
from oversix.engine.seats import Seat
from oversix.engine.tricks import Trick

HIGH_SPOT = 6  # the least that looks high before the next card is seen


class Kind(Enum):
    ATTITUDE = auto()
    COUNT = auto()
    DISCARD = auto()


@dataclass(frozen=True)
class Signal:
    kind: Kind
    trick: Trick  # as it stood before the card
    card: Card

    def calls_for_high(self, holding: Hand) -> bool:
        """Whether a defender who holds these cards of the suit would like to play a high one."""
        if self.kind is Kind.COUNT:
            return len(holding) % 2 == 0
        top = height(holding[0])
        if self.kind is Kind.DISCARD:
            return top >= KING and len(holding) > 3
        lead = self.trick.cards[0]
        if self.trick.ranking.trump and len(holding) == 2 and height(lead) >= KING:
            return True  # for a ruff on the third round
        next_below = any(height(card) == height(lead) - 2 >= TEN for card in holding)
        return top > JACK or next_below or (top, height(lead)) == (JACK, TEN)

    def high_card(self, holding: Hand) -> Card | None:
        """The small card to spare. The lowest follows it, so only the next round is affected."""
        spots = [card for card in holding if height(card) < TEN]
        return spots[-2] if len(spots) > 1 else None


def _signal(facts: Facts, earlier: tuple[Trick, ...], trick: Trick, card: Card) -> Signal | None:
    """What it would be for the defender whose turn it is to play this card to the trick."""
    suit, seat = suit_of(card), trick.turn
    before = [(each, c) for each in earlier for who, c in each.plays if who is seat]
    is_first = all(c.suit is not suit and each.suit_led is not suit for each, c in before)
    if not trick.cards or suit is facts.trump or height(card) >= TEN or not is_first:
        return None
    if suit is not trick.suit_led:
        discarded = any(c.suit not in (each.suit_led, facts.trump) for each, c in before)
        return None if discarded else Signal(Kind.DISCARD, trick, card)
    wins = trick.after(card).best == card
    if trick.leader is seat.partner:
        return None if wins or height(trick.best) < TEN else Signal(Kind.ATTITUDE, trick, card)
    return None if wins and len(trick.cards) == 3 else Signal(Kind.COUNT, trick, card)


def given(facts: Facts, low: Card) -> tuple[Card, str] | None:
    """The card that signals, where a defender would otherwise play `low`, and what it says."""
    holding = facts.mine(suit_of(low))
    signal = _signal(facts, facts.play.finished, facts.trick, low)
    if facts.declaring or not signal or low != holding[-1] or len(holding) < 2:
        return None
    suit, held = suit_of(low), bare(holding)
    if not signal.calls_for_high(holding):
        says = f"discourages {suit.plural}"
        if signal.kind is Kind.COUNT:
            says = f"shows partner an odd number of {suit.plural}"
        return low, says
    high = signal.high_card(holding)
    if not high or not _signal(facts, facts.play.finished, facts.trick, high):
        return None
    if not _can_spare(facts, high, low):
        return None
    if signal.kind is Kind.COUNT:
        even = some(len(holding), suit.singular)
        return high, f"starts a high-low, to show partner an even number: you have {even}"
    return high, f"starts a high-low from {held}, to encourage {suit.plural}"


def _can_spare(facts: Facts, high: Card, low: Card) -> bool:
    """The two are equals, or too many higher cards are out for either to win a trick."""
    enough = max(4, len(facts.mine(suit_of(high))))
    return low in facts.run(high) or len(facts.above(high)) >= enough


def from_partner(facts: Facts) -> Iterator[Signal]:
    """The signals that a defender has seen from the other."""
    tricks = () if facts.declaring else facts.play.tricks
    for number, trick in enumerate(tricks):
        for place, (who, card) in enumerate(trick.plays):
            if who is facts.seat.partner:
                so_far = Trick(trick.ranking, trick.leader, trick.cards[:place])
                if signal := _signal(facts, tricks[:number], so_far, card):
                    yield signal


def read(facts: Facts, suit: Suit, *kinds: Kind) -> tuple[Card, bool] | None:
    """Partner's signal in this suit and whether it was high, if that can be told."""
    for signal in from_partner(facts):
        card = signal.card
        if card.suit is suit and signal.kind in kinds:
            since = facts.play.played_by(facts.seat.partner).of(suit).without([card])
            lower = [each for each in facts.partners(suit) if height(each) < height(card)]
            if any(height(each) < height(card) for each in since):
                return card, True
            if since or not lower:
                return card, False
            if height(card) >= HIGH_SPOT and len(lower) > 1:
                return card, True
    return None


def declarers_length(facts: Facts, suit: Suit) -> int | None:
    """The cards that declarer has left by partner's count: the more even of the ways to fit it."""
    if not (signal := read(facts, suit, Kind.COUNT)):
        return None

    def played(seat: Seat) -> int:
        return len(facts.play.played_by(seat).of(suit))

    partners, declarers = played(facts.seat.partner), played(facts.declarer)
    dealt = len(facts.unseen.of(suit)) + partners + declarers
    fits = [n for n in range(partners, dealt - declarers + 1) if (n % 2 == 0) == signal[1]]
    nearest = min(fits, key=lambda n: abs(2 * n - dealt), default=None)
    return None if nearest is None else dealt - nearest - declarers
