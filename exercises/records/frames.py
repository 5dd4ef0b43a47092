"""Answers as a table, for a notebook or a spreadsheet. Importing this loads pandas."""

import json
import re
from collections.abc import Iterable

import pandas as pd

from oversix.exercises.records.model import Answer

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


def answers_frame(answers: Iterable[Answer]) -> pd.DataFrame:
    """A row for each answer and a column for each field."""
    given = list(answers)
    columns = {name: [getattr(answer, name) for answer in given] for name in DTYPES}
    return pd.DataFrame({name: pd.Series(columns[name], dtype=DTYPES[name]) for name in DTYPES})


def answers_csv(answers: Iterable[Answer], name: str) -> str:
    """The same table with the learner's name in front. Save it as UTF-8, line ends untouched."""
    frame = answers_frame(answers)
    frame["question"] = [json.dumps(question) for question in frame["question"]]
    frame.insert(0, "name", name)
    return csv_text(frame.rename(columns={"at": "at_utc"}))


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
    times = "%Y-%m-%d %H:%M:%S"
    return BYTE_ORDER_MARK + frame.to_csv(index=False, lineterminator="\r\n", date_format=times)


def as_text(cell: str) -> str:
    """With an apostrophe before it, if a spreadsheet would take it for a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not NEGATIVE_SCORE.fullmatch(cell) else cell


def _as_text(cell: object) -> object:
    return as_text(cell) if isinstance(cell, str) else cell
