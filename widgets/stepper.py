"""Stepping back and forth through something finished: tricks, moves or boards."""

from typing import NamedTuple, Self

import htpy as h

from oversix.widgets.controls import button


class Stepper(NamedTuple):
    last: int = 0
    at: int = 0

    def to(self, at: int) -> Self:
        return self._replace(at=min(max(at, 0), self.last))

    def go(self, way: str) -> Self:
        ways = {"start": 0, "back": self.at - 1, "on": self.at + 1, "end": self.last}
        return self.to(ways.get(way, self.at))

    def button(self, label: str, act: str, way: str, *, main: bool = False) -> h.Element:
        """Greyed where it leads nowhere, so that the others stay put under the thumb."""
        return button(label, act, way, main=main, disabled=self.go(way) == self)

    def buttons(self, act: str, onward: str) -> h.Node:
        return [self.button("Back", act, "back"), self.button(onward, act, "on", main=True)]
