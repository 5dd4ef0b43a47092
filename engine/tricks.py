"""Trick-taking, which both games share."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.errors import IllegalMove
from oversix.engine.ranking import Ranking
from oversix.engine.seats import Seat, Side
from oversix.engine.words import listed


@dataclass(frozen=True)
class Trick:
    ranking: Ranking
    leader: Seat
    cards: tuple[Card, ...] = ()

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple((self.leader.after(turn), card) for turn, card in enumerate(self.cards))

    @property
    def turn(self) -> Seat:
        return self.leader.after(len(self.cards))

    @property
    def suit_led(self) -> Suit | None:
        """The suit to follow. After a No Trump joker, the first real card sets it."""
        return next(filter(None, map(self.ranking.suit_of, self.cards)), None)

    @property
    def best(self) -> Card:
        """The card that is winning so far."""
        return _best_in(self)

    @property
    def winner(self) -> Seat:
        return self.leader.after(self.cards.index(self.best))

    def after(self, card: Card) -> Trick:
        return Trick(self.ranking, self.leader, (*self.cards, card))

    def followers(self, hand: Hand) -> Hand:
        """The cards of this hand that follow suit."""
        return self.ranking.holding(hand, self.suit_led) if self.suit_led else Hand()

    def check_follows(self, card: Card, hand: Hand, holder: str = "you") -> None:
        followers, led = self.followers(hand), self.suit_led
        if led is None or not followers or card in followers:
            return
        held = listed(f"the {each.label}" for each in followers[:3])
        held += ", among others" if len(followers) > 3 else ""
        why = ""
        if any(each.is_joker for each in (*followers, self.cards[0])) and led is self.ranking.trump:
            why = f" The jokers count as {led.plural}."
        elif card.is_joker:
            why = f" A joker is not a {led.singular}."
        holds = "hold" if holder == "you" else "holds"
        raise IllegalMove(
            f"You must follow suit: {led.plural} were led, and {holder} {holds} {held}.{why}"
        )

    @property
    def label(self) -> str:
        return ", ".join(f"{seat.label} {card.label}" for seat, card in self.plays)

    def __str__(self) -> str:
        return ", ".join(f"{seat} {card}" for seat, card in self.plays)


@lru_cache(1024)  # each count of the tricks won asks about every trick again
def _best_in(trick: Trick) -> Card:
    ranking, led = trick.ranking, trick.suit_led
    return max(
        trick.cards,
        key=lambda c: (ranking.is_trump(c), ranking.suit_of(c) is led, ranking.strength(c)),
    )


@dataclass(frozen=True)
class Play:
    """The cards played so far, all of which everybody has seen."""

    trick: Trick
    finished: tuple[Trick, ...] = ()

    @property
    def ranking(self) -> Ranking:
        return self.trick.ranking

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """Every trick begun."""
        return (*self.finished, self.trick) if self.trick.cards else self.finished

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks for card in trick.cards)

    def after(self, card: Card) -> Play:
        trick = self.trick.after(card)
        if len(trick.cards) < 4:
            return Play(trick, self.finished)
        return Play(Trick(self.ranking, trick.winner), (*self.finished, trick))

    def won(self, side: Side) -> int:
        return sum(trick.winner.side is side for trick in self.finished)

    def played_by(self, seat: Seat) -> Hand:
        return Hand(card for trick in self.tricks for who, card in trick.plays if who is seat)

    def voids(self, seat: Seat) -> frozenset[Suit]:
        """The suits in which this seat has failed to follow."""
        shown = set()
        for trick in self.tricks:
            led = None
            for who, card in trick.plays:
                suit = self.ranking.suit_of(card)
                if who is seat and led and suit is not led:
                    shown.add(led)
                led = led or suit
        return frozenset(shown)
