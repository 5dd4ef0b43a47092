"""Comparing scores made with the same cards: IMPs at teams, matchpoints at pairs."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Band(NamedTuple):
    """One row of the IMP scale."""

    low: int
    high: int | None  # None in the last row, which has no upper end
    imps: int


_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
IMP_SCALE = tuple(
    Band(low, _STEPS[won] - 10 if won < len(_STEPS) else None, won)
    for won, low in enumerate((0, *_STEPS))
)


def imps(difference: int) -> int:
    """The IMPs for a difference in points, with its sign."""
    won = bisect_right(_STEPS, abs(difference))
    return won if difference >= 0 else -won


def matchpoints(score: int, others: Iterable[int]) -> float:
    """One for each of the other scores beaten, and a half for each tied."""
    return sum(((score > other) + (score == other) / 2 for other in others), 0.0)
