"""What beats what, once trump and direction are named."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from oversix.engine.cards import PACK_WITH_JOKERS, RANKS, Card, Hand, Suit
from oversix.engine.errors import BadInput
from oversix.engine.notation import read_suit
from oversix.engine.words import quoted, tidy


class Direction(StrEnum):
    HIGH = "high"
    LOW = "low"

    @property
    def label(self) -> str:
        """Its name when there is a trump suit."""
        return "Uptown" if self is Direction.HIGH else "Downtown"

    @property
    def other(self) -> "Direction":
        return Direction.LOW if self is Direction.HIGH else Direction.HIGH


DIRECTION_WORDS = {
    **dict.fromkeys(("high", "hi", "uptown", "up town", "up", "u"), Direction.HIGH),
    **dict.fromkeys(("low", "lo", "downtown", "down town", "down", "d"), Direction.LOW),
}
NO_TRUMP_WORDS = ("no trumps", "no trump", "notrumps", "notrump", "no", "nt", "n")
_BEST_FIRST = {Direction.HIGH: "BL" + RANKS, Direction.LOW: "BLA" + RANKS[:0:-1]}
# Colours alternate, so that neighbouring suits in a fan are told apart at a glance.
_FAN = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True)
class Ranking:
    trump: Suit | None = None
    direction: Direction = Direction.HIGH

    def suit_of(self, card: Card) -> Suit | None:
        """The suit a card plays in. Jokers are trumps, so in No Trump they have none."""
        return card.suit or self.trump

    def is_trump(self, card: Card) -> bool:
        return self.trump is not None and self.suit_of(card) is self.trump

    def strength(self, card: Card) -> int:
        """Within its suit: 0 for the weakest, 12 for the ace, 14 for the Big Joker."""
        if self.suit_of(card) is None:
            return -1
        return 14 - _BEST_FIRST[self.direction].index(card.rank)

    def holding(self, cards: Iterable[Card], suit: Suit | None) -> Hand:
        """The cards that play in this suit, best first."""
        held = (card for card in cards if self.suit_of(card) is suit)
        return Hand(sorted(held, key=self.strength, reverse=True))

    def trumps(self, cards: Iterable[Card]) -> Hand:
        return self.holding(cards, self.trump) if self.trump else Hand()

    def sort(self, cards: Iterable[Card]) -> Hand:
        """As a player holds them: trumps first, each suit best first, dead jokers last."""
        return Hand(sorted(cards, key=_places_in_fan(self).__getitem__))

    def __str__(self) -> str:
        if self.trump is None:
            return f"No Trump {self.direction}"
        return f"{self.trump.plural} {self.direction.label}"


@cache
def _places_in_fan(ranking: Ranking) -> dict[Card, int]:
    first = _FAN.index(ranking.trump) if ranking.trump else 0
    suits = (*_FAN[first:], *_FAN[:first], None)
    fan = (card for suit in suits for card in ranking.holding(PACK_WITH_JOKERS, suit))
    return {card: place for place, card in enumerate(fan)}


def read_direction(text: object) -> Direction:
    if direction := DIRECTION_WORDS.get(tidy(text)):
        return direction
    raise BadInput(f"{quoted(text)} is not a direction. Say Uptown (high) or Downtown (low).")


def read_ranking(trump: object, direction: object = Direction.HIGH) -> Ranking:
    no_trump = trump is None or tidy(trump) in NO_TRUMP_WORDS
    return Ranking(None if no_trump else read_suit(trump), read_direction(direction))
