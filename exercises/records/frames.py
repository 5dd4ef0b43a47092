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
    return pd.DataFrame(
        {
            column: pd.Series([getattr(answer, column) for answer in given], dtype=dtype)
            for column, dtype in DTYPES.items()
        }
    )


def answers_csv(answers: Iterable[Answer], name: str) -> str:
    """The same table with the learner's name in front. Save it as UTF-8, line ends untouched."""
    frame = answers_frame(answers)
    # Spreadsheets take a time with a zone for text.
    frame["at"] = frame["at"].dt.strftime("%Y-%m-%d %H:%M:%S")
    frame["question"] = [json.dumps(question) for question in frame["question"]]
    frame.insert(0, "name", name)
    for column in ("name", *(column for column, dtype in DTYPES.items() if dtype == "str")):
        frame[column] = frame[column].map(_as_text)
    frame = frame.rename(columns={"at": "at_utc"})
    return BYTE_ORDER_MARK + frame.to_csv(index=False, lineterminator="\r\n")


def _as_text(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) and not NEGATIVE_SCORE.fullmatch(cell) else cell
