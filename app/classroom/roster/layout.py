"""A first reading of a list: its headings and what each column holds. The teacher can change it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import islice, takewhile

from oversix.app.classroom.roster import headings as known
from oversix.app.classroom.roster.names import like_a_name, like_a_whole_name, tidy
from oversix.app.classroom.roster.rows import Sheet, Way
from oversix.engine.words import listed, quoted

MOST_TITLE_ROWS, SAMPLE = 30, 60
MARK = re.compile(r"(\d{1,3}([.,]\d+)?)( ?%| ?/ ?\d+)?|[A-F][+-]?|EX|-|(?i:(in)?complete|missing)")
POINTS_ROW = re.compile(r"(max(imum)? )?points( possible)?|out of", re.IGNORECASE)


class Role(StrEnum):
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    KEEP = "keep"
    SKIP = "skip"


NAMING = (Role.NAME, Role.FIRST, Role.LAST)


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    cells: list[str] = field(repr=False)  # the first few that are filled

    @property
    def title(self) -> str:
        return self.heading or f"Column {self.place + 1}"

    @property
    def word(self) -> str:
        return known.word(self.heading)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in self.cells) > len(self.cells) / 2

    @property
    def holds_names(self) -> bool:
        """Unlike "Student, Student, Student", they differ."""
        return self.mostly(like_a_name) and len(set(self.cells)) > len(self.cells) / 2

    @property
    def holds_whole_names(self) -> bool:
        return self.holds_names and self.mostly(like_a_whole_name)

    @property
    def has_a_name(self) -> bool:
        """With no heading to say otherwise."""
        return not self.heading and any(map(like_a_whole_name, self.cells))


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    top: int  # the row of headings, or 0

    @cached_property
    def rows(self) -> dict[int, list[str]]:
        return {number: row for number, row in self.sheet.rows.items() if number > self.top}

    @cached_property
    def columns(self) -> list[Column]:
        """Those with anything in them."""
        headings = dict(enumerate(self.sheet.rows.get(self.top, [])))
        cells: dict[int, list[str]] = {place: [] for place in headings if headings[place]}
        for row in self.rows.values():
            for place, cell in enumerate(row):
                if cell and len(found := cells.setdefault(place, [])) < SAMPLE:
                    found.append(cell)
        return [
            Column(at, " ".join(headings.get(at, "").split()), cells[at]) for at in sorted(cells)
        ]


def likeliest(sheets: Sequence[Sheet]) -> Sheet:
    """Of a workbook's sheets, or of the ways to split a text."""
    best = max((sheet for sheet in sheets if sheet.way is Way.TABLE), key=_promise)
    after = sheets[sheets.index(best) + 1 :]
    others = {each.way: each for each in takewhile(lambda s: s.way is not Way.TABLE, after)}
    if top := heading_row(best):
        # Under a lone heading, the comma is the one in "Lee, Ann".
        stray = best.typed or sum(len(row) > 1 for row in best.rows.values()) <= len(best.rows) / 2
        return others.get(Way.LINES, best) if stray and not best.rows[top][1:] else best
    cells = [cell for row in best.rows.values() for cell in row if cell]
    if not (best.typed or len(best.rows) == 1) or not all(map(like_a_name, cells)):
        return best
    # "Ann, Ben, Cora" and "Ann Lee, Ben Okoro" are several people, and "Lee, Ann" is one.
    several = sum(len(row) > 2 or all(map(like_a_whole_name, row)) for row in best.rows.values())
    return others.get(Way.RUN_ON if several > len(best.rows) / 2 else Way.LINES, best)


def _promise(sheet: Sheet) -> tuple[bool, int]:
    """Headings that name the pupils count most; then, in a text, splitting every row."""
    top = _named_row(sheet)
    if not sheet.separator:
        return bool(top), 0
    split = sum(len(row) > 1 for row in sheet.rows.values())
    # Where both split every row, the comma is the one in "Lee, Sam".
    return bool(top), len(sheet.rows[top]) if top else 2 * split + (sheet.separator != ",")


def _named_row(sheet: Sheet) -> int:
    """A title such as "Students" or "Name: Mrs Lee" can pass for headings, but is narrower."""
    found = {
        number: (not any(cell.endswith(":") for cell in row), sum(map(bool, row)))
        for number, row in islice(sheet.rows.items(), MOST_TITLE_ROWS)
        if any(map(known.is_for_names, row)) and not re.fullmatch(r"\d+|\S+@\S+|Pair \d+", row[0])
    }
    return max(found, key=lambda number: found[number], default=0)


def _is_a_heading(cell: str) -> bool:
    kinds = (known.ID, known.GROUPING, known.SOMEBODY_ELSE, re.compile(r"(?i)name|date"))
    return known.is_for_names(cell) or any(kind.search(cell) for kind in kinds)


def heading_row(sheet: Sheet) -> int:
    if top := _named_row(sheet):
        return top
    number, row = next(iter(sheet.rows.items()))
    above_numbers = (
        like_a_name(column.heading) and column.mostly(re.compile(r"[\d@]").search)
        for column in Table(sheet, number).columns
        if not any(map(like_a_name, column.cells))
    )
    return number if any(map(known.ID.fullmatch, row)) or any(above_numbers) else 0


def suggest(table: Table) -> tuple[dict[int, Role], list[str]]:
    """A role for each column, and why any of them is in doubt."""
    doubts: list[str] = []
    names = _by_heading(table.columns, doubts) or _by_content(table.columns, doubts)
    _doubt_rivals(table.columns, names, doubts)
    points = next((r for r in table.rows.values() if any(map(POINTS_ROW.fullmatch, r[:3]))), [])
    marks = [c for c in table.columns if c.place not in names and _holds_marks(c, points)]
    if unsure := [quoted(c.title) for c in marks if c.cells and known.id_columns([c.heading])]:
        doubts.append(
            f"I left out {listed(unsure[:6])}, which may be old marks. Sent back to your school, "
            "they could undo newer ones."
        )
    roles = {c.place: Role.SKIP if c in marks else Role.KEEP for c in table.columns}
    return roles | names, doubts


def _holds_marks(column: Column, points: list[str]) -> bool:
    """An empty column counts, since its blanks would wipe marks out."""
    if known.OLD_MARKS.search(column.heading):
        return True
    if column.place < len(points) and MARK.fullmatch(points[column.place]):
        return True
    if not column.heading or _is_a_heading(column.heading):
        return False
    return not column.cells or column.mostly(MARK.fullmatch)


def _best(columns: Sequence[Column], words: Sequence[str]) -> list[Column]:
    """All that have the most preferred of these words."""
    best = next((word for word in words if any(c.word == word for c in columns)), None)
    return [column for column in columns if column.word == best]


def _by_heading(columns: Sequence[Column], doubts: list[str]) -> dict[int, Role]:
    headed = [column for column in columns if known.is_for_names(column.heading)]
    named = [c for c in headed if any(map(like_a_name, c.cells)) or not c.cells] or headed[:1]
    # Beside "Child", a plain "Name" is somebody else's. Beside "Partner" it is not.
    if any(known.whose(c.heading) in known.PUPIL and c.cells for c in named):
        halved = not any(known.whose(c.heading) and c.word in known.LAST for c in named)
        named = [c for c in named if known.whose(c.heading) or (halved and c.word in known.LAST)]
    first, last, whole = (_best(named, words) for words in (known.FIRST, known.LAST, known.WHOLE))
    whole = [column for column in whole if column.cells] or whole
    if whole and bool(first) != bool(last):
        # Beside "Surname" or "Vorname", a plain "Name" is the other half, or else all of it.
        surnames = {cell for column in last for cell in column.cells}
        has_surname = whole[0].mostly(lambda cell: any(each in cell for each in surnames))
        if whole[0].holds_whole_names and (first or has_surname):
            first = last = []
        else:
            first, last = first or whole, last or whole
    if first and last:
        roles = {c.place: Role.FIRST for c in first} | {c.place: Role.LAST for c in last}
    else:
        roles = {column.place: Role.NAME for column in whole or first or last}
    if last and not any(column.cells for column in first):
        doubts.append("I found surnames and no first names. Look for them under “Columns”.")
    return roles


def _doubt_rivals(columns: Sequence[Column], roles: dict[int, Role], doubts: list[str]) -> None:
    """A column of names is never passed over in silence."""
    taken = listed(dict.fromkeys(quoted(c.title) for c in columns if c.place in roles))
    halves = any(roles.get(c.place) is Role.NAME and not c.holds_whole_names for c in columns)
    rivals = [
        quoted(column.title)
        for column in columns
        if column.place not in roles
        and (column.holds_whole_names or (halves and column.holds_names) or column.has_a_name)
        and not known.GROUPING.search(column.heading)
    ]
    if roles and rivals:
        doubts.append(
            f"There seem to be names under {listed(rivals[:6])} too. I took only {taken} for "
            "pupils. If that is wrong, change it under “Columns”."
        )


def _by_content(columns: Sequence[Column], doubts: list[str]) -> dict[int, Role]:
    named = [column for column in columns if column.holds_names]
    whole = [column for column in named if column.holds_whole_names]
    if not named:
        doubts.append("I found no column of names. Choose it under “Columns”.")
        return {}
    if named[0].heading:
        doubts.append(
            f"I took {quoted(named[0].heading)} for a heading. If it is a pupil, change “Headings”."
        )
    if len(whole) > 1:
        surnames = [{tidy(cell).split()[-1] for cell in c.cells if tidy(cell)} for c in whole]
        if len(surnames[0] & surnames[1]) > len(surnames[0]) / 2:
            doubts.append("Two columns have the same surnames, as children and parents would.")
            whole = whole[:1]
    elif not whole and len(named) > 1:
        doubts.append(
            "No heading says which column is which, so I took the first for first names and the "
            "next for surnames. If that is wrong, change it under “Columns”."
        )
        return {named[0].place: Role.FIRST, named[1].place: Role.LAST}
    return {column.place: Role.NAME for column in whole or named}
