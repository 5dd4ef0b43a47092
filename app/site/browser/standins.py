"""As much of anywidget, traitlets and ipywidgets as our widgets use, with no Jupyter behind it."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Self


class Trait:
    """An attribute whose every new value goes to the browser."""

    def tag(self, *, sync: bool) -> Self:
        return self

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, widget: "Widget", value: object) -> None:
        vars(widget)[self._name] = value
        widget.sync()


class Widget:
    # The page that is open sets this, to hear of each change and each message.
    to_browser: ClassVar[Callable[["Widget", dict[str, Any]], object]]
    comm = False  # until it has been made

    def __init__(self, **traits: object) -> None:
        vars(self).update(traits, comm=True)

    def synced(self) -> dict[str, Any]:
        raise NotImplementedError

    def sync(self) -> None:
        if self.comm:
            Widget.to_browser(self, {"state": self.synced()})

    def close(self) -> None:
        self.comm = False

    def _repr_mimebundle_(self, **options: object) -> Self:
        return self


class AnyWidget(Widget):
    shown: Any
    game: Any
    from_browser: Callable[[object, object, Sequence[bytes]], object]

    def synced(self) -> dict[str, Any]:
        return {"shown": self.shown, "game": self.game}

    def on_msg(self, receive: Callable[[object, object, Sequence[bytes]], object]) -> None:
        self.from_browser = receive

    def send(self, message: object) -> None:
        if self.comm:
            Widget.to_browser(self, {"message": message})


class Box(Widget):
    children: Any = Trait()

    def __init__(self, children: Sequence[Widget] = ()) -> None:
        self._classes: list[str] = []
        super().__init__(children=children)

    def add_class(self, name: str) -> None:
        self._classes.append(name)

    def synced(self) -> dict[str, Any]:
        return {"children": list(self.children), "classes": self._classes}


Dict = Unicode = Trait


def install() -> None:
    """Before any widget is imported."""
    os.environ.update(OVERSIX_SCRIPT_ADDRESS="loaded by the page", OVERSIX_HOME="/home/pyodide")
    for name in ("anywidget", "ipywidgets", "traitlets"):
        sys.modules[name] = sys.modules[__name__]
