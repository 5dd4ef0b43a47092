"""What an opening lead, and partner's signals, say about a hidden hand's cards in one suit."""

from collections.abc import Callable, Iterator
from functools import partial

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.bridge.play import signals
from oversix.engine.coach.bridge.play.defender_leads import standard_lead
from oversix.engine.coach.bridge.play.facts import TEN, Facts, height, suit_of
from oversix.engine.seats import Seat

# How badly the cards of a suit that a hand was dealt, top first, fit what it did; in points.
Clue = Callable[[Hand], float]
FALSE_SIGNAL, ODD_LEAD, SHORT_LEAD = 1.5, 4, 2


def clues(facts: Facts, seat: Seat) -> Iterator[tuple[Suit, Clue]]:
    if facts.play.tricks and seat is facts.declarer.left:
        lead = facts.play.tricks[0].cards[0]
        if height(lead) < TEN and lead.suit is not facts.trump:
            long = not facts.trump and lead.suit not in facts.bid_by(seat.partner)
            yield suit_of(lead), partial(_small_lead, lead, facts.trump, long)
    if seat is facts.seat.partner:
        for signal in signals.from_partner(facts):
            yield suit_of(signal.card), partial(_signalled, signal)


def _small_lead(lead: Card, trump: Suit | None, long: bool, holding: Hand) -> float:
    short = SHORT_LEAD * (long and len(holding) < 4)
    if standard_lead(holding, trump)[0] == lead:
        return short
    # Players differ over which of several small cards to lead.
    return short + (ODD_LEAD / 2 if height(holding[0]) < TEN and len(holding) > 2 else ODD_LEAD)


def _signalled(signal: signals.Signal, holding: Hand) -> float:
    wanted = signal.calls_for_high(holding)
    if signal.card != holding[-1]:
        return 0 if wanted else FALSE_SIGNAL
    # A low card says less: partner may have had none to spare, or may not be signalling.
    return FALSE_SIGNAL / 2 if wanted and signal.high_card(holding) else 0
