"""A file that can't be used is named, explained and left exactly as it was."""

import shutil
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from oversix.exercises.records import RecordsError, open_records
from oversix.exercises.records.backends import sqlite_file
from oversix.exercises.records.backends.backup import back_up


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


def scribble(path, start, length=4096):
    with path.open("r+b") as opened:
        opened.seek(start)
        opened.write(b"\xab" * length)


def foreign(path):
    path.unlink()
    run(path, "CREATE TABLE alembic_version (version_num); CREATE TABLE learners (id)")


def refused(call, path, cause):
    with pytest.raises(RecordsError) as refusal:
        call()
    assert refusal.value.cause == cause
    assert str(path) in str(refusal.value)
    assert path.name not in refusal.value.public


def contents(path):
    log = sqlite_file.beside(path, "-wal")
    return path.read_bytes(), log.read_bytes() if log.exists() else b""


@pytest.fixture
def saved(path, answer):
    """A closed file, and the id of the learner in it."""
    with open_records(path) as records:
        learner = records.new_learner("Ada")[0].id
        for _ in range(30):
            records.add(learner, answer())
    return learner


NEWER = "UPDATE oversix_version SET version_num = '9999'"
HARM = {
    "cut short": ("damaged", lambda path: path.write_bytes(path.read_bytes()[:9000])),
    "last page": ("damaged", lambda path: scribble(path, path.stat().st_size - 4096)),
    "table gone": ("damaged", lambda path: run(path, "DROP TABLE places")),
    "no version": ("damaged", lambda path: run(path, "DELETE FROM oversix_version")),
    "header": ("not a database", lambda path: scribble(path, 0, 16)),
    "text": ("not a database", lambda path: path.write_text("Ada bid four uptown.\n")),
    "no bytes": ("empty", lambda path: path.write_bytes(b"")),
    "foreign": ("foreign", foreign),
    "newer": ("newer", lambda path: run(path, NEWER)),
    "read-only": ("read-only", lambda path: path.chmod(0o444)),
    "read-only folder": ("read-only", lambda path: path.parent.chmod(0o555)),
}


@pytest.mark.parametrize(("cause", "harm"), HARM.values(), ids=HARM)
def test_at_opening(path, saved, cause, harm):
    harm(path)
    before = contents(path)
    refused(lambda: open_records(path), path, cause)
    path.parent.chmod(0o755)
    assert contents(path) == before


def test_a_newer_files_log_is_not_folded_into_it(path, saved, tmp_path):
    copy = tmp_path / "copy.sqlite"
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript(NEWER)
        for ending in ("", "-wal"):
            shutil.copy(sqlite_file.beside(path, ending), sqlite_file.beside(copy, ending))
    before = contents(copy)
    refused(lambda: open_records(copy), copy, "newer")
    assert contents(copy) == before


@pytest.mark.parametrize(
    ("cause", "sql"),
    [
        ("newer", NEWER),
        ("damaged", "DROP TABLE answers"),
        ("damaged", "UPDATE answers SET question = '{'"),
        ("damaged", "UPDATE answers SET at = 'noon'"),
        ("damaged", "UPDATE answers SET slip = CAST(x'ff' AS TEXT)"),
    ],
)
def test_while_open(path, saved, answer, cause, sql):
    with open_records(path) as records:
        records.add(saved, answer())
        run(path, sql)
        before = contents(path)
        refused(lambda: records.answers(saved), path, cause)
        refused(lambda: records.add(saved, answer()), path, cause)
    assert contents(path) == before


def test_a_page_damaged_while_open(path, saved):
    with open_records(path) as records:
        records.new_learner()
        first = sa.text("SELECT rootpage FROM sqlite_master WHERE name = 'answers'")
        scribble(path, (records.database.rows(first)[0].rootpage - 1) * 4096)
        before = contents(path)
        refused(lambda: records.answers(saved), path, "damaged")
    assert contents(path) == before


def test_made_read_only_while_open(path, saved, answer):
    with open_records(path) as records:
        records.add(saved, answer())
        path.chmod(0o444)
        before = contents(path)
        refused(lambda: records.add(saved, answer()), path, "read-only")
        assert len(records.answers(saved)) == 31
    assert contents(path) == before


def test_a_lock_passes(path, saved, answer, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_TIMEOUT", 0.05)
    with open_records(path) as records, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused(lambda: records.add(saved, answer()), path, "locked")
        other.rollback()
        records.add(saved, answer())
        assert len(records.answers(saved)) == 31


def test_locked_at_opening(path, saved, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_TIMEOUT", 0.05)
    with closing(sqlite3.connect(path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        refused(lambda: open_records(path), path, "locked")


def test_a_full_disk_passes(path, saved, answer):
    large = answer(answer="x" * 50_000)
    with open_records(path) as records:
        # At this limit SQLite reports just what it does when the disk is full.
        records.database._raw.execute("PRAGMA max_page_count = 1")
        refused(lambda: records.add(saved, large), path, "full")
        records.database._raw.execute("PRAGMA max_page_count = 9999")
        records.add(saved, large)
        assert len(records.answers(saved)) == 31


def test_answers_do_not_vanish_into_a_deleted_file(records, ada, path, answer):
    records.add(ada, answer())
    path.unlink()
    refused(lambda: open_records(path), path, "log alone")
    for ending in ("-wal", "-shm"):
        sqlite_file.beside(path, ending).unlink()
    with open_records(path) as fresh:
        learner = fresh.new_learner()[0]
        refused(lambda: records.add(ada, answer()), path, "moved")
        fresh.add(learner.id, answer())
    with open_records(path) as fresh:
        assert fresh.learners() == [learner]
        assert len(fresh.answers(learner.id)) == 1


def test_something_in_the_way(path):
    path.mkdir()
    refused(lambda: open_records(path), path, "unreachable")
    (path / "file").touch()
    refused(lambda: open_records(path / "file" / "records.sqlite"), path, "unreachable")


def test_after_closing(records, path):
    records.close()
    refused(records.learners, path, "closed")


@pytest.mark.parametrize("cause", ["empty", "log alone", "wrong log"])
def test_a_log_is_neither_deleted_nor_replayed_into_another_file(
    records, ada, path, answer, tmp_path, cause
):
    back_up(path, tmp_path / "backup")
    records.add(ada, answer())
    copy = tmp_path / "copy.sqlite"
    log = shutil.copy(sqlite_file.beside(path, "-wal"), sqlite_file.beside(copy, "-wal"))
    if cause != "log alone":
        copy.write_bytes((tmp_path / "backup").read_bytes() if cause == "wrong log" else b"")
    before = {file: file.read_bytes() for file in tmp_path.glob("copy.*")}
    refused(lambda: open_records(copy), copy, cause)
    refused(lambda: back_up(copy, tmp_path / "backup", replace=True), copy, cause)
    assert log.stat().st_size
    assert {file: file.read_bytes() for file in tmp_path.glob("copy.*")} == before
