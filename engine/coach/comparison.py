"""Comparing options that were tried on the same deals, and the verdict on each."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil, fsum, sqrt

STANDARD_ERRORS = 2  # a gap smaller than this many may be the luck of the sample
# Sums differ in their last bits between processors; rounding keeps a tie a tie on all of them.
PLACES = 9


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    CLOSE_CALL = "close call"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"

    @property
    def is_poor(self) -> bool:
        """It is marked wrong."""
        return self in (Verdict.DOUBTFUL, Verdict.MISTAKE)


@dataclass(frozen=True)
class Margins:
    """The most that a fine option costs, and the least that a mistake does."""

    fine: float
    mistake: float


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float

    @classmethod
    def of(cls, batches: Sequence[float]) -> "Estimate":
        """From the means of independent batches of deals."""
        count = len(batches)
        mean = fsum(batches) / count
        variance = fsum((batch - mean) ** 2 for batch in batches) / (count - 1)
        return cls(round(mean, PLACES) + 0.0, round(sqrt(variance / count), PLACES))

    @classmethod
    def of_gap(cls, better: Sequence[float], worse: Sequence[float]) -> "Estimate":
        """Paired batch by batch, so that the luck of the deal cancels."""
        return cls.of([one - other for one, other in zip(better, worse, strict=True)])

    @property
    def is_clear(self) -> bool:
        return self.mean > STANDARD_ERRORS * self.error


def tenths(cost: float) -> str:
    """Rounded up, so that a cost just over a margin never reads as within it."""
    return f"{ceil(round(10 * cost, 6)) / 10:.1f}" if cost else "0"


def verdict(cost: Estimate, margins: Margins) -> Verdict:
    if cost.mean <= 0:
        return Verdict.BEST
    if cost.mean <= margins.fine:
        return Verdict.FINE
    if not cost.is_clear:
        return Verdict.CLOSE_CALL
    return Verdict.MISTAKE if cost.mean > margins.mistake else Verdict.DOUBTFUL
