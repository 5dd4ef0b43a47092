"""Importing this makes the process say, once, that numba has begun to compile."""

import sys

from numba.core import event

NOTICE = "Compiling the coach. This takes up to a minute, and only the first time."


class _Notice(event.Listener):
    given = False

    def on_start(self, happening: event.Event) -> None:
        """numba sends this only when its cache has nothing to load."""
        if not self.given and happening.data["dispatcher"].__module__.startswith(__package__):
            self.given = True
            print(NOTICE, file=sys.stderr, flush=True)

    def on_end(self, happening: event.Event) -> None:
        pass


event.register("numba:compile", _Notice())  # type: ignore[no-untyped-call]
