"""How the solver and the Bid Whist play-outs become machine code. Importing this loads numba.

On the static site, app/site/wasm/calling.py takes this module's place.
"""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

NOTICE = "Compiling the coach. This takes up to a minute, and only the first time."
_njit: Any = numba.njit
_intrinsic: Any = intrinsic
# Callers make every array, so the code needs no runtime, which a browser lacks. None divides by 0.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """For a function that Python may call. Its cache holds everything that it calls in turn."""
    # numba watches only a function's own file, though it builds in the functions and tables of
    # others. It files the cache under the function's name, so the name carries the stamp.
    function.__qualname__ += f"_{_stamp(Path(inspect.getfile(function)).parent)}"
    try:
        return _compile(function, cache=True)
    except RuntimeError:  # there is nowhere to write a cache
        return _compile(function)


def internal(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return _compile(function, no_cpython_wrapper=True)


def inlined(function: Function) -> Function:
    """The same, for one that is too small, or too hot, to be worth a call."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def _compile(function: Function, **options: bool) -> Function:
    return cast(Function, _njit(**_OPTIONS | options)(function))


@cache
def _stamp(folder: Path) -> str:
    """Changes whenever this file does, or any in that folder."""
    sources = (Path(__file__), *sorted(folder.glob("*.py")))
    return sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:8]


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


class _Notice(event.Listener):
    """Says once that compiling has begun, which it does only when the cache has nothing."""

    given = False

    def on_start(self, happening: event.Event) -> None:
        if not self.given and happening.data["dispatcher"].__module__.startswith(__package__):
            self.given = True
            print(NOTICE, file=sys.stderr, flush=True)

    def on_end(self, happening: event.Event) -> None:
        pass


event.register("numba:compile", _Notice())  # type: ignore[no-untyped-call]
