"""How the solver's functions become machine code."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

_njit: Any = numba.njit
_intrinsic: Any = intrinsic
# Nothing compiled allocates or divides by zero, so reference counts and checks are only a cost.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return cast(Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """For a step of the search that is too small, or too hot, to be worth a call."""
    return cast(Function, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def cached(function: Function) -> Function:
    """For the way in from Python. Its cache holds everything that it calls."""
    try:
        return cast(Function, _njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        # Neither this folder nor the user's cache can be written: compile in every process.
        return cast(Function, _njit(**_OPTIONS)(function))


def source_stamp() -> int:
    """A number that changes whenever any file of the solver does."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return int.from_bytes(sha256(sources).digest()[:4])


def _instruction(name: str) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            zero_is_undefined = [] if name == "ctpop" else [context.get_constant(numba.bool_, 0)]
            return getattr(builder, name)(*arguments, *zero_is_undefined)

        return numba.int64(numba.int64), emit

    return cast(Callable[[int], int], _intrinsic(typed))


count = _instruction("ctpop")
leading_zeros = _instruction("ctlz")
trailing_zeros = _instruction("cttz")
