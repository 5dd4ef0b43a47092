"""Random tricks that are worth asking about, for the rules quiz of either game."""

from random import Random

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.ranking import Ranking

OFF_SUIT = 0.35  # far more cuts and discards than at a table, since those are what trip people


def random_trick(random: Random, pack: tuple[Card, ...], ranking: Ranking, size: int = 4) -> Hand:
    cards = [random.choice(_weighted(pack, 3))]
    while len(cards) < size:
        rest = Hand(pack).without(cards)
        led = next(filter(None, map(ranking.suit_of, cards)), None)
        if led and random.random() > OFF_SUIT:
            cards.append(random.choice(ranking.holding(rest, led)))
        elif ranking.trump and random.random() < 0.6:
            cards.append(random.choice(_weighted(ranking.trumps(rest), 2)))
        else:
            cards.append(random.choice(_weighted(rest, 6)))
    return Hand(cards)


def random_turn(random: Random, pack: tuple[Card, ...], ranking: Ranking) -> tuple[str, str]:
    """Part of a hand, void in the suit led about a third of the time, and the cards before it."""
    played = random_trick(random, pack, ranking, random.randint(1, 3))
    rest, led = Hand(pack).without(played), played[0].suit or ranking.trump
    if led and random.random() < OFF_SUIT:
        rest = rest.without(rest.of(led))
    cards = random.sample(rest.without(rest.of(None)), 6)
    cards += [joker for joker in rest.of(None) if random.random() < 0.4]
    return str(Hand(cards)), str(played)


def random_trump(random: Random) -> Suit | None:
    return random.choice([*Suit, None, None])


def _weighted(cards: tuple[Card, ...], jokers: int) -> list[Card]:
    return [card for card in cards for _ in range(jokers if card.is_joker else 1)]
