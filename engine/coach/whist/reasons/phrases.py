"""Pieces of table talk that the reasons share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.ranking import Ranking
from oversix.engine.whist.counting import ACE, sure_books
from oversix.engine.words import NUMBER_WORDS, listed

NOTICEABLE = 0.1  # a chance, or a share of a book, that is worth a mention


class Contrast(NamedTuple):
    """Two clauses, each to follow the name of a card."""

    merit: str  # of the better card
    drawback: str  # of the poorer one
    whole: bool = False  # they say what is gained, so nothing need be added


def tempting(options: Sequence[Option], *lures: Callable[[Option], bool]) -> Option | None:
    """The poor option to compare the best with: the first with a lure, or else the nearest."""
    poor = [option for option in options if option.verdict.is_poor]
    return next((option for lure in lures for option in poor if lure(option)), (*poor, None)[0])


def spelled(number: int) -> str:
    return "none" if not number else (*NUMBER_WORDS, "fourteen", "fifteen")[number]


def some(number: int, noun: str) -> str:
    """Such as "no trumps", "one trump" or "five trumps"."""
    return f"{spelled(number) if number else 'no'} {noun}{'' if number == 1 else 's'}"


def the(cards: Card | Sequence[Card], last: str = "and") -> str:
    """Such as "the ♥Q", "the ♥A K" or "both jokers and the ♠A"."""
    hand = Hand([cards] if isinstance(cards, Card) else cards)
    if last != "and":
        return listed((f"the {card.label}" for card in hand), last)
    jokers = hand.of(None)
    parts = ["both jokers"] if len(jokers) == 2 else [f"the {joker.label}" for joker in jokers]
    if rest := hand.without(jokers):
        parts.append(f"the {rest.label}")
    return listed(parts)


def suits_named(suits: Iterable[Suit], last: str = "and") -> str:
    return listed((suit.plural for suit in suits), last)


def sure_count(hand: Hand, ranking: Ranking) -> int:
    return len(sure_books(hand, ranking.trump, ranking.direction))


def honour_points(cards: Iterable[Card], ranking: Ranking) -> int:
    """Five for an ace, down to one for the fifth best card of a suit."""
    return sum(max(0, ranking.strength(card) - ACE + 5) for card in cards)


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
