"""What the worker calls. It serves one tab, whose pages are opened one after another."""

import json
import random
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol

from oversix.app.site.browser import standins

standins.install()

from oversix.app.site.browser import background, records  # noqa: E402
from oversix.app.site.browser.page import Page  # noqa: E402


class Worker(Protocol):
    """Each has `Tab.wake` called with the same number in a later turn."""

    def after(self, number: int, seconds: float, /) -> None: ...
    def ask_coach(self, number: int, request: bytes, /) -> None: ...


class Tab:
    def __init__(self, worker: Worker) -> None:
        self._page: Page | None = None
        self._waiting: dict[int, Callable[..., object]] = {}
        self._numbers = count()
        random.seed()  # or a snapshot would give every device the same luck
        records.install()
        background.install(
            lambda seconds, callback: worker.after(self._wait(callback), seconds),
            lambda request, done: worker.ask_coach(self._wait(done), request),
        )

    def _wait(self, callback: Callable[..., object]) -> int:
        self._waiting[number := next(self._numbers)] = callback
        return number

    def open(self, notebook: str, address: str, seed: str = "") -> None:
        self.leave()
        self._page = Page(notebook, address, seed or None)

    def leave(self) -> None:
        page, self._page = self._page, None
        if page:
            page.close()
        background.leave_page()

    def press(self, widget: int, press: str, *files: Any) -> None:
        if self._page:
            self._page.receive(widget, json.loads(press), [file.to_bytes() for file in files])

    def wake(self, number: int, *answers: Any) -> None:
        self._waiting.pop(number)(*(answer.to_bytes() for answer in answers))

    def load(self, image: Any) -> None:
        records.load(image.to_bytes())

    def news(self) -> str:
        return json.dumps(self._page.news() if self._page else [])
