"""Dealing to order: a deal whose hands fit a teacher's order."""

from collections.abc import Sequence
from math import inf
from random import Random

from oversix.engine.agreements import Agreement
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.cards import Hand
from oversix.engine.dealing import Seed, shuffled
from oversix.engine.errors import BadInput
from oversix.engine.games import Deal, Game
from oversix.engine.seats import SEATS
from oversix.engine.words import sentence
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.constraints import (
    KITTY,
    PLACE_NAMES,
    Amount,
    Constraint,
    Held,
    Piles,
)
from oversix.exercises.to_order.games import ORDERING
from oversix.exercises.to_order.reader import read_order

# Swaps of two cards, counted and not timed, so that a seed deals the same on every machine.
MOST_SWAPS = 6000
STUCK = 1500  # without getting any nearer, before a fresh shuffle
EXTRA_SWAPS = 300  # once the constraints are met, so that the hand is not the barest that will do
RETRY_SWAPS = 400  # to see whether doing without one constraint is enough


class Search:
    """Shuffling until a rare hand turns up would take hours, so cards are swapped toward it."""

    def __init__(
        self, game: Game, pack: Hand, constraints: Sequence[Constraint], seed: Seed
    ) -> None:
        self.game, self.constraints, self._random = game, constraints, Random(f"to order/{seed}")
        self.pack, self._size = pack, game.hand_size
        wished_of = {place for each in constraints for place in each.places}
        self._places = sorted({YOU.place, *wished_of})
        self.shuffle()

    def shuffle(self) -> None:
        cards = shuffled(self.pack, repr(self._random.random()))
        starts = [self._size * place for place in range(KITTY + 1)]
        self.piles: Piles = [Held(cards[start : start + self._size]) for start in starts]
        self.miss = self._miss(self.piles)

    def _miss(self, piles: Piles, give_up: float = inf) -> float:
        total = 0.0
        for each in self.constraints:
            if (total := total + each.miss(piles)) > give_up:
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

    def could_do_without(self, constraint: Constraint) -> bool:
        others = [each for each in self.constraints if each is not constraint]
        rest = Search(self.game, self.pack, others, 0)
        rest.piles, rest.miss = self.piles, rest._miss(self.piles)
        return rest.run(RETRY_SWAPS)


def _in_words(constraints: Sequence[Constraint]) -> str:
    said = {
        name: dict.fromkeys(each.words for each in constraints if each.places == places)
        for places, name in PLACE_NAMES.items()
    }
    return " ".join(f"{name}: {', '.join(words)}." for name, words in said.items() if words)


def _refusal(search: Search) -> BadInput:
    wishes, piles = search.constraints, search.piles
    blamed = [each for each in wishes if each.miss(piles) or search.could_do_without(each)]
    said = _in_words(blamed)
    if search.pack != search.game.pack(search.game.standard):
        jokers, kitty = len(search.pack.of(None)), len(piles[KITTY].cards)
        said += f" This table has {Amount(jokers, jokers).of('joker')} and a kitty of {kitty}."
    if len(blamed) == 1:
        return BadInput(f"This is impossible, or too rare to deal. {said}")
    return BadInput(f"These don't go together, or too rarely to deal. {said}")


def understood(game: str, text: str) -> str:
    """The order said back, so that a teacher can see how it was taken."""
    order = read_order(game, text)
    exposed = order.vulnerable and f"{sentence(Vulnerable(order.vulnerable).label)}."
    return f"{_in_words(order.constraints)} {exposed}".strip()


def deal_to_order(game: str, text: str, seed: Seed, *, rules: Agreement | None = None) -> Deal:
    """A deal that fits the order, with South to speak: first, unless partner is to open."""
    order = read_order(game, text)
    rules = rules or order.game.standard
    search = Search(order.game, order.game.pack(rules), order.constraints, f"{game}/{seed}")
    if not search.run(MOST_SWAPS):
        raise _refusal(search)
    for _ in range(EXTRA_SWAPS):
        search.swap()
    hands = {str(seat): search.piles[seat.place].cards for seat in SEATS}
    return ORDERING[order.game].deal(order, hands, rules)
