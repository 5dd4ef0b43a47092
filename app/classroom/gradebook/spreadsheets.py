"""A table as a CSV or xlsx file, in which text stays text. Importing this loads pandas."""

import io
from collections.abc import Mapping

import pandas as pd
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from oversix.exercises.records.frames import without_zones

NARROWEST, WIDEST = 8, 40  # in characters


def xlsx_bytes(sheets: Mapping[str, pd.DataFrame]) -> bytes:
    """A workbook with a sheet for each title."""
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
