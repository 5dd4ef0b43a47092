"""A class's roster, from a CSV or xlsx file as spreadsheets and school systems save them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from oversix.app.classroom.model import MOST_PUPILS
from oversix.app.classroom.roster.headings import ID, name_columns, plain
from oversix.app.classroom.roster.rows import Sheet, sheets_in
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed, quoted
from oversix.exercises.records.model import DIRECTION_OVERRIDES, LONGEST_NAME

MOST_TITLE_ROWS = 30
NOT_A_PUPIL = re.compile(
    r"(points( possible)?|(due )?date|test student|(class|overall) average|average|end of report"
    r"|(grand |sub)?totals?( students| pupils)?|count|\d+ (students|pupils|rows|records))"
    r"[\s:=\d.()]*|page \d+( of \d+)?|# .*|[-=_*.` ]+"
    r"|(generated|printed|exported)( on| by| at|:| \d).*|```\w+",
    re.IGNORECASE,
)
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|phd|md)\.?", re.IGNORECASE)
ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d", re.IGNORECASE)
UNSEEN = dict.fromkeys(map(ord, DIRECTION_OVERRIDES | set("\u200b\u200e\u200f\ufeff\xad")))
Rows = dict[int, list[str]]


@dataclass(frozen=True)
class Entry:
    name: str  # first name first, and different from every other in the roster
    cells: dict[str, str]


@dataclass(frozen=True)
class Roster:
    columns: tuple[str, ...]
    pupils: tuple[Entry, ...]
    warnings: tuple[str, ...] = ()


def read_roster(data: bytes) -> Roster:
    """BadInput says why, if no pupil can be read."""
    sheets = [sheet for sheet in sheets_in(data) if sheet.rows]
    if not sheets:
        raise BadInput("That file is empty, so there are no names to read.")
    sheet = max(sheets, key=_promise)
    notes = list(sheet.warnings)
    if sheet.title and len(sheets) > 1:
        notes.append(f"The workbook has several sheets. I read only {quoted(sheet.title)}.")
    if top := _heading_row(sheet.rows):
        headings = sheet.rows[top]
        rows, named = {n: row for n, row in sheet.rows.items() if n > top}, name_columns(headings)
        if len(headings) == 1 and sheet.separator:
            rows = _unsplit(rows, sheet.separator)
    else:
        typed = sheet.separator == ", " and all(
            len(row) <= 2 and all(map(_like_a_name, row)) for row in sheet.rows.values()
        )
        rows = _unsplit(sheet.rows, ",") if typed else sheet.rows
        headings, rows, named = _without_headings(rows, notes)
    columns = _columns(headings, rows)
    pupils = _pupils(headings, columns, rows, named, notes)
    if not pupils:
        raise BadInput(f"There are no names under {quoted(headings[named[0]])} in that file.")
    for column in columns.values():
        if rounded := next(filter(ROUNDED.fullmatch, (p.cells[column] for p in pupils)), None):
            notes.append(
                f"A spreadsheet has rounded the long numbers under {quoted(column)}, such as "
                f"{rounded}. For exact ids, use the file just as your school's system gave it."
            )
    return Roster(tuple(columns.values()), tuple(pupils), tuple(notes))


def _unsplit(rows: Rows, separator: str) -> Rows:
    """In a typed list, "Lee, Sam" has no quotation marks to hold it together."""
    return {number: [f"{separator[0]} ".join(row)] for number, row in rows.items()}


def _promise(sheet: Sheet) -> tuple[bool, int]:
    """Headings that name the pupils count most; then, in a text, splitting every row."""
    top = _heading_row(sheet.rows)
    if not sheet.separator:
        return bool(top), 0
    split = sum(len(row) > 1 for row in sheet.rows.values())
    # Where both split every row, the comma is the one in "Lee, Sam".
    return bool(top), len(sheet.rows[top]) if top else 2 * split + ("," not in sheet.separator)


def _heading_row(rows: Rows) -> int | None:
    """A title such as "Students" or "Name: Mrs Lee" can pass for one, but is narrower."""
    early = islice(rows.items(), MOST_TITLE_ROWS)
    found = {
        number: (not any(cell.endswith(":") for cell in row), sum(map(bool, row)))
        for number, row in early
        if name_columns(row)
    }
    if not found:
        return None
    top = max(found, key=lambda number: found[number])
    row, below = rows[top], [row for number, row in rows.items() if number > top]
    # In a list with no headings, "Student" may be everybody's role and "Child" a surname.
    place = name_columns(row)[0]
    if below and below[0] != row and _cell(below[0], place) == row[place]:
        return None
    if len(row) > 1 and any(re.fullmatch(r"\d{3,}|\S+@\S+", cell) for cell in row[:3]):
        return None
    if len(row) == 1 and below and all(len(each) > 2 or each[-1].isdigit() for each in below):
        return None
    return top


def _like_a_name(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_].*[^\W\d_]", cell[:80])) and not re.search(r"[\d@]", cell)


def _without_headings(rows: Rows, notes: list[str]) -> tuple[list[str], Rows, list[int]]:
    width = Counter(map(len, reversed(rows.values()))).most_common(1)[0][0]
    top = next(number for number, row in rows.items() if len(row) >= min(width, 2))
    rows = {number: row for number, row in rows.items() if number >= top}
    table = list(zip(*((row + [""] * width)[:width] for row in rows.values()), strict=True))
    named = [
        place
        for place, cells in enumerate(table)
        if len(set(filter(_like_a_name, cells))) > len(cells) / 2
    ]
    if not named:
        raise BadInput(
            "I found no column of names. Put “Name”, or “First name” and “Last name”, above them."
        )
    spaced = sum(" " in cell for cell in table[named[0]]) > len(rows) / 2
    named = named[:2] if named[0] + 1 in named and not spaced else named[:1]
    headings = [""] * width
    if any(map(ID.fullmatch, rows[top])) or any(
        _like_a_name(head) and rest and all(re.search(r"[\d@]", cell) for cell in rest)
        for head, *rest in table
    ):
        headings = rows.pop(top)
        headings += [""] * (width - len(headings))
    elif len(named) == 1:
        headings[named[0]] = "Name"
    if rows:
        notes.append(
            "No column is headed “Name”, so check the names: the first is "
            f"{quoted(_name(next(iter(rows.values())), named))}."
        )
    return headings, rows, named


def _columns(headings: list[str], rows: Rows) -> dict[int, str]:
    """By place. Each has a heading of its own, and those with nothing in them are left out."""
    used = {place for row in (headings, *rows.values()) for place, cell in enumerate(row) if cell}
    columns: dict[int, str] = {}
    for place in sorted(used):
        heading = " ".join(_cell(headings, place).split()) or f"Column {place + 1}"
        columns[place] = f"{heading} [{place + 1}]" if heading in columns.values() else heading
    return columns


def _cell(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def _name(row: list[str], named: list[int]) -> str:
    parts = []
    for place in named:
        text = unicodedata.normalize("NFC", _cell(row, place)).translate(UNSEEN)
        parts.append(" ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", text).split()))
    # A column of whole names may have one of first names or surnames beside it.
    if len(parts) == 2:
        short, long = sorted(parts, key=len)
        if short == long or f" {short} " not in f" {long} ".replace(",", ""):
            return " ".join(parts).strip()
        parts = [long]
    pieces = [piece.strip() for piece in parts[0].split(",")]
    suffixes = [piece for piece in pieces if SUFFIX.fullmatch(piece)]
    rest = [piece for piece in pieces if piece not in suffixes]
    if len(rest) == 2 and all(piece[:1].isalpha() for piece in rest):
        return " ".join([*reversed(rest), *suffixes])
    return parts[0]


def _pupils(
    headings: list[str], columns: dict[int, str], rows: Rows, named: list[int], notes: list[str]
) -> list[Entry]:
    pupils: dict[str, Entry] = {}
    nameless, repeated, others, renamed = [], [], [], []
    ids = [column for column in columns.values() if ID.search(column)]
    heading_words = list(map(plain, headings))
    for number, row in rows.items():
        name = _name(row, named)
        cells = {column: _cell(row, place) for place, column in columns.items()}
        if list(map(plain, row)) == heading_words:  # again, at the top of each page
            continue
        if not name:
            if not ids or any(cells[column] for column in ids):
                nameless.append(number)
        elif NOT_A_PUPIL.fullmatch(name):
            others.append(quoted(name))
        elif any(cells[column] for column in ids) and cells in (p.cells for p in pupils.values()):
            repeated.append(number)
        elif len(pupils) == MOST_PUPILS:
            raise BadInput(f"That is more than {MOST_PUPILS} pupils. Keep just this class's rows.")
        else:
            own = _own_name(name, pupils)
            pupils[own.casefold()] = Entry(own, cells)
            if own != name:
                renamed.append(f"“{own}”")
    for found, words in (
        (nameless, "Left out {} with no name: {}."),
        (repeated, "Left out {} that came twice: {}."),
        (others, "Left out {} that can't be a pupil: {}."),
        (renamed, "Changed {}, to keep each name short and different: {}."),
    ):
        if found:
            some = listed([*found[:5], f"{len(found) - 5} more"] if len(found) > 6 else found)
            numbered = "row " if isinstance(found[0], int) else ""
            notes.append(words.format(counted(len(found), "row"), numbered + some))
    return list(pupils.values())


def _own_name(name: str, taken: dict[str, Entry]) -> str:
    endings = ("", *(f" ({number})" for number in range(2, len(taken) + 2)))
    tries = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in tries if each.casefold() not in taken)
