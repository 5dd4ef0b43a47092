"""One teacher's lessons in lessons/own, and what they have typed there but not yet saved."""

import json
import re
import secrets
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from oversix.app.classroom.store.unsaved import Unsaved, on_disk, put
from oversix.app.classroom.writing import notebook
from oversix.app.classroom.writing.model import Values, Written
from oversix.app.classroom.writing.notebook import Opened
from oversix.engine.errors import BadInput
from oversix.exercises.records.invitations import HOST, Staff
from oversix.exercises.records.store import Records
from oversix.exercises.study import own_lessons
from oversix.exercises.study.course import Lesson

GONE = "That lesson is not among yours. It may have been deleted."
CHANGED_IN_LAB = "This lesson has been changed in JupyterLab, so saving here would undo that."


def slug(title: str) -> str:
    """Safe as a file's name and in an address, on every system."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower().replace("'", "")))[:40] or "lesson"


class Folder:
    """A lesson goes by its file's name, which never changes, since progress hangs on it."""

    def __init__(self, records: Records, teacher_id: str) -> None:
        self._staff, self.author = Staff(records), teacher_id

    def _owns(self, lesson: Lesson) -> bool:
        """The host has whatever no present teacher wrote."""
        if self.author != HOST.id or lesson.author == HOST.id:
            return lesson.author == self.author
        return lesson.author not in {each.id for each in self._staff.all()}

    def offered(self, course: Sequence[Lesson]) -> list[Lesson]:
        """The lessons that this teacher may set."""
        own = own_lessons.FOLDER
        return [each for each in course if not each.page.startswith(own) or self._owns(each)]

    def lessons(self) -> dict[str, Lesson]:
        found = {}
        for path in own_lessons.files().values():
            with suppress(BadInput):
                if (lesson := own_lessons.read(path)[0]).author and self._owns(lesson):
                    found[path.stem] = lesson
        return found

    def page(self, name: str) -> str:
        return f"{own_lessons.FOLDER}/{name}.ipynb"

    def _path(self, name: str) -> Path:
        path = own_lessons.files().get(self.page(name))
        if not path or not self._owns(own_lessons.read(path)[0]):
            raise BadInput(GONE)
        return path

    def open(self, name: str) -> Opened:
        with on_disk():
            return notebook.read(self._path(name).read_bytes())

    def add(self, lesson: Written) -> str:
        # Never a name used before, or a new lesson would inherit a deleted one's progress.
        name = f"{slug(lesson.title)}-{secrets.token_hex(4)}"
        text = notebook.write(replace(lesson, author=self.author, listed=False))
        put(own_lessons.workspace() / self.page(name), text)
        return name

    def change(self, name: str, edit: Callable[[Written], Written]) -> None:
        """To the lesson as it stands on disk, so that what another tab has saved is kept."""
        lesson, changed = self.open(name)
        if changed:
            raise BadInput(CHANGED_IN_LAB)
        put(self._path(name), notebook.write(edit(lesson)))

    def set_listed(self, name: str, *, listed: bool) -> None:
        """It touches no cell, so it suits a lesson that was changed in JupyterLab too."""
        path = self._path(name)
        saved = json.loads(own_lessons.read(path)[1])
        saved["metadata"][own_lessons.WRITTEN]["listed"] = listed
        put(path, json.dumps(saved, indent=1) + "\n")

    def delete(self, name: str) -> None:
        with on_disk():
            self._path(name).unlink()
        Unsaved(self.author, name).discard()

    def typing(self, name: str) -> dict[str, dict[str, str]]:
        """By form. It is kept apart from the notebook, so neither pupils nor a file get it."""
        return Unsaved(self.author, name).forms()

    def keep_typing(self, name: str, form: str, values: Values | None) -> None:
        Unsaved(self.author, name).keep(form, values)
