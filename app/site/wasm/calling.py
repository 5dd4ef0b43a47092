"""engine/coach/compiling.py as the site has it: compiled functions are called in compiled.wasm.

That module shares Python's memory, so no array is copied. Each of its functions takes the address
of a row of 8-byte words, reads its arguments from there, and leaves its result in their place.
"""

import ctypes
from collections.abc import Callable, Iterable
from functools import cache, wraps
from pathlib import Path
from struct import Struct
from typing import Annotated, Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])
WORD_BITS = 64
WORD = (1 << WORD_BITS) - 1
NUMBERS = {int: "q", bool: "q", float: "d"}


class Form(NamedTuple):
    """How values of one annotation become words, in the order that numba's functions take them."""

    codes: str  # for `struct`, one a word
    example: Any
    words: Callable[[Any], Iterable[Any]]


def form_of(hint: Any) -> Form:
    if hint in NUMBERS:
        return Form(NUMBERS[hint], hint(), lambda value: (bool(value) if hint is bool else value,))
    if get_origin(hint) is tuple:
        return _row(get_args(hint), tuple)
    if hasattr(hint, "_fields"):
        return _row(get_type_hints(hint, include_extras=True).values(), hint._make)
    kind, extra = get_args(hint) if get_origin(hint) is Annotated else (hint, 1)
    if isinstance(extra, np.dtype):
        return _array(extra, 1)
    while get_args(kind):  # down to the type of an element
        kind = get_args(kind)[-1]
    if kind is hint or not issubclass(kind, np.number):
        raise TypeError(f"A compiled function can't take or give {hint} in a browser.")
    return _array(np.dtype(kind), extra)


def _row(hints: Iterable[Any], make: Callable[[Iterable[Any]], Any]) -> Form:
    forms = [form_of(hint) for hint in hints]

    def words(values: Iterable[Any]) -> list[Any]:
        return [word for form, each in zip(forms, values, strict=True) for word in form.words(each)]

    return Form("".join(form.codes for form in forms), make(form.example for form in forms), words)


def _array(kind: np.dtype[Any], dimensions: int) -> Form:
    def words(array: Any) -> tuple[int, ...]:
        if array.dtype != kind or array.ndim != dimensions or not array.flags.c_contiguous:
            raise TypeError(f"This must be a contiguous {dimensions}-D array of {kind}.")
        # The first two would be its owners, which only code that allocates looks at.
        return 0, 0, array.size, array.itemsize, array.ctypes.data, *array.shape, *array.strides

    example = np.empty((0,) * dimensions, kind)
    return Form("q" * len(words(example)), example, words)


def forms_of(function: Callable[..., Any]) -> tuple[Form, Form | None]:
    """Those of all its arguments together, and of its result."""
    hints = get_type_hints(function, include_extras=True)
    result = hints.pop("return")
    return _row(hints.values(), tuple), None if result is type(None) else form_of(result)


def export_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}".replace(".", "_")


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(Path(__file__).with_name("compiled.wasm")))


@cache
def _caller(function: Callable[..., Any]) -> Callable[[tuple[Any, ...]], Any]:
    taken, given = forms_of(function)
    arguments, result = Struct(f"<{taken.codes}"), Struct(f"<{given.codes if given else 'q'}")
    export = _library()[export_name(function)]
    row = (ctypes.c_int64 * max(len(taken.codes), result.size // 8))()

    def call(values: tuple[Any, ...]) -> Any:
        arguments.pack_into(row, 0, *taken.words(values))
        if export(row):
            raise RuntimeError(f"The coach's compiled {function.__name__} raised an error.")
        if given is None:
            return None
        words = result.unpack_from(row)
        return words if isinstance(given.example, tuple) else words[0]

    return call


def compiled(function: Function) -> Function:
    @wraps(function)
    def call(*values: Any) -> Any:
        return _caller(function)(values)

    return cast(Function, call)


def internal(function: Function) -> Function:
    """Only compiled code calls it, and has its own copy."""
    return function


inlined = internal


def count(bits: int) -> int:
    return (bits & WORD).bit_count()


def leading_zeros(bits: int) -> int:
    return WORD_BITS - (bits & WORD).bit_length()


def trailing_zeros(bits: int) -> int:
    return count(~bits & bits - 1)
