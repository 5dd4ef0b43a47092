"""What goes into the records comes out, and only for its own learner."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import pytest

from oversix.engine import BadInput
from oversix.exercises.records import Learner, RecordsError, open_records, schema
from oversix.exercises.records.backends import sqlite_file
from oversix.exercises.records.store import Records


@pytest.fixture
def records(each_backend, tmp_path, monkeypatch):
    monkeypatch.setenv("OVERSIX_HOME", str(tmp_path))
    with open_records() as opened:
        yield opened


def everything_in(folder):
    return b"".join(found.read_bytes() for found in folder.iterdir())


def test_the_default_file_is_in_the_data_folder(tmp_path, monkeypatch):
    home = tmp_path / "50% of ♠?#" / "new"
    monkeypatch.setenv("OVERSIX_HOME", str(home))
    with open_records() as records:
        assert isinstance(records, Records)
        assert records.learners() == []
    assert (home / "records.sqlite").stat().st_size


def test_a_token_proves_one_learner_and_is_not_stored(records, tmp_path):
    (first, token), (second, other) = records.new_learner("Ada"), records.new_learner("Ada")
    assert re.fullmatch(r"[\w-]{43}", token, re.ASCII)
    assert (records.learner(token), records.learner(other)) == (first, second)
    assert records.learners() == [first, second]
    for wrong in ("", token[:-1], first.id, "\ud800", "\0", None, 7):
        assert records.learner(wrong) is None
    assert token.encode() not in everything_in(tmp_path)
    with records.database.transaction() as db:
        assert token not in str(db.execute(schema.learners.select()).all())


@pytest.mark.parametrize(
    "name", ["", "007", "1e3", "=A1", "<b>", "'; DROP TABLE learners; --", "é" * 40, "👩\u200d🏫"]
)
def test_a_name_stays_text(records, ada, name):
    assert records.rename(ada, f" {name}\n") == Learner(ada, name)
    assert records.learners() == [Learner(ada, name)]


def test_bad_names_are_refused(records, ada):
    for name in ("x" * 41, "a\nb", "a\0", "a\x1b[0m", "a\u202eb", "a\u2028b", "\ud800"):
        with pytest.raises(BadInput, match="name"):
            records.new_learner(name)
        with pytest.raises(BadInput, match="name"):
            records.rename(ada, name)
    assert records.learners() == [Learner(ada, "Ada")]


def test_answers_come_back_whole_and_oldest_first(records, ada, answer):
    noon = datetime(2027, 1, 1, 12, 0, 0, 123456, timezone(timedelta(hours=-5)))
    late = answer(at=noon, answer="007", slip="forgot the kitty ♠", hinted=True, review=True)
    tied = answer(at=noon, right=False, credit=0.1)
    early = answer(at=noon - timedelta(days=1), source="lesson", page="a.ipynb", level=0)
    for given in (late, tied, early):
        records.add(ada, given)
    assert records.answers(ada) == [early, late, tied]
    assert records.last_answer(ada, "bidding-1") == tied
    assert records.last_answer(ada, "bidding-1").at.tzinfo is UTC
    assert records.last_answer(ada, "other") is None
    other = records.new_learner()[0].id
    assert (records.answers(other), records.last_answer(other, "bidding-1")) == ([], None)


def test_a_bad_answer_is_refused_and_the_file_is_not_blamed(records, ada, answer):
    for changes in (
        {"credit": 1.5},
        {"credit": float("nan")},
        {"level": -1},
        {"source": "exam"},
        {"at": datetime(2027, 1, 1)},
        {"question": {"cards": {"AS"}}},
        {"question": {"value": float("inf")}},
        {"question": [1]},
        {"answer": "\ud800"},
        {"answer": None},
    ):
        with pytest.raises(BadInput) as refusal:
            records.add(ada, answer(**changes))
        assert not isinstance(refusal.value, RecordsError)
    assert records.answers(ada) == []


def test_places_are_ordered_by_when_they_were_kept(records, ada, answer):
    other = records.new_learner()[0].id
    records.keep_place(other, "quiz", {"at": 9})
    records.keep_place(ada, "quiz", {"at": 1})
    records.keep_place(ada, "lesson", {})
    records.add(ada, answer(), ("quiz", {"at": 2}))
    assert list(records.places(ada).items()) == [("lesson", {}), ("quiz", {"at": 2})]
    assert (records.place(ada, "other"), records.place(ada, "lesson")) == (None, {})
    assert records.place(other, "quiz") == {"at": 9}


def test_an_answer_is_not_kept_without_its_place(records, ada, answer, monkeypatch):
    monkeypatch.setattr("oversix.exercises.records.store._keep", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        records.add(ada, answer(), ("quiz", {}))
    assert records.answers(ada) == []


def test_the_export_holds_every_column_but_the_secret(records, ada, answer):
    records.add(ada, answer(), ("quiz", {"at": 1}))
    records.add(records.new_learner()[0].id, answer(), ("other", {}))
    export = records.export(ada)
    assert json.loads(json.dumps(export)) == export
    assert (export["format"], export["version"]) == ("oversix-learner", 1)
    assert set(export["learner"]) == set(schema.learners.c.keys()) - {"token_hash"}
    for name in ("answers", "places"):
        (row,) = export[name]
        assert set(row) == set(schema.metadata.tables[name].c.keys()) - {"id", "learner_id"}


@pytest.mark.parametrize("each_backend", ["sqlite"], indirect=True)
def test_a_deleted_learner_leaves_no_trace(records, ada, answer, path, tmp_path):
    gone, token = records.new_learner("Zebedee")
    for number in range(60):
        records.add(gone.id, answer(answer="Zebedee" * number * 20), ("Zebedee", {}))
        records.add(ada, answer())
    with open_records(path) as another_page:
        records.delete(gone.id)
        assert another_page.learner(token) is None
        assert len(another_page.answers(ada)) == 60
        assert sqlite_file.beside(path, "-wal").stat().st_size == 0
        left = everything_in(tmp_path)
    assert b"Zebedee" not in left
    assert gone.id.encode() not in left


def test_deleting_says_so_when_a_reader_holds_on_to_traces(path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_TIMEOUT", 0.05)
    with open_records(path) as records, closing(sqlite3.connect(path)) as reader:
        gone = records.new_learner("Zebedee")[0].id
        reader.executescript("BEGIN; SELECT * FROM learners")
        with pytest.raises(RecordsError, match="traces"):
            records.delete(gone)
        assert records.learners() == []
        reader.rollback()
        records.delete(gone)
        assert b"Zebedee" not in everything_in(path.parent)


def test_nothing_is_written_for_a_deleted_learner(records, ada, answer):
    records.delete(ada)
    for call in (
        lambda: records.add(ada, answer()),
        lambda: records.rename(ada, "Ada"),
        lambda: records.keep_place(ada, "quiz", {}),
        lambda: records.export(ada),
    ):
        with pytest.raises(RecordsError, match="no longer"):
            call()
    assert (records.answers(ada), records.places(ada)) == ([], {})


def test_threads_share_the_records(records, ada, answer):
    def work(number):
        records.add(ada, answer(key=str(number)), ("round", {"at": number}))
        return records.last_answer(ada, str(number)).key

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(work, range(80))) == [str(number) for number in range(80)]
