"""Where the unseen cards probably lie, going by the sampled deals."""

from collections.abc import Iterable

import numpy as np

from oversix.engine.cards import PACK_WITH_JOKERS, Card, Suit
from oversix.engine.coach.compiling import Ints
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.seats import Seat


class Chances:
    def __init__(self, at: Situation, deals: Ints) -> None:
        assert at.view.ranking
        self._mask, self._ranking = at.frame.mask, at.view.ranking
        self._hands = deals & ~at.tables["gone"][0]

    def holds(self, seat: Seat, cards: Iterable[Card]) -> float:
        """That the seat has at least one of these."""
        return float(np.mean(self._hands[:, seat.place] & self._mask(cards) != 0))

    def can_cut(self, seats: Iterable[Seat], suit: Suit) -> float:
        """That one of these seats has a trump and none of the suit."""
        hands = self._hands[:, [seat.place for seat in seats]]
        followers = self._mask(self._ranking.holding(PACK_WITH_JOKERS, suit))
        trumps = self._mask(self._ranking.trumps(PACK_WITH_JOKERS))
        return float(((hands & followers == 0) & (hands & trumps != 0)).any(axis=1).mean())
