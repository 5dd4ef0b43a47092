"""Pieces of table talk that the reasons share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import Verdict
from oversix.engine.ranking import Ranking
from oversix.engine.whist.counting import ACE, sure_books
from oversix.engine.words import NUMBER_WORDS, listed


@dataclass(frozen=True)
class Note:
    """Three true things about playing a card. Its verdict decides which one is said."""

    merit: str
    drawback: str
    aim: str  # follows "it", when this card is held up against a poorer one


def is_poor(option: Option) -> bool:
    return option.verdict in (Verdict.DOUBTFUL, Verdict.MISTAKE)


def spelled(number: int) -> str:
    return "none" if not number else (*NUMBER_WORDS, "fourteen", "fifteen")[number]


def some(number: int, noun: str) -> str:
    """Such as "no trumps", "one trump" or "five trumps"."""
    return f"{spelled(number) if number else 'no'} {noun}{'' if number == 1 else 's'}"


def the(cards: Card | Sequence[Card]) -> str:
    """Such as "the ♥Q", "the ♥A K" or "both jokers and the ♠A"."""
    hand = Hand([cards] if isinstance(cards, Card) else cards)
    jokers = hand.of(None)
    parts = ["both jokers"] if len(jokers) == 2 else [f"the {joker.label}" for joker in jokers]
    if rest := hand.without(jokers):
        parts.append(f"the {rest.label}")
    return listed(parts)


def suits_named(suits: Iterable[Suit], last: str = "and") -> str:
    return listed((suit.plural for suit in suits), last)


def sure_count(hand: Hand, ranking: Ranking) -> int:
    return len(sure_books(hand, ranking.trump, ranking.direction))


def longest(hand: Hand, ranking: Ranking) -> Hand:
    """The longest suit that is not trump, and of two as long the stronger."""
    holdings = (ranking.holding(hand, suit) for suit in Suit if suit is not ranking.trump)
    return max(holdings, key=lambda cards: (len(cards), [*map(ranking.strength, cards)]))


def unstopped(hand: Hand, ranking: Ranking) -> list[Suit]:
    """The suits in which no card of this hand is sure to outlast the better ones."""
    return [
        suit
        for suit in Suit
        for cards in [ranking.holding(hand, suit)]
        if not any(ACE - ranking.strength(c) < len(cards) for c in cards)
    ]
