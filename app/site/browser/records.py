"""The records of this device: a SQLite image, which static/storage.js keeps in IndexedDB.

SQLAlchemy is slow to load, and a first mark must neither wait for it nor go unsaved. So until
there is a database, what is stored is a short note in JSON, from which the database is begun.
"""

from __future__ import annotations

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oversix.exercises import records
from oversix.exercises.records import Answer, Learner, RecordsError

if TYPE_CHECKING:
    from oversix.app.site.browser.cached_records import CachedRecords
    from oversix.exercises.records.backends.sqlite_image import SQLiteImage
    from oversix.exercises.records.store import Records

# Stored records know their browser by this, so it may never change. It guards nothing here.
TOKEN = "this-device"
EMPTY = Path(__file__).with_name("empty.sqlite")  # which the build writes
Places = dict[str, dict[str, Any]]
Note = tuple[list[Answer], Places]


class ThisDevice:
    def __init__(self) -> None:
        self.blank = True
        self._database: SQLiteImage | None = None
        self._records: CachedRecords | None = None
        self._loaded: bytes | None = None  # what is stored, until the records are opened
        self._note: bytes | None = None  # our own, until it is stored or written up

    def jot(self, answers: list[Answer], places: Places) -> None:
        given = [vars(answer) | {"at": answer.at.isoformat()} for answer in answers]
        self._note = json.dumps({"answers": given, "places": places}).encode()

    def open(self) -> Records:
        from oversix.app.site.browser.cached_records import CachedRecords
        from oversix.exercises.records.backends.sqlite_image import SQLiteImage

        self.blank = False
        database = self._database = self._database or SQLiteImage(EMPTY.read_bytes())
        opened = self._records = self._records or CachedRecords(database)
        loaded, self._loaded = self._loaded, None
        if loaded is not None:
            noted = _read_note(loaded)
            _catch_up(opened, database, EMPTY.read_bytes() if noted else loaded)
            _write_up(opened, noted)
        if self._note:
            _write_up(opened, _read_note(self._note))
            self._note = None
        return opened

    def load(self, stored: bytes | None) -> None:
        """At the start, and whenever another tab has written."""
        if stored is not None:
            self.blank, self._loaded = False, stored
            if self._database or self._note:
                with suppress(RecordsError):  # the page meets it too, and says so
                    self.open()

    def changed(self) -> bytes | None:
        """What to store, if anything has been written since this was last asked."""
        if self.blank and self._note:
            self.blank = False
            return self._note
        return self._database.changed() if self._database else None

    def stored(self) -> None:
        """The last thing that `changed` gave is safe."""
        if self._database:
            self._database.stored()
        else:
            self._loaded, self._note = self._note, None


def _read_note(stored: bytes) -> Note | None:
    """One that is spoilt passes for an image, and is refused as a damaged one."""
    if stored.startswith(b"{"):
        with suppress(ValueError, TypeError, KeyError):
            note = json.loads(stored)
            given = [each | {"at": datetime.fromisoformat(each["at"])} for each in note["answers"]]
            return [Answer(**each) for each in given], note["places"]
    return None


def _write_up(opened: Records, note: Note | None) -> None:
    from oversix.exercises.records import merging

    if note:
        learner = opened.enrol([TOKEN])
        merging.add(opened, learner.id, note[0])
        for name, place in note[1].items():
            opened.keep_place(learner.id, name, place)


def _catch_up(opened: CachedRecords, database: SQLiteImage, image: bytes) -> None:
    """Take up another tab's image, and keep whatever this one could not store."""
    ours: list[Learner] = []
    with suppress(RecordsError):
        ours = opened.learners() if database.has_unstored else []
    database.load(image)
    if not database.has_unstored:
        return
    from oversix.exercises.records.merging import merge

    opened.forget()  # ours will come after theirs
    theirs = opened.in_browser([TOKEN])
    database.redo()
    # Each tab took the player for a newcomer, and enrolled them.
    strangers = ours and theirs and not {who.id for who in ours} & {who.id for who in theirs}
    if strangers and ours[0] in opened.learners():
        names = {ours[0].name, theirs[0].name} - {""}
        if len(names) < 2:
            merge(opened, theirs[0].id, ours[0].id)


_device = ThisDevice()
load, changed, stored = _device.load, _device.changed, _device.stored


def install() -> None:
    records.device = _device


def empty_image() -> bytes:
    from oversix.exercises.records.backends.sqlite_image import SQLiteImage

    image = SQLiteImage(None).changed()
    assert image
    return image
