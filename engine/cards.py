"""Cards and hands. A card is its own text, so `"AS" in hand` works."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from oversix.engine.errors import BadInput
from oversix.engine.words import NUMBER_WORDS, quoted

RANKS = "AKQJT98765432"
RANK_WORDS = dict(zip(RANKS, ("ace", "king", "queen", "jack", *NUMBER_WORDS[10:1:-1]), strict=True))
_JOKER_NAMES = {"BJ": "Big Joker", "LJ": "Little Joker"}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


_SUIT_OF = {rank + suit: suit for suit in Suit for rank in RANKS}


class Card(str):
    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if text not in _SUIT_OF and text not in _JOKER_NAMES:
            raise BadInput(f"{quoted(text)} is not a card.")
        return super().__new__(cls, text)

    @property
    def is_joker(self) -> bool:
        return self in _JOKER_NAMES

    @property
    def suit(self) -> Suit | None:
        """The printed suit. `Ranking.suit_of` says which suit a joker plays in."""
        return _SUIT_OF.get(self)

    @property
    def rank(self) -> str:
        """One of AKQJT98765432, or B or L for a joker."""
        return self[0]

    @property
    def pip(self) -> str:
        """The rank as it is printed in the corner."""
        return str(self) if self.is_joker else self.rank.replace("T", "10")

    @property
    def label(self) -> str:
        """As written in a sentence: ♥Q."""
        return self.suit.symbol + self.pip if self.suit else _JOKER_NAMES[self]

    @property
    def name(self) -> str:
        """As said aloud: Queen of hearts."""
        if self.suit is None:
            return _JOKER_NAMES[self]
        return f"{RANK_WORDS[self.rank].title()} of {self.suit.plural}"


BIG_JOKER, LITTLE_JOKER = Card("BJ"), Card("LJ")
PACK = tuple(map(Card, _SUIT_OF))
PACK_WITH_JOKERS = (BIG_JOKER, LITTLE_JOKER, *PACK)
_PACK_ORDER = {card: place for place, card in enumerate(PACK_WITH_JOKERS)}


class Hand(tuple[Card, ...]):
    """Some cards, in order."""

    __slots__ = ()

    @classmethod
    def in_pack_order(cls, cards: Iterable[Card]) -> Hand:
        return cls(sorted(cards, key=_PACK_ORDER.__getitem__))

    def without(self, cards: Iterable[Card]) -> Hand:
        gone = set(cards)
        return Hand(card for card in self if card not in gone)

    def of(self, suit: Suit | None) -> Hand:
        """The cards printed with this suit; the jokers for None."""
        return Hand(card for card in self if card.suit is suit)

    @property
    def label(self) -> str:
        """As written in a book, keeping the order: BJ ♠A K 10 ♥4."""
        words, suit = [], None
        for card in self:
            words.append(card.pip if card.is_joker or card.suit is suit else card.label)
            suit = card.suit
        return " ".join(words)

    def __str__(self) -> str:
        return " ".join(self)
