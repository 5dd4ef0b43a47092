"""A class list as it has been read: who is on it, who is ticked, and what is in doubt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from oversix.app.classroom.model import MOST_PUPILS
from oversix.app.classroom.roster import headings as known
from oversix.app.classroom.roster.layout import (
    NAMING,
    Column,
    Role,
    Table,
    heading_row,
    likeliest,
    suggest,
)
from oversix.app.classroom.roster.names import (
    CONTACT,
    LONGEST_CELL,
    first_name_first,
    people_in,
    tidy,
)
from oversix.app.classroom.roster.rows import Sheet, Way, sheets_in
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed, quoted
from oversix.exercises.records.model import LONGEST_NAME

NOT_A_PUPIL = re.compile(
    r"(points( possible)?|(due )?date|test student|(class|overall) average|average|end of report"
    r"|(grand |sub)?totals?( students| pupils)?|count|students|pupils|rows|records"
    r"|tb[acd]|n/a|vacant|sit.?out|bye)[\s:=\d.()]*|page \d+( of \d+)?|# .*|[\W\d_]+"
    r"|(generated|printed|exported)( on| by| at|:| \d).*",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"\b(class|section|period|group|table|pair|team|year|grade|room|level|list|roster|club|term"
    r"|beginner|improver|intermediate|advanced|morning|afternoon|evening"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day)s?\b|:",
    re.IGNORECASE,
)
ODD = re.compile(r"[\d_@&/+()<>=?*#:;|\[\]]| and | [-–] |,.*,")
ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d", re.IGNORECASE)
TITLES = {Role.NAME: "Name", Role.FIRST: "First name", Role.LAST: "Last name"}
WAYS = {
    Way.LINES: "I read each line as one name, so “Lee, Ann” is Ann Lee.",
    Way.RUN_ON: "I read the list as names one after another, and not as columns.",
}


@dataclass(frozen=True)
class Entry:
    key: str = field(compare=False)
    name: str  # first name first, and different from every other that is ticked
    cells: dict[str, str]
    ticked: bool = True
    remark: str = ""  # why it was left out, or is worth a look


@dataclass
class Seat:
    """Where one pupil is in a row. A list of pairs has two."""

    names: list[Column] = field(default_factory=list)
    kept: dict[str, Column] = field(default_factory=dict)  # by the heading that exports use


@dataclass(frozen=True)
class Roster:
    sheets: Sequence[Sheet]  # each sheet of a workbook, or each way of splitting a text
    table: Table
    roles: Mapping[int, Role]
    doubts: Sequence[str]  # about the roles, until the teacher has chosen
    ticks: Mapping[str, bool] = field(default_factory=dict)  # the teacher's, by entry's key

    @classmethod
    def of(cls, sheets: Sequence[Sheet], sheet: Sheet, top: int | None = None) -> "Roster":
        table = Table(sheet, heading_row(sheet) if top is None else top)
        return cls(sheets, table, *suggest(table)).checked()

    def with_role(self, place: int, role: Role) -> "Roster":
        return replace(self, roles={**self.roles, place: role}, doubts=()).checked()

    def with_ticks(self, ticks: Mapping[str, bool]) -> "Roster":
        return replace(self, ticks={**self.ticks, **ticks})

    def checked(self) -> "Roster":
        if len(self.pupils) > MOST_PUPILS:
            raise _too_many()
        return self

    @cached_property
    def seats(self) -> list[Seat]:
        seats: list[Seat] = []
        for column in self.table.columns:
            if (role := self.roles[column.place]) in NAMING:
                had = [self.roles[each.place] for each in seats[-1].names] if seats else []
                # Two surnames in a row are one pupil's, and "First, Last, First" starts another.
                again = role in had and role is not had[-1]
                if not had or Role.NAME in (role, *had) or again:
                    seats.append(Seat())
                seats[-1].names.append(column)
        kept = [c for c in self.table.columns if self.roles[c.place] is not Role.SKIP]
        for column in kept if seats else ():
            for seat in _owners(column, kept, seats):
                heading = column.title
                if column in seat.names and (seats[1:] or not known.is_for_names(heading)):
                    heading = TITLES[self.roles[column.place]]
                elif seats[1:] and column.heading:
                    heading = re.sub(r"\s*\d+\b", "", heading).strip() or heading
                taken = heading in seat.kept
                seat.kept[f"{heading} [{column.place + 1}]" if taken else heading] = column
        return seats

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(heading for seat in self.seats for heading in seat.kept))

    @property
    def pupils(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.ticked)

    @cached_property
    def entries(self) -> list[Entry]:
        entries, taken, seen = [], set[str](), set[tuple[str, ...]]()
        for entry in self._found():
            whole = (entry.name, *entry.cells.values())
            if entry.ticked and whole in seen:
                # With no id to go by, one class may well have two called Sam.
                certain = " " in entry.name or any(map(known.ID.search, entry.cells))
                entry = replace(entry, ticked=not certain, remark="This name came before.")
            seen.add(whole)
            entry = replace(entry, ticked=self.ticks.get(entry.key, entry.ticked))
            if entry.ticked and (own := _own_name(entry.name, taken)) != entry.name:
                why = "Shortened." if entry.name[LONGEST_NAME:] else "Two pupils have this name."
                entry = replace(entry, name=own, remark=why)
            taken |= {entry.name.casefold()} if entry.ticked else set()
            entries.append(entry)
            if len(entries) > 2 * MOST_PUPILS:
                raise _too_many()
        return entries

    def _found(self) -> Iterator[Entry]:
        rows, blank = self.table.rows, dict.fromkeys(self.columns, "")
        headings = {column.heading.casefold() for column in self.table.columns}
        wide = sum(sum(map(bool, row)) > 1 for row in rows.values())
        tabular = wide > len(rows) / 2 and len(self.seats) == 1
        for number, row in rows.items():
            alone = sum(map(bool, row)) == 1
            bare = alone and tabular
            for seat in self.seats:
                parts = sorted(seat.names, key=lambda c: self.roles[c.place] is Role.LAST)
                again = all(_cell(row, column).casefold() in headings for column in parts)
                for at, (name, cells, source) in enumerate(_people(row, seat, parts)):
                    ticked, remark = _judged(name, bare=bare, alone=alone or not self.table.top)
                    if again:
                        ticked, remark = False, "These are the headings again."
                    key = f"{number}.{parts[0].place}.{at}"
                    yield Entry(key, name, blank | cells, ticked, remark or source)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Whatever the teacher should know before saving."""
        sheet, said = self.table.sheet, [*self.table.sheet.warnings, *self.doubts]
        if sum(each.way is Way.TABLE for each in self.sheets) > 1 and not sheet.separator:
            said.append(f"The workbook has several sheets, and this is {quoted(sheet.title)}.")
        if sheet.way in WAYS:
            said.append(WAYS[sheet.way])
        if self.seats[1:] and self.entries:
            said.append(
                f"Each row has {len(self.seats)} names, and I took them all for pupils. If some "
                "are not, change their column under “Columns”."
            )
        if self.seats and not self.entries:
            said.append(f"There are no names under {quoted(self.seats[0].names[0].title)}.")
        return (*said, *self._about_rows(), *self._about_rounding())

    def _about_rows(self) -> Iterator[str]:
        if out := [quoted(e.name) for e in self.entries if e.remark and not e.ticked]:
            yield f"Not ticked: {some(out)}. See why under “Pupils”."
        if odd := [quoted(e.name) for e in self.pupils if e.remark]:
            yield f"Look at {some(odd)}. See why under “Pupils”."
        named = {int(entry.key.partition(".")[0]) for entry in self.entries}
        ids = [column for column in self.table.columns if known.ID.search(column.heading)]
        nameless = [
            str(number)
            for number, row in self.table.rows.items()
            if number not in named and (not ids or any(_cell(row, column) for column in ids))
        ]
        if nameless and named:
            yield f"Left out {counted(len(nameless), 'row')} with no name: row {some(nameless)}."

    def _about_rounding(self) -> Iterator[str]:
        for column in self.columns:
            cells = (pupil.cells[column] for pupil in self.pupils)
            if rounded := next(filter(ROUNDED.fullmatch, cells), None):
                yield (
                    f"A spreadsheet has rounded the long numbers under {quoted(column)}, such as "
                    f"{rounded}. For exact ids, use the file just as your school's system gave it."
                )


def read_roster(given: bytes | str) -> Roster:
    """The likeliest reading of a file, or of typed text. BadInput says why there is none."""
    sheets = [sheet for sheet in sheets_in(given) if sheet.rows]
    if not sheets:
        raise BadInput("That list is empty, so there are no names to read.")
    return Roster.of(sheets, likeliest(sheets))


def some(items: Sequence[str], most: int = 6) -> str:
    return listed([*items[: most - 1], f"{len(items) - most + 1} more"] if items[most:] else items)


def _too_many() -> BadInput:
    return BadInput(f"That is more than {MOST_PUPILS} pupils. Keep just this class's rows.")


def _cell(row: list[str], column: Column) -> str:
    return row[column.place] if column.place < len(row) else ""


def _owners(column: Column, kept: Sequence[Column], seats: list[Seat]) -> list[Seat]:
    """Whose cell this is, in a row of several pupils. An id is never given to two."""
    if own := [seat for seat in seats if column in seat.names]:
        return own
    alike = [each for each in kept if known.plain(each.heading) == known.plain(column.heading)]
    if len(alike) == len(seats):
        return [seats[alike.index(column)]]
    if before := [seat for seat in seats if seat.names[0].place < column.place]:
        return before[-1:]
    return seats[:1] if known.ID.search(column.heading) else seats


def _people(
    row: list[str], seat: Seat, parts: list[Column]
) -> Iterator[tuple[str, dict[str, str], str]]:
    """Each one's name and cells, and the cell that the name came from if it held more."""
    cells = {heading: _cell(row, column) for heading, column in seat.kept.items()}
    if parts[1:]:
        if name := " ".join(filter(None, (tidy(_cell(row, column)) for column in parts))):
            yield first_name_first(name), cells, ""
        return
    title = next(heading for heading, column in seat.kept.items() if column in parts)
    given = " ".join(cells[title].split())
    people = people_in(cells[title])
    for person in filter(None, people):
        # The row's ids can't be told apart between two people.
        own = cells if person == given else ({} if people[1:] else cells) | {title: person}
        cut = people[1:] or CONTACT.search(given[:LONGEST_CELL].strip(" ,;"))
        yield first_name_first(person), own, f"From {quoted(given)}." if cut else ""


def _judged(name: str, *, bare: bool, alone: bool) -> tuple[bool, str]:
    """Whether to tick it, and why to look. A `bare` row lacks what the other rows have."""
    if NOT_A_PUPIL.fullmatch(name):
        return False, "This doesn't look like a pupil."
    odd = ODD.search(name)
    if ((alone or odd) and TITLE.search(name)) or (bare and (odd or " " not in name)):
        return False, "This looks like a title, and not a pupil."
    if odd:
        return True, "There may be more here than a name. You can rename it afterwards."
    return True, "Its row has nothing else, so it may be a title." if bare else ""


def _own_name(name: str, taken: set[str]) -> str:
    endings = ("", *(f" ({number})" for number in range(2, len(taken) + 2)))
    tries = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in tries if each.casefold() not in taken)
