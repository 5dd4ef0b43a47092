"""Dealing to order: a deal whose hands fit a teacher's wishes."""

from collections.abc import Sequence
from math import inf
from random import Random

from oversix.engine import bridge, whist
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.cards import PACK, PACK_WITH_JOKERS, Card
from oversix.engine.dealing import Seed, shuffled
from oversix.engine.errors import BadInput
from oversix.engine.games import WHIST, Deal
from oversix.engine.seats import SEATS
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.engine.words import sentence
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.constraints import KITTY, PLACE_NAMES, Constraint, Held, Piles
from oversix.exercises.to_order.reader import read_order

# Swaps of two cards, counted and not timed, so that a seed deals the same on every machine.
MOST_SWAPS = 6000
STUCK = 1500  # without getting any nearer, before a fresh shuffle
STIRRING = 300  # once the wishes are granted, so that the hand is not the barest that will do
BLAMING = 400  # to see whether doing without one wish is enough


class Search:
    """Shuffling until a rare hand turns up would take hours, so cards are swapped toward it."""

    def __init__(self, pack: Sequence[Card], wishes: Sequence[Constraint], seed: Seed) -> None:
        self.pack, self.wishes, self._random = pack, wishes, Random(f"to order/{seed}")
        self._size = 12 if pack is PACK_WITH_JOKERS else 13
        self._places = sorted({YOU.place, *(place for wish in wishes for place in wish.places)})
        self.shuffle()

    def shuffle(self) -> None:
        cards = shuffled(self.pack, repr(self._random.random()))
        starts = [self._size * place for place in range(KITTY + 1)]
        self.piles: Piles = [Held(cards[start : start + self._size]) for start in starts]
        self.miss = self._miss(self.piles)

    def _miss(self, piles: Piles, give_up: float = inf) -> float:
        total = 0.0
        for wish in self.wishes:
            if (total := total + wish.miss(piles)) > give_up:
                break
        return total

    def _below(self, number: int) -> int:
        return int(self._random.random() * number)  # only random() is the same in every Python

    def swap(self) -> None:
        """Swap two cards at random, unless that is a step backwards."""
        ours = self._places[self._below(len(self._places))]
        theirs, at = divmod(self._below(len(self.pack)), self._size)
        if ours == theirs:
            return
        mine, other = list(self.piles[ours].cards), list(self.piles[theirs].cards)
        given = self._below(len(mine))
        mine[given], other[at] = other[at], mine[given]
        piles = list(self.piles)
        piles[ours], piles[theirs] = Held(mine), Held(other)
        if (miss := self._miss(piles, self.miss)) <= self.miss:
            self.piles, self.miss = piles, miss

    def run(self, swaps: int) -> bool:
        stuck = 0
        for left in range(swaps, 0, -1):
            if not self.miss:
                break
            before = self.miss
            self.swap()
            stuck = 0 if self.miss < before else stuck + 1
            if stuck > STUCK < left:
                self.shuffle()
                stuck = 0
        return not self.miss

    def could_do_without(self, wish: Constraint) -> bool:
        rest = Search(self.pack, [each for each in self.wishes if each is not wish], 0)
        rest.piles, rest.miss = self.piles, rest._miss(self.piles)
        return rest.run(BLAMING)


def _in_words(wishes: Sequence[Constraint]) -> str:
    said = {
        name: dict.fromkeys(wish.words for wish in wishes if wish.places == places)
        for places, name in PLACE_NAMES.items()
    }
    return " ".join(f"{name}: {', '.join(words)}." for name, words in said.items() if words)


def _refusal(search: Search) -> BadInput:
    missed = [wish for wish in search.wishes if wish.miss(search.piles)]
    blamed = [wish for wish in search.wishes if wish in missed or search.could_do_without(wish)]
    if len(blamed) == 1:
        return BadInput(f"This is impossible, or too rare to deal. {_in_words(blamed)}")
    return BadInput(f"These don't go together, or too rarely to deal. {_in_words(blamed)}")


def understood(game: str, wishes: str) -> str:
    """The wishes said back, so that a teacher can see how they were taken."""
    order = read_order(game, wishes)
    exposed = order.vulnerable and f"{sentence(Vulnerable(order.vulnerable).label)}."
    return f"{_in_words(order.wishes)} {exposed}".strip()


def deal_to_order(
    game: str, wishes: str, seed: Seed, *, rules: Rules = STANDARD, scoring: str = "chicago"
) -> Deal:
    """A deal that fits the wishes, with South to speak: first, unless partner is to open."""
    order = read_order(game, wishes)
    search = Search(PACK_WITH_JOKERS if game == WHIST else PACK, order.wishes, f"{game}/{seed}")
    if not search.run(MOST_SWAPS):
        raise _refusal(search)
    for _ in range(STIRRING):
        search.swap()
    hands = {str(seat): search.piles[seat.place].cards for seat in SEATS}
    if game == WHIST:
        return whist.deal(hands=hands, dealer=YOU.right, rules=rules)
    calls = (order.opening, PASS) if order.opening else ()
    dealer, vulnerable = YOU.after(-len(calls)), order.vulnerable or Vulnerable.NONE
    deal = bridge.deal(hands=hands, dealer=dealer, vulnerable=vulnerable, scoring=scoring)
    return deal.after(calls)
