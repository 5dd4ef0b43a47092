"""The gradebook as files, which begin with the roster's own columns."""

import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import pandas as pd
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from oversix.app.classroom.gradebook.book import Gradebook, unused
from oversix.app.classroom.gradebook.schools import SYSTEMS
from oversix.app.classroom.model import Pupil
from oversix.app.classroom.roster.headings import LAST_COLUMN, id_columns, is_for_names
from oversix.engine.errors import BadInput
from oversix.exercises.records.frames import BYTE_ORDER_MARK, TIME, as_text

Column = tuple[str, Collection[Any]]
NARROWEST, WIDEST = 8, 40  # of a column, in characters


def _holds_names(book: Gradebook, column: str) -> bool:
    """The pupils' own, and not their parents'."""
    given = [(p.cells[column], p.name) for p in book.pupils if p.cells.get(column)]
    theirs = (
        set(re.findall(r"\w+", cell)) <= set(re.findall(r"\w+", name)) for cell, name in given
    )
    return is_for_names(column) and any(theirs)


def _table(book: Gradebook, pupils: Sequence[Pupil], columns: Iterable[Column]) -> pd.DataFrame:
    """Somebody who is not on the roster has only a name, which goes where the roster's are."""
    ids = id_columns(book.group.columns)
    named = [column for column in ids if _holds_names(book, column)][:1]
    table: dict[str, list[Any]] = {
        column: [p.cells.get(column, p.name if column in named else "") for p in pupils]
        for column in ids
    }
    for heading, values in [*([] if named else [("Name", [p.name for p in pupils])]), *columns]:
        table[unused(heading, table)] = list(values)
    if LAST_COLUMN in table:
        table[LAST_COLUMN] = table.pop(LAST_COLUMN)
    return pd.DataFrame(table)


def _totals(book: Gradebook) -> list[Column]:
    with_questions = (work for work in book.work if book.asked(work))
    return [(book.heading(work), book.points[work.id]) for work in with_questions]


def totals(book: Gradebook) -> pd.DataFrame:
    """A row for each pupil, with nothing that a school's system would take for another mark."""
    return _table(book, book.taking_part, _totals(book))


def by_question(book: Gradebook) -> pd.DataFrame:
    """A row for each pupil, with every question's credit and every lesson."""
    pupils, columns = book.taking_part, _totals(book)
    for id, (work, number, _) in book.numbered.items():
        heading = f"Q{number}" if len(book.work) == 1 else f"{book.titles[work.id]} Q{number}"
        columns.append((heading, book.credits[id]))
    columns += [(f"Lesson: {title}", book.reading[page]) for page, title in book.lessons]
    return _table(book, pupils, columns)


def attempts(book: Gradebook) -> pd.DataFrame:
    """A row for each answer, by pupil and then by question."""
    pupils = {pupil.id: pupil for pupil in book.pupils}
    order = {id: place for place, id in enumerate([*pupils, *book.numbered])}
    rows = book.attempts.sort_values(["pupil", "item"], key=lambda ids: ids.map(order))
    asked = [book.numbered[id] for id in rows["item"]]
    right = {id: item.best_words for id, (_, _, item) in book.numbered.items()}
    words = {
        id: " ".join([item.prompt, *item.ask().given().splitlines()])
        for id, (_, _, item) in book.numbered.items()
    }
    answers = zip(asked, rows["answer"], strict=True)
    yes_or_no = {True: "yes", False: "no"}
    return _table(
        book,
        [pupils[id] for id in rows["pupil"]],
        [
            ("Assignment", [book.titles[work.id] for work, _, _ in asked]),
            ("Question", [number for _, number, _ in asked]),
            ("Topic", [item.topic for _, _, item in asked]),
            ("Answer", [item.words(answer) for (_, _, item), answer in answers]),
            ("Best answer", [right[id] for id in rows["item"]]),
            ("Right", rows["right"].map(yes_or_no)),
            ("Credit", rows["credit"]),
            ("Slip", rows["slip"]),
            ("Hinted", rows["hinted"].map(yes_or_no)),
            ("Late", rows["late"].map(yes_or_no)),
            ("Answered (UTC)", rows["at"]),
            ("Asked", [words[id] for id in rows["item"]]),
        ],
    )


def xlsx_bytes(sheets: Mapping[str, pd.DataFrame]) -> bytes:
    """A workbook with a sheet for each title, in which text stays text."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, frame in sheets.items():
        _fill(book.create_sheet(title), without_zones(frame))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, frame: pd.DataFrame) -> None:
    for column, (heading, values) in enumerate(frame.items(), 1):
        cells = [str(heading), *values.tolist()]
        for row, value in enumerate(cells, 1):
            if isinstance(value, str) and value:
                cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub(" ", value))
                # openpyxl takes "=…" for a formula, and Excel would once the cell was edited.
                cell.data_type, cell.number_format = "s", "@"
            elif not (isinstance(value, str) or pd.isna(value)):
                sheet.cell(row, column, value)
        sheet.cell(1, column).font = Font(bold=True)
        longest = max(len(str(value)) for value in cells)
        width = min(max(longest + 2, NARROWEST), WIDEST)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"


TABLES = {"totals": totals, "questions": by_question, "answers": attempts}


def _contents(book: Gradebook, table: str, ending: str) -> bytes:
    if table in SYSTEMS and ending in ("csv", "txt"):
        if not (file := SYSTEMS[table][1](book)).sent:
            raise BadInput("Nobody with an id has a mark here yet, so there is nothing to send.")
        return file.script.encode() if ending == "txt" else file.data
    if table not in TABLES or ending not in ("csv", "xlsx"):
        raise BadInput("Choose one of the files on the page.")
    frame = TABLES[table](book)
    if ending == "xlsx":
        return xlsx_bytes({table.title(): frame})
    # Totals are for uploading, and an importer may take the mark for part of the first heading.
    return csv_text(frame).removeprefix(BYTE_ORDER_MARK if table == "totals" else "").encode()


def export(book: Gradebook, table: str, ending: str) -> tuple[str, bytes]:
    """A file's name and contents."""
    if book.still_marking:
        raise BadInput(
            f"{book.still_marking} Try again when that is done, or they would be left out."
        )
    titles = [book.work[0].title] if len(book.work) == 1 else []
    name = "-".join(re.findall(r"\w+", " ".join([book.group.name[:40], *titles]))[:12])[:80]
    return f"{name or 'class'}-{table}.{ending}", _contents(book, table, ending)


def without_zones(frame: pd.DataFrame) -> pd.DataFrame:
    """Spreadsheets take a time with a zone for text, so the heading has to name it."""
    times = frame.select_dtypes("datetimetz")
    return frame.assign(**{str(c): times[c].dt.tz_localize(None).dt.floor("s") for c in times})


def csv_text(frame: pd.DataFrame) -> str:
    """Any table as CSV, in which text that starts like a formula stays text."""
    frame = without_zones(frame).rename(columns=_as_text)
    for place, dtype in enumerate(frame.dtypes):
        if dtype.kind == "O":
            frame.isetitem(place, frame.iloc[:, place].map(_as_text).array)
    return BYTE_ORDER_MARK + frame.to_csv(index=False, lineterminator="\r\n", date_format=TIME)


def _as_text(cell: object) -> object:
    return as_text(cell) if isinstance(cell, str) else cell
