"""What was read from a class list, with the columns to pick and the rows to tick."""

from collections.abc import Callable
from itertools import islice

import htpy as h

from oversix.app.classroom.model import Pupil
from oversix.app.classroom.roster.headings import ID, OLD_MARKS
from oversix.app.classroom.roster.layout import MOST_TITLE_ROWS, Column, Role
from oversix.app.classroom.roster.reading import Entry, Roster, some
from oversix.app.classroom.screens.parts import dotted, way_back
from oversix.app.classroom.screens.teacher.class_list.draft import Draft
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.store.pupils import same_pupils
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, quoted
from oversix.widgets.controls import aside, button, heading, menu, note, pad, row, section
from oversix.widgets.panel import Press

ROLES: dict[str, str] = {
    Role.NAME: "Pupils' names",
    Role.FIRST: "First names",
    Role.LAST: "Surnames",
    Role.KEEP: "Keep for exports",
    Role.SKIP: "Leave out",
}
PREVIEW = 40  # characters of a row or a column


def _glimpse(cells: list[str]) -> str:
    text = dotted(*cells[:4])
    return text if len(text) <= PREVIEW else f"{text[: PREVIEW - 1]}…"


def _is_old_marks(column: Column, role: Role) -> bool:
    return role is Role.SKIP and bool(OLD_MARKS.search(column.heading))


class CheckingScreen(Screen):
    def __init__(self, outer: Screen, roster: Roster, saved: Callable[[str], None]) -> None:
        """`saved` is told what was added, in words."""
        super().__init__(outer.panel, outer.store, outer.class_id)
        self._roster, self._saved = roster, saved
        self._draft = Draft(self.store, self.class_id)

    def act_change(self, press: Press) -> None:
        roster, chosen = self._roster, press.fields.get(press.value, "")
        kind, _, which = press.value.partition(" ")
        sheets = {str(at): sheet for at, sheet in enumerate(roster.sheets)}
        places = {str(place): place for place in roster.roles}
        if kind == "tick":
            self._roster = roster.with_ticks({which: bool(chosen)})
        elif kind == "column" and which in places and chosen in ROLES:
            self._roster = roster.with_role(places[which], Role(chosen))
        elif kind == "sheet" and chosen in sheets:
            self._roster = Roster.of(roster.sheets, sheets[chosen])
        elif kind == "top" and chosen in self._tops():
            self._roster = Roster.of(roster.sheets, roster.table.sheet, int(chosen))
        self._draft.choose(self._roster)

    def act_tick(self, press: Press) -> None:
        keys = (entry.key for entry in self._roster.entries)
        self._roster = self._roster.with_ticks(dict.fromkeys(keys, press.value == "all"))
        self._draft.choose(self._roster)

    def act_cancel(self, press: Press) -> None:
        self._draft.end(keep_typed=True)
        self.finished = True

    def act_roster(self, press: Press) -> None:
        rows = [(each.name, each.cells) for each in self._roster.pupils]
        if not rows:
            raise BadInput("Tick at least one name first.")
        new = self.store.pupils.enrol(self.class_id, self._roster.columns, rows)
        known = f" {len(rows) - new} had been on it already." if new < len(rows) else ""
        self._draft.end(keep_typed=False)
        self._saved(f"{counted(new, 'name')} added to the list.{known}")
        self.finished = True

    def draw(self) -> h.Node:
        roster = self._roster
        names, warnings = [each.name for each in roster.pupils], roster.warnings
        found = f"{counted(len(names), 'pupil')} ticked" if roster.entries else "No names found"
        adding = row(button("Add them", "roster", "yes", main=True), button("Cancel", "cancel"))
        return [
            way_back("All pupils", "cancel"),
            pad(
                heading("Nobody is added yet", "Check the list, then add it.", news=True),
                note(*warnings[:10], title="Worth checking") if warnings else None,
            ),
            section("Columns", self._columns()),
            section("Pupils", self._entries()) if roster.entries else None,
            section(
                "",
                note(f"{some(names)}." if names else "", title=found, kind="score"),
                self.panel.refusal(),
                adding,
            ),
        ]

    def _tops(self) -> dict[str, str]:
        early = islice(self._roster.table.sheet.rows.items(), MOST_TITLE_ROWS)
        rows = {str(number): f"Row {number}: {_glimpse(cells)}" for number, cells in early}
        return {"0": "There are none"} | rows

    def _columns(self) -> h.Node:
        roster, table = self._roster, self._roster.table
        sheets = {str(at): sheet.title for at, sheet in enumerate(roster.sheets)}
        chosen = str(roster.sheets.index(table.sheet))
        old = [c for c in table.columns if _is_old_marks(c, roster.roles[c.place])]
        picks = [
            h.div(data_key=column.place)[
                menu(column.title, f"column {column.place}", ROLES, roster.roles[column.place]),
                aside(_glimpse(column.cells) or "Empty"),
            ]
            for column in table.columns
            if column not in old
        ]
        return [
            h.div(".o6-picks.o6-plain")[picks],
            aside(f"Old marks are left out: {some([c.title for c in old])}.") if old else None,
            h.div(".o6-picks")[
                menu("Headings", "top", self._tops(), str(table.top)),
                menu("Read from", "sheet", sheets, chosen) if len(sheets) > 1 else None,
            ],
        ]

    def _entries(self) -> h.Node:
        roster = self._roster
        listed = [Pupil(each.key, self.class_id, each.name, each.cells) for each in roster.pupils]
        here = same_pupils(listed, self.store.pupils.of(self.class_id))
        boxes = [self._entry(entry, here.get(entry.key)) for entry in roster.entries]
        return [
            h.fieldset(".o6-ticks.o6-plain", data_key="entries", data_live=True)[
                h.legend["Tick those who are in this class"], boxes
            ],
            row(button("Tick all", "tick", "all"), button("Tick none", "tick", "none")),
        ]

    def _entry(self, entry: Entry, here: Pupil | None) -> h.Element:
        naming = {h for seat in self._roster.seats for h, c in seat.kept.items() if c in seat.names}
        kept = _glimpse([cell for h, cell in entry.cells.items() if cell and h not in naming])
        remark = f"{entry.remark} {_already(entry, here)}".strip() if here else entry.remark
        return h.label(data_key=entry.key)[
            h.input(type="checkbox", name=f"tick {entry.key}", checked=entry.ticked),
            h.span[
                entry.name,
                h.small[kept] if kept else None,
                h.small(".o6-remark")[remark] if remark else None,
            ],
        ]


def _already(entry: Entry, here: Pupil) -> str:
    """Somebody else of the same name would take over this pupil's marks, so say what changes."""
    called = "" if here.name == entry.name else f" as {quoted(here.name)}"
    changed = [
        f" This replaces their {column}, {quoted(was)}."
        for column, was in here.cells.items()
        if was and ID.search(column) and entry.cells.get(column) not in (None, "", was)
    ]
    return f"Already in the class{called}.{''.join(changed)}"
