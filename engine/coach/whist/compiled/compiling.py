"""The decorator for compiled functions, and the bit counts and dice that they share."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.extending import intrinsic
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Dice = NDArray[np.uint64]

_njit: Any = njit
_intrinsic: Callable[[Callable[..., Any]], Callable[[int], int]] = cast(Any, intrinsic)
_SOURCES = (
    *("compiling", "masks", "holdings", "table", "club_kitty", "club_bids"),
    *("club_leads", "club_follows", "playouts", "sampling"),
)
_EDITION = hashlib.sha256(
    b"".join(Path(__file__).with_name(f"{name}.py").read_bytes() for name in _SOURCES)
).hexdigest()[:8]


def compiled(function: Function) -> Function:
    """For a function that makes no arrays, and so need not count references to any."""
    return _compile(function, _nrt=False)


def allocating(function: Function) -> Function:
    """For a function that does."""
    return _compile(function, _nrt=True)


def _compile(function: Function, **options: bool) -> Function:
    """Compile with a cache that lapses when any compiled source changes.

    numba watches only a function's own file, though it builds in the functions and tables of
    others. It files the cache under the function's name, so the name carries the edition.
    """
    assert function.__module__.rpartition(".")[2] in _SOURCES
    function.__qualname__ += f"_{_EDITION}"
    try:
        return cast(Function, _njit(cache=True, error_model="numpy", **options)(function))
    except RuntimeError:  # there is nowhere to write a cache
        return cast(Function, _njit(error_model="numpy", **options)(function))


@_intrinsic
def _ones(context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@_intrinsic
def _leading_zeros(context: Any, bits: Any) -> Any:
    def build(target: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.ctlz(args[0], target.get_constant(types.boolean, False))

    return types.int64(types.int64), build


@compiled
def count(cards: int) -> int:
    return _ones(cards)


@compiled
def place_of(card: int) -> int:
    """The number of the highest bit."""
    return 63 - _leading_zeros(card)


def new_dice(seed: int) -> Dice:
    return np.array([seed], np.uint64)


@compiled
def roll(dice: Dice) -> float:
    """From 0 up to 1, by SplitMix64: a library's generator may change between versions."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = dice[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53
