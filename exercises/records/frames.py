"""Answers as a table, for a notebook or a spreadsheet. Only a notebook's needs pandas."""

import csv
import io
import json
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from oversix.exercises.records.model import Answer

if TYPE_CHECKING:
    import pandas as pd

DTYPES = {
    "at": "datetime64[us, UTC]",
    "source": "str",
    "page": "str",
    "game": "str",
    "skill": "str",
    "level": "int64",
    "key": "str",
    "answer": "str",
    "right": "bool",
    "credit": "float64",
    "hinted": "bool",
    "slip": "str",
    "review": "bool",
    "question": "object",
}
FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")
NEGATIVE_SCORE = re.compile(r"-[0-9]+")
BYTE_ORDER_MARK = "\ufeff"  # without it Excel does not read UTF-8
TIME = "%Y-%m-%d %H:%M:%S"  # spreadsheets take a time with a zone for text


def answers_frame(answers: Iterable[Answer]) -> "pd.DataFrame":
    """A row for each answer and a column for each field."""
    import pandas as pd

    given = list(answers)
    columns = {name: [getattr(answer, name) for answer in given] for name in DTYPES}
    return pd.DataFrame({name: pd.Series(columns[name], dtype=DTYPES[name]) for name in DTYPES})


def answers_csv(answers: Iterable[Answer], name: str) -> str:
    """The same table with the learner's name in front. Save it as UTF-8, line ends untouched."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["name", *("at_utc" if column == "at" else column for column in DTYPES)])
    for answer in answers:
        cells = {column: getattr(answer, column) for column in DTYPES}
        cells |= {"at": answer.at.strftime(TIME), "question": json.dumps(answer.question)}
        rows.writerow(as_text(str(cell)) for cell in (name, *cells.values()))
    return BYTE_ORDER_MARK + text.getvalue()


def as_text(cell: str) -> str:
    """With an apostrophe before it, if a spreadsheet would take it for a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not NEGATIVE_SCORE.fullmatch(cell) else cell
