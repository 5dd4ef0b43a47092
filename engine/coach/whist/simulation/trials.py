"""How each option turned out on the same sampled deals."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from oversix.engine.coach.arrays import Floats, Ints
from oversix.engine.coach.comparison import Estimate
from oversix.engine.coach.whist.compiled.club_bids import BOOKS_NEEDED
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.whist.rules import BOOKS

Flags = NDArray[np.bool_]

# The share of play-outs in which good defenders would find one book more than club players do.
BETTER_DEFENCE = 0.12
GOLDEN_RATIO = (5**0.5 - 1) / 2  # its multiples spread evenly, however few are taken


@dataclass(frozen=True)
class Budget:
    """Work, counted in deals so that it comes out the same on any machine."""

    batches: int
    size: int

    def times(self, effort: float) -> "Budget":
        return Budget(self.batches, max(1, round(self.size * effort)))


@dataclass(frozen=True)
class Trials:
    """Arrays by option, batch and deal."""

    at: Situation
    bidders: Ints
    bids: Ints
    books: Ints  # the bidding side's
    weights: Floats  # by deal, adding up to 1 in each batch

    @classmethod
    def of_contract(cls, at: Situation, books: Ints, weights: Floats | None = None) -> "Trials":
        assert at.view.bidder
        bidders, bids = np.full_like(books, at.view.bidder.place), np.full_like(books, at.bid)
        return cls(at, bidders, bids, books, even(books) if weights is None else weights)

    def well_defended(self) -> "Trials":
        """Whole hands played out, less the books that only club defenders would give away."""
        _, batches, size = self.books.shape
        luck = (np.arange(1, batches * size + 1) * GOLDEN_RATIO % 1).reshape(batches, size)
        return replace(self, books=np.maximum(1, self.books - (luck < BETTER_DEFENCE)))

    @cached_property
    def ours(self) -> Flags:
        """Our side has the contract."""
        ours: Flags = self.bidders % 2 == self.at.view.seat.side.place
        return ours

    @cached_property
    def made(self) -> Flags:
        return self.books >= BOOKS_NEEDED[self.bids]

    @cached_property
    def our_books(self) -> Ints:
        return np.where(self.ours, self.books, BOOKS - self.books)

    def _for_us(self, table: Floats, total: float = 0) -> Floats:
        """Look each result up in one of the stakes' tables. The two sides' shares make `total`."""
        theirs = table[self.bidders % 2, self.bids, self.books]
        return np.where(self.ours, theirs, total - theirs)

    @cached_property
    def worth(self) -> list[list[float]]:
        """By option, the mean of each batch."""
        means = self._batch_means(self._for_us(self.at.stakes.worth))
        worth: list[list[float]] = means.tolist()
        return worth

    def worth_after(self, skipped: int) -> list[list[float]]:
        """As `worth`, on only the later deals of each batch."""
        worth: list[list[float]] = (
            self._for_us(self.at.stakes.worth)[..., skipped:].mean(axis=-1).tolist()
        )
        return worth

    @cached_property
    def values(self) -> list[Estimate]:
        return [Estimate.of(batches) for batches in self.worth]

    @cached_property
    def points(self) -> Floats:
        return self.mean(self._for_us(self.at.stakes.points))

    @cached_property
    def win_chances(self) -> Floats:
        return self.mean(self._for_us(self.at.stakes.win_chance, 1))

    def _batch_means(self, figures: Floats | Flags) -> Floats:
        means: Floats = (figures * self.weights).sum(axis=-1)
        return means

    def mean(self, figures: Floats | Flags) -> Floats:
        means: Floats = self._batch_means(figures).mean(axis=-1)
        return means

    def share(self, happened: Flags, among: Flags) -> float:
        """Of one option's deals."""
        total = float(self.mean(among))
        return min(1.0, float(self.mean(happened & among)) / total) if total else 0.0

    def chart(self, option: int, among: Flags) -> tuple[float, ...]:
        """The share of these deals in which our side takes each number of books."""
        weights = (among * self.weights).ravel()
        totals = np.bincount(self.our_books[option].ravel(), weights, BOOKS + 1)
        return tuple((totals / totals.sum()).tolist())


def even(books: Ints) -> Floats:
    return np.full(books.shape[-1], 1 / books.shape[-1])
