"""A class list that has not been added yet, with the teacher's choices about it."""

import json
from base64 import b64decode, b64encode
from dataclasses import replace

from oversix.app.classroom.roster.layout import Role
from oversix.app.classroom.roster.reading import Roster, read_roster
from oversix.app.classroom.store import Store
from oversix.app.classroom.store.unsaved import Unsaved


class Draft:
    """One teacher's, for one class. A reload or another tab finds it as it was left."""

    def __init__(self, store: Store, class_id: str) -> None:
        self._unsaved, self._teacher = Unsaved(class_id), store.teaching.teacher_id

    def _values(self) -> dict[str, str]:
        return self._unsaved.forms().get(self._teacher, {})

    def _change(self, **values: str) -> None:
        changed = self._values() | values
        self._unsaved.keep(self._teacher, {name: text for name, text in changed.items() if text})

    @property
    def typed(self) -> str:
        return self._values().get("typed", "")

    def type(self, text: str) -> None:
        self._change(typed=text)

    def begin(self, given: bytes | str) -> Roster:
        roster = read_roster(given)
        text, file = (given, "") if isinstance(given, str) else ("", b64encode(given).decode())
        self._change(text=text, file=file, choices="")
        return roster

    def choose(self, roster: Roster) -> None:
        sheet = roster.sheets.index(roster.table.sheet)
        choices = sheet, roster.table.top, roster.roles, roster.doubts, roster.ticks
        self._change(choices=json.dumps(choices))

    def reading(self) -> Roster | None:
        values = self._values()
        if not (given := values.get("text") or b64decode(values.get("file", ""))):
            return None
        roster = read_roster(given)
        if "choices" not in values:
            return roster
        sheet, top, roles, doubts, ticks = json.loads(values["choices"])
        roster = Roster.of(roster.sheets, roster.sheets[sheet], top)
        roles = {place: Role(roles.get(str(place), role)) for place, role in roster.roles.items()}
        return replace(roster, roles=roles, doubts=doubts, ticks=ticks)

    def end(self, *, keep_typed: bool) -> None:
        self._change(typed=self.typed if keep_typed else "", text="", file="", choices="")
