"""Tables as CSV and xlsx."""

import csv
import io
from datetime import UTC, datetime

import openpyxl
import pandas as pd
import pytest

from oversix.app.classroom.gradebook.exports import csv_text, xlsx_bytes

AT = datetime(2027, 1, 2, 3, 4, 5, 600, UTC)
TABLE = pd.DataFrame(
    {"ID": ["007", "12345678901234567890"], "Mark": [0.5, None], "At": [AT, None], "N": [-2, 3]}
)


def from_csv(frame):
    return list(csv.reader(io.StringIO(csv_text(frame).encode().decode("utf-8-sig"), newline="")))


def from_xlsx(frame):
    return list(openpyxl.load_workbook(io.BytesIO(xlsx_bytes({"Marks": frame})))["Marks"].rows)


def test_ids_stay_text_and_marks_stay_numbers():
    assert from_csv(TABLE)[1:] == [
        ["007", "0.5", "2027-01-02 03:04:05", "-2"],
        ["12345678901234567890", "", "", "3"],
    ]
    assert [[cell.value for cell in row] for row in from_xlsx(TABLE)] == [
        ["ID", "Mark", "At", "N"],
        ["007", 0.5, datetime(2027, 1, 2, 3, 4, 5), -2],
        ["12345678901234567890", None, None, 3],
    ]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", '=HYPERLINK("x","y")'])
def test_a_formula_stays_text_in_a_cell_or_a_heading(text):
    frame = pd.DataFrame({text: [text], "Mixed": pd.Series([text], dtype=object)})
    assert from_csv(frame) == [[f"'{text}", "Mixed"], [f"'{text}", f"'{text}"]]
    (heading, _), cells = from_xlsx(frame)
    assert {(cell.value, cell.data_type) for cell in (heading, *cells)} == {(text, "s")}
    assert frame.iloc[0, 0] == text


def test_what_a_workbook_cannot_hold_does_not_stop_it():
    assert [row[0].value for row in from_xlsx(pd.DataFrame({"A": ["a\x1bb", "#N/A"]}))[1:]] == [
        "a b",
        "#N/A",
    ]
