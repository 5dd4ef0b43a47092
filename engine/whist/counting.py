"""Sure books, and the count of a hand."""

from dataclasses import dataclass
from functools import lru_cache

from oversix.engine.cards import Hand, Suit
from oversix.engine.notation import MIDDLING, Cards, read_hand
from oversix.engine.ranking import Direction, Ranking, read_ranking

LONG_SUIT = 4
ACE = 12  # its strength, in either direction


def sure_books(hand: Cards, trump: str | None, direction: str = "uptown") -> Hand:
    """The cards that count as sure books; `trump` is None for No Trump."""
    cards, ranking = read_hand(hand, small=MIDDLING), read_ranking(trump, direction)
    sure = list(cards.of(None)) if ranking.trump else []
    for suit in Suit:
        holding = ranking.holding(cards.of(suit), suit)
        runs_count = ranking.trump in (None, suit) or len(holding) >= LONG_SUIT
        for place, card in enumerate(holding if runs_count else holding[:1]):
            if ranking.strength(card) == ACE - place:
                sure.append(card)
    return ranking.sort(sure)


@dataclass(frozen=True)
class Count:
    """What a hand adds up to with one trump suit and direction."""

    ranking: Ranking
    sure: Hand
    trumps: Hand
    hand: Hand

    @classmethod
    def of(cls, hand: Hand, ranking: Ranking) -> "Count":
        sure = sure_books(hand, ranking.trump, ranking.direction)
        return cls(ranking, sure, ranking.trumps(hand), hand)

    @property
    def total(self) -> int:
        return len(self.sure) + len(self.trumps)

    @property
    def merit(self) -> tuple[int, int, int]:
        """The total. Length, then the better spots, break a tie."""
        spots = sum(map(self.ranking.strength, (*self.trumps, *self.hand)))
        return self.total, len(self.trumps), spots


@lru_cache(maxsize=8)  # each piece of advice on a call asks about the same hand
def best_count(hand: Hand, direction: Direction | None = None) -> Count:
    """The trump suit that counts highest."""
    ways = [direction] if direction else list(Direction)
    counts = (Count.of(hand, Ranking(suit, way)) for way in ways for suit in Suit)
    return max(counts, key=lambda count: count.merit)


def keeps_a_worse_card(hand: Hand, ranking: Ranking, bury: Hand) -> bool:
    """Such a bury can come out ahead only by the luck of a sample."""
    return any(
        ranking.strength(other) < ranking.strength(card)
        for card in bury
        for other in ranking.holding(hand.without(bury), ranking.suit_of(card))
    )
