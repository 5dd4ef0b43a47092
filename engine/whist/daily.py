"""The daily deal. Every machine must agree on it, so nothing here may ever change.

That is why it does its own counting, and leaves alone the course's, which may be retuned.
"""

from datetime import date

from oversix.engine.cards import Hand, Suit
from oversix.engine.dealing import daily_seeds
from oversix.engine.whist.deal import Deal, deal

_TOPS = ("AKQ", "A23")  # Uptown and Downtown


def _counts(hand: Hand) -> list[int]:
    """Trumps and top cards, for each suit and direction, the highest first."""
    jokers, aces = len(hand.of(None)), sum(card.rank == "A" for card in hand)
    counts = (
        2 * jokers + aces + sum(1 + (card.rank in tops[1:]) for card in hand.of(suit))
        for suit in Suit
        for tops in _TOPS
    )
    return sorted(counts, reverse=True)


def daily(day: date) -> Deal:
    """That day's deal, for a player who sits South.

    South has the best hand but no runaway, a rival trump or direction, and others still to speak.
    """
    seeds = daily_seeds(day)
    while True:
        dealt = deal(next(seeds), dealer="NEW"[day.toordinal() % 3])
        best, rival, *_ = _counts(dealt.hand("S"))
        others = max(_counts(dealt.hand(seat))[0] for seat in "NEW")
        if 9 <= best <= 11 and best - rival <= 1 and others <= best - 2:
            return dealt
