"""A roster's bytes as rows of text, just as a spreadsheet would show them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, time
from enum import Enum, auto
from typing import Any

from oversix.engine.decoding import decode
from oversix.engine.errors import BadInput

MOST_BYTES = 2 * 1024 * 1024
MOST_UNPACKED = 4 * MOST_BYTES
MOST_TAGS = 300_000  # of XML, each of which takes time to read: about 70,000 filled cells
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 5_000, 500, 20
PLAIN_CSV = "cp1252"  # what Excel saves, unless it is asked for UTF-8
SAVE_AS = "In your spreadsheet choose Save As, then .xlsx or CSV."
WHICH_ALPHABET = (
    "The file doesn't say which alphabet it uses, so check any accented names. "
    "If they look wrong, save it as “CSV UTF-8” or .xlsx."
)
SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or one locked with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a word processor's document",
}
OTHER_PACKAGES = {
    "content.xml": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "a Numbers file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary Excel file (.xlsb)",
}
WEB_PAGE = re.compile(r"\s*<(\?xml|!doctype|html|table|meta|head)\b", re.IGNORECASE)
NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[ \t]*[\r\n]')
KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how school systems protect a leading zero


class Way(Enum):
    TABLE = auto()  # a row for each pupil
    LINES = auto()  # each line is one cell, whatever is in it
    RUN_ON = auto()  # each cell is a row


@dataclass(frozen=True, eq=False)
class Sheet:
    rows: dict[int, list[str]]  # by the row's number, without the blank ones
    title: str
    separator: str = ""
    typed: bool = False  # its separator always has a space after it
    warnings: tuple[str, ...] = ()
    way: Way = Way.TABLE


def sheets_in(given: bytes | str) -> list[Sheet]:
    """Each sheet of a workbook, or each way of splitting a text."""
    if len(given) > MOST_BYTES:
        raise BadInput(f"That is more than {MOST_BYTES >> 20} MB, too big for a class's roster.")
    if isinstance(given, str):
        tables = _splittings(given)
    else:
        for start, what in OTHER_FILES.items():
            if given.startswith(start):
                raise _not_a_roster(what)
        tables = _workbook(given) if given.startswith(b"PK\x03\x04") else _splittings(*_text(given))
    return [sheet for table in tables for sheet in (table, *_other_ways(table))]


def _other_ways(table: Sheet) -> Iterable[Sheet]:
    rows = table.rows
    if table.separator and any(row[1:] for row in rows.values()):
        lines = {n: [f"{table.separator} ".join(filter(None, row))] for n, row in rows.items()}
        yield replace(table, rows=lines, title="One name on each line", way=Way.LINES)
        cells = dict(enumerate(([cell] for row in rows.values() for cell in row if cell), 1))
        title = f"Names with {SEPARATORS.get(table.separator, table.separator)} between them"
        yield replace(table, rows=cells, title=title, way=Way.RUN_ON)


def _not_a_roster(what: str) -> BadInput:
    return BadInput(f"That is {what}, which I can't read. {SAVE_AS}")


def _text(data: bytes) -> tuple[str, tuple[str, ...]]:
    text, encoding = decode(data, otherwise=PLAIN_CSV)
    unsure = (encoding == PLAIN_CSV and not text.isascii()) or "\ufffd" in text
    return text, (WHICH_ALPHABET,) if unsure else ()


def _splittings(text: str, notes: tuple[str, ...] = ()) -> list[Sheet]:
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    text = re.sub(r"(?m)^```\w*\r?$", "", text)  # pasted from a chat
    if WEB_PAGE.match(text):
        raise _not_a_roster("a web page or XML")
    if re.search(r"[\0-\x08]", text):
        raise _not_a_roster("some other kind of file")
    separators = "".join(SEPARATORS)
    if named := NAMED_SEPARATOR.match(text):
        separators, text = named[1], text[named.end() :]
    sheets, faults = [], []
    for separator in [each for each in separators if each in text] or [","]:
        try:
            typed = text.count(separator) == len(re.findall(rf"{re.escape(separator)}\s", text))
            title = f"Columns split at {SEPARATORS.get(separator, separator)}"
            sheets.append(Sheet(_split(text, separator), title, separator, typed, notes))
        except BadInput as fault:
            faults.append(fault)
    if not sheets:
        raise faults[0]
    return sheets


def _split(text: str, separator: str) -> dict[int, list[str]]:
    # The last line shows whether a quotation mark was left open and swallowed the rest.
    reader = csv.reader(
        io.StringIO(text + "\n\0", newline=None), delimiter=separator, skipinitialspace=True
    )
    try:
        rows = _filled([_unwrapped(cell) for cell in row] for row in reader)
    except csv.Error:
        raise BadInput(f"Line {reader.line_num} is too long to be a pupil's row.") from None
    last, cells = rows.popitem()
    if cells != ["\0"]:
        raise BadInput(f'Row {last} opens a quotation mark (") and never closes it.')
    return rows


def _unwrapped(cell: str) -> str:
    return kept[1] if (kept := KEPT_AS_TEXT.fullmatch(cell)) else cell


def _filled(rows: Iterable[list[str]]) -> dict[int, list[str]]:
    filled = {}
    for number, row in enumerate(rows, 1):
        while row and not row[-1].strip():
            row.pop()
        if row:
            filled[number] = [cell.strip() for cell in row]
        if len(filled) > MOST_ROWS or len(row) > MOST_COLUMNS:
            raise BadInput(
                f"That has more than {MOST_ROWS:,} rows or {MOST_COLUMNS} columns. "
                "Keep just this class's names and ids."
            )
    return filled


def _workbook(data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        _check_package(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [Sheet(_filled(_cells(sheet)), sheet.title) for sheet in shown[:MOST_SHEETS]]
    except BadInput:
        raise
    except Exception as fault:  # zipfile, the XML parser and openpyxl each have their own
        raise BadInput(f"That workbook is damaged or cut short. {SAVE_AS}") from fault


def _check_package(package: zipfile.ZipFile) -> None:
    names = set(package.namelist())
    for name, what in OTHER_PACKAGES.items():
        if name in names:
            raise _not_a_roster(what)
    if "[Content_Types].xml" not in names:
        raise BadInput("That is a zip file. Unzip it, and choose the roster inside.")
    # zipfile never reads more than a part declares.
    if sum(part.file_size for part in package.infolist()) > MOST_UNPACKED:
        raise BadInput(
            f"That workbook unpacks to more than {MOST_UNPACKED >> 20} MB, too big for a "
            "class's roster. Copy the names to a new one, or save it as CSV."
        )
    if sum(package.read(part).count(b"<") for part in package.infolist()) > MOST_TAGS:
        raise BadInput(
            "That workbook has too many cells for a class's roster. "
            "Copy the names to a new one, or save it as CSV."
        )


def _cells(sheet: Any) -> Iterable[list[str]]:
    sheet.reset_dimensions()  # some programs write the wrong size
    # One row too many, so that a longer list is refused and not cut.
    for row in sheet.iter_rows(max_row=MOST_ROWS + 1):
        yield [_shown(cell) for cell in row[: MOST_COLUMNS + 1]]


def _shown(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case datetime():
            return str(value.date() if value.time() == time() else value)
        case int() | float() if value % 1 == 0 and (value < 1e15 or isinstance(value, int)):
            return _in_pattern(str(int(value)), cell.number_format or "")
    return str(value)


def _in_pattern(digits: str, number_format: str) -> str:
    """An id kept as a number gets its zeros and dashes from a format such as 000-0000."""
    pattern = re.sub(r'[\\"]', "", number_format)
    if not (digits.isdigit() and re.fullmatch(r"[A-Z]*0[-0 ]*", pattern)):
        return digits
    places = pattern.count("0")
    if len(digits) > places:
        return digits
    return pattern.replace("0", "{}").format(*digits.zfill(places))
