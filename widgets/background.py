"""Slow work and timers: the one way in which a page does anything between presses.

A kernel has threads and an event loop for it (`threaded.py`). The site brings its own form.
"""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

Result = TypeVar("Result")
Out = TypeVar("Out", covariant=True)


class Outcome(Protocol[Out]):
    def result(self) -> Out: ...

    def cancel(self) -> bool: ...


class Background(Protocol):
    """Work may be begun several times over, so it must change nothing that it would not repeat."""

    @property
    def live(self) -> bool:
        """Whether there is a page to keep alive. A script has none, and so no timers."""

    def after(self, seconds: float, callback: Callable[[], object]) -> None: ...

    def later(
        self, work: Callable[[], Result], done: Callable[[Outcome[Result]], object]
    ) -> Outcome[Result]:
        """Work that somebody is waiting for. `done` is called between presses."""

    def begin(self, work: Callable[[], Result], *, urgent: bool = False) -> Future[Result]:
        """Work to look in on, and never to wait for. Unless urgent, it holds up no other."""


_form: Background | None = None


def use(form: Background | None) -> None:
    global _form
    _form = form


def background() -> Background:
    if _form:
        return _form
    from oversix.widgets.threaded import THREADED  # asyncio is dear to import in a browser

    return THREADED
