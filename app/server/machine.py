"""What the server needs of the operating system: a private folder, and an event loop."""

import asyncio
import os
import selectors
import shutil
import sys
import tempfile
import time
from pathlib import Path

import psutil

MOST_SELECTED = 500  # Windows refuses a `select` on more than 512 sockets
BETWEEN_LOOKS = 0.005  # seconds


def private_folder() -> tempfile.TemporaryDirectory[str]:
    """For sockets, whose paths may be only about 100 bytes: a long TMPDIR would use that up.

    A server that is killed can't clear its folder away, so the next one does.
    """
    short = os.name == "posix" and os.access("/tmp", os.W_OK)
    parent = Path("/tmp" if short else tempfile.gettempdir())
    for folder in parent.glob("oversix-server-*-*"):
        owner = folder.name.split("-")[2]
        if owner.isdecimal() and not psutil.pid_exists(int(owner)):
            shutil.rmtree(folder, ignore_errors=True)
    return tempfile.TemporaryDirectory(
        prefix=f"oversix-server-{os.getpid()}-", dir=parent, ignore_cleanup_errors=True
    )


class BatchingSelector(selectors.SelectSelector):
    """`select` for any number of sockets. A class of thirty can hold more than one call takes."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        keys = list(self.get_map().values())
        if len(keys) <= MOST_SELECTED:
            return super().select(timeout)
        ready = []
        for start in range(0, len(keys), MOST_SELECTED):
            with selectors.SelectSelector() as batch:
                for key in keys[start : start + MOST_SELECTED]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready:  # waiting on one batch would keep the others waiting
            time.sleep(BETWEEN_LOOKS if timeout is None else min(timeout, BETWEEN_LOOKS))
        return ready


def event_loop() -> asyncio.AbstractEventLoop:
    """Tornado and ZeroMQ cannot use the one that Windows gives by default."""
    return asyncio.SelectorEventLoop(BatchingSelector() if sys.platform == "win32" else None)
