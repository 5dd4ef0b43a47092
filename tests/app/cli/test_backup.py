import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from oversix.app.cli import main
from oversix.exercises.records import open_records, records_file

WRITER = """
from oversix.exercises.records import Answer, open_records

records = open_records()
learner = records.new_learner()[0].id
for number in range(20_000):
    answer = Answer(source="quiz", game="whist", skill="scoring", key=str(number),
                    question={"text": "x" * 2000}, answer="4", right=True, credit=1)
    records.add(learner, answer, ("round", {"at": number}))
    print(number, flush=True)
"""


def backup(*arguments):
    return CliRunner().invoke(main, ["backup", *map(str, arguments)], catch_exceptions=False)


def names_in(path):
    with open_records(path) as records:
        return [learner.name for learner in records.learners()]


@pytest.fixture
def records():
    with open_records() as opened:
        opened.new_learner("Ada")
        yield opened


@pytest.fixture
def shelf(tmp_path):
    (folder := tmp_path / "50% of ♠?#").mkdir()
    return folder


def test_backups_taken_among_writers_are_whole_and_hold_all_that_was_saved(shelf):
    command = [sys.executable, "-c", WRITER]
    writers = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    try:
        for turn in range(6):
            for writer in writers:
                assert all(writer.stdout.readline() for _ in range(10))
            assert backup(shelf / str(turn)).exit_code == 0
        assert [writer.poll() for writer in writers] == [None] * 3
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    assert sorted(os.listdir(shelf)) == list("012345")
    for turn in range(6):
        with open_records(shelf / str(turn)) as copy:
            assert len(copy.learners()) == 3
            for learner in copy.learners():
                keys = sorted(int(answer.key) for answer in copy.answers(learner.id))
                assert keys == list(range(max(len(keys), 10 * (turn + 1))))
                assert copy.place(learner.id, "round") == {"at": keys[-1]}


def test_restoring_as_it_says_brings_back_that_moment(records, shelf, tmp_path):
    said = backup(shelf).output
    (copy,) = shelf.iterdir()
    assert str(copy) in said
    assert f"out of {records_file().parent}" in said
    assert os.name != "posix" or copy.stat().st_mode & 0o077 == 0
    records.new_learner("Later")
    records.close()
    for path in records_file().parent.glob("records.sqlite*"):
        shutil.move(path, tmp_path)
    shutil.copy(copy, records_file())
    assert names_in(None) == ["Ada"]


def test_nothing_is_overwritten_unasked(records, shelf):
    target = shelf / "essay.txt"
    target.write_text("mine")
    assert "--replace" in backup(target).stderr
    assert target.read_text() == "mine"
    assert backup(target, "--replace").exit_code == 0
    assert names_in(target) == ["Ada"]


def test_a_place_that_will_not_do_is_refused(records, shelf):
    (shelf / "link").symlink_to(records_file())
    with open_records(shelf / "in use"):
        for target, why in [
            (records_file(), "records themselves"),
            (f"{records_file()}-wal", "records themselves"),
            (shelf / "link", "records themselves"),
            (shelf / "in use", "Another program"),
            (shelf / "stick" / "copy", "no folder"),
            (f"{shelf}/stick/", "no folder"),
            (shelf / ("x" * 300), "could not be written"),
        ]:
            refused = backup(target, "--replace")
            assert (refused.exit_code, why in refused.stderr) == (1, True), refused.output
    assert names_in(None) == ["Ada"]
    assert not list(shelf.glob(".oversix-*"))


def test_damaged_records_do_not_replace_a_sound_backup(records, shelf):
    backup(shelf / "copy")
    records.close()
    with records_file().open("r+b") as damaged:
        damaged.seek(-4096, os.SEEK_END)
        damaged.write(b"\xff" * 4096)
    assert f"{records_file()} is damaged" in backup(shelf / "copy", "--replace").stderr
    assert names_in(shelf / "copy") == ["Ada"]


def test_with_no_file_to_copy_it_says_why(shelf, monkeypatch):
    assert "no records" in backup(shelf).stderr
    monkeypatch.setenv("OVERSIX_DATABASE", "postgresql://owner:joker@db.invalid/records")
    refused = backup(shelf)
    assert refused.exit_code == 1
    assert "pg_dump" in refused.stderr
    assert "joker" not in refused.output
    assert not list(shelf.iterdir())
