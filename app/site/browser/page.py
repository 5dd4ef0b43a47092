"""One notebook, open as a page: its cells are run, and its widgets' messages are collected."""

import ast
import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from oversix.app.site.browser.addresses import relinked
from oversix.app.site.browser.records import TOKEN
from oversix.app.site.browser.standins import AnyWidget, Box, Widget
from oversix.exercises.session.visit import this_visit

ROOT = Path(__file__).parents[3]


def _value_of(cell: str, names: dict[str, Any]) -> Any:
    """Of its last line, as in Jupyter."""
    lines = ast.parse(cell).body
    last = lines[-1].value if lines and isinstance(lines[-1], ast.Expr) else None
    exec(compile(ast.Module(lines[:-1] if last else lines, []), "<cell>", "exec"), names)
    return last and eval(compile(ast.Expression(last), "<cell>", "eval"), names)


class Page:
    def __init__(self, notebook: str, address: str, seed: str | None = None) -> None:
        """With the seed of its first drawing, a newcomer's page opens on that very drawing."""
        self._notebook, self._address = notebook, address
        self._widgets: list[Widget] = []  # those that have been shown; each is known by its place
        self._news: list[dict[str, Any]] = []
        self._greeted = 0
        Widget.to_browser = self._heard
        this_visit.cache_clear()
        visit = this_visit()
        visit.told, visit.told_page, visit.has_server = [TOKEN], notebook, False
        visit.dice = Random(seed)
        names: dict[str, Any] = {}
        cells = json.loads((ROOT / notebook).read_bytes())["cells"]
        values = (_value_of("".join(c["source"]), names) for c in cells if c["cell_type"] == "code")
        shown = [None if value is None else value._repr_mimebundle_() for value in values]
        outputs = [widget and self._number(widget) for widget in shown]
        self._news.append({"outputs": outputs})
        self._greet()
        self._news.append({"opened": True})
        visit.dice.seed()

    def receive(self, number: int, press: dict[str, Any], files: Sequence[bytes]) -> None:
        widget, self._address = self._widgets[number], press["address"]
        if isinstance(widget, AnyWidget):
            widget.from_browser(widget, press, files)

    def news(self) -> list[dict[str, Any]]:
        """What the browser has yet to be told, in order."""
        self._greet()
        news, self._news = self._news, []
        return news

    def close(self) -> None:
        for widget in self._widgets:
            widget.close()

    def _greet(self) -> None:
        """Here, and not by the browser, so that a page is ready after one turn."""
        blank = {"step": 0, "value": "", "fields": {}, "picked": [], "cookie": ""}
        while self._greeted < len(self._widgets):
            number, self._greeted = self._greeted, self._greeted + 1
            if hasattr(self._widgets[number], "act_greet"):
                self.receive(number, blank | {"act": "greet", "address": self._address}, ())

    def _number(self, widget: Widget) -> int:
        if widget not in self._widgets:
            self._widgets.append(widget)
            self._heard(widget, {"state": widget.synced()})
        return self._widgets.index(widget)

    def _heard(self, widget: Widget, what: dict[str, Any]) -> None:
        if widget not in self._widgets:
            return
        state = what.get("state")
        if state and isinstance(widget, Box):
            state["children"] = [*map(self._number, state["children"])]
        elif state:
            shown = state["shown"]
            frames = [f | {"html": relinked(f["html"], self._notebook)} for f in shown["frames"]]
            state["shown"] = shown | {"frames": frames, "greets": False}
        self._news.append({"widget": self._widgets.index(widget), **what})
