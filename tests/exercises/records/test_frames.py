"""Answers as a DataFrame and as CSV."""

import csv
import io
import json
from dataclasses import fields
from datetime import UTC, datetime

import pytest

from oversix.exercises.records import Answer
from oversix.exercises.records.frames import answers_csv, answers_frame


def rows(text):
    return list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


def test_a_frame_has_the_same_types_when_empty(answer):
    given = [answer(), answer(right=False, credit=0)]
    frame, empty = answers_frame(given), answers_frame([])
    assert set(frame.columns) == {field.name for field in fields(Answer)}
    assert frame.dtypes.to_dict() == empty.dtypes.to_dict()
    assert frame.groupby("skill")["credit"].mean().to_dict() == {"bidding": 0.5}
    assert frame["at"].tolist() == [each.at for each in given]
    assert empty["at"].dt.date.empty


def test_csv_reads_back(answer):
    given = answer(answer='4♠, "doubled"\nagain', at=datetime(2027, 1, 2, 3, 4, 5, 6, UTC))
    (row,) = rows(answers_csv([given], "Zoë"))
    assert (row["name"], row["answer"]) == ("Zoë", given.answer)
    assert row["at_utc"] == "2027-01-02 03:04:05"
    assert json.loads(row["question"]) == given.question
    assert answers_csv([], "Zoë") == "\ufeff" + ",".join(row) + "\r\n"


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", " =A1", "\t1", "\r1", "＝1"])
def test_a_formula_stays_text(answer, text):
    (row,) = rows(answers_csv([answer(answer=text, slip=text, key=text)], text))
    assert {row[column] for column in ("name", "answer", "slip", "key")} == {f"'{text}"}


def test_a_negative_score_stays_a_number(answer):
    assert rows(answers_csv([answer(answer="-200")], ""))[0]["answer"] == "-200"
