"""The records of this device: a SQLite image, which static/storage.js keeps in IndexedDB.

SQLAlchemy is slow to load, so nothing here imports it until a page opens the records.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from oversix.exercises import records
from oversix.exercises.records import RecordsError

if TYPE_CHECKING:
    from oversix.exercises.records.backends.sqlite_image import SQLiteImage
    from oversix.exercises.records.store import Records

# Stored records know their browser by this, so it may never change. It guards nothing here.
TOKEN = "this-device"
EMPTY = Path(__file__).with_name("empty.sqlite")  # which the build writes


class ThisDevice:
    def __init__(self) -> None:
        self._image: bytes | None = None  # until the database takes it
        self._database: SQLiteImage | None = None
        self._any_stored = False

    def open(self) -> Records:
        from oversix.exercises.records.backends.sqlite_image import SQLiteImage
        from oversix.exercises.records.store import Records

        if self._database is None:
            image = EMPTY.read_bytes() if self._image is None else self._image
            self._database, self._image = SQLiteImage(image), None
        return Records(self._database)

    def load(self, image: bytes | None) -> None:
        """What is stored: at the start, and whenever another tab has written."""
        if self._database is None:
            self._image = image
        else:
            self._database.load(EMPTY.read_bytes() if image is None else image)
            if self._database.has_unstored:
                with suppress(RecordsError):  # the page meets it too, and says so
                    self._catch_up(self._database)
        self._any_stored |= image is not None

    def _catch_up(self, database: SQLiteImage) -> None:
        """A tab that began with no storage has enrolled a second learner, who is the same one."""
        from oversix.exercises.records.merging import merge

        opened = self.open()
        stored = opened.in_browser([TOKEN])
        database.redo()
        new = [who for who in opened.learners() if who not in stored]
        if stored and new and not self._any_stored:
            theirs, ours = stored[0], new[0]
            if not theirs.name or ours.name in ("", theirs.name):
                merge(opened, theirs.id, ours.id)

    def changed(self) -> bytes | None:
        """The image to store, if anything has been written since this was last asked."""
        return self._database.changed() if self._database else None

    def stored(self) -> None:
        """The last image that `changed` gave is safe."""
        self._any_stored = True
        if self._database:
            self._database.stored()


_device = ThisDevice()
load, changed, stored = _device.load, _device.changed, _device.stored


def install() -> None:
    records.device = _device


def empty_image() -> bytes:
    from oversix.exercises.records.backends.sqlite_image import SQLiteImage

    image = SQLiteImage(None).changed()
    assert image
    return image
