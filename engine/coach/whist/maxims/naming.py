"""What to name: a trump suit, or high or low."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.whist.maxims.maxim import Found, maxim
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.counting import ACE, sure_books
from oversix.engine.whist.view import View

Choice = TypeVar("Choice")


def all_best(choices: Iterable[Choice], key: Callable[[Choice], Any]) -> list[Choice]:
    scores = {choice: key(choice) for choice in choices}
    return [choice for choice, score in scores.items() if score == max(scores.values())]


def top_cards(cards: Iterable[Card], ranking: Ranking) -> Hand:
    """Aces, kings and queens; going low, aces, twos and threes."""
    return ranking.sort(c for c in cards if c.suit and ranking.strength(c) >= ACE - 2)


def _longest(hand: Hand) -> list[Suit]:
    return all_best(Suit, lambda suit: len(hand.of(suit)))


def best_suits(hand: Hand, way: Direction) -> list[Suit]:
    """The longest, and of those the ones with the fewest top cards, which win anyway."""
    return all_best(_longest(hand), lambda s: -len(top_cards(hand.of(s), Ranking(s, way))))


def best_directions(hand: Hand) -> list[Direction]:
    """Sure books plus the other top cards. The longest suit settles a tie."""
    long_cards = [card for suit in _longest(hand) for card in hand.of(suit)]

    def count(way: Direction) -> tuple[int, list[int]]:
        ranking = Ranking(None, way)
        total = len(sure_books(hand, None, way)) + len(top_cards(hand, ranking))
        return total, sorted(map(ranking.strength, long_cards), reverse=True)

    return all_best(Direction, count)


def _way(view: View) -> Direction | None:
    return view.bid.kind.direction if view.bid else None


@maxim(5, "name your longest suit", Phase.NAMING)
def longest_suit(view: View) -> Found:
    return suits if _way(view) and len(suits := _longest(view.hand)) == 1 else None


@maxim(5, "of equal suits, name the weaker", Phase.NAMING)
def equal_suits(view: View) -> Found:
    way, longest = _way(view), _longest(view.hand)
    suits = best_suits(view.hand, way) if way else longest
    return suits if suits != longest else None


@maxim(9, "go with the larger count", Phase.NAMING)
def high_or_low(view: View) -> Found:
    return None if _way(view) else best_directions(view.hand)
