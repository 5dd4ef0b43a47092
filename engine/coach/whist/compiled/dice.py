"""Chance, for compiled code."""

import numpy as np
from numpy.typing import NDArray

from oversix.engine.coach.compiling import internal

Dice = NDArray[np.uint64]


def new_dice(seed: int) -> Dice:
    return np.array([seed], np.uint64)


@internal
def roll(dice: Dice) -> float:
    """From 0 up to 1, by SplitMix64: a library's generator may change between versions."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = dice[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53
