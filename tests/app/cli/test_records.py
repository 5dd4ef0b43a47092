import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from click.testing import CliRunner
from support import ROOT

from oversix.app.cli import main
from oversix.exercises.records import open_records, records_file, schema
from oversix.exercises.records.backends import sqlite_file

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


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def backup(*arguments):
    return run("backup", *arguments)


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


def killed_after_adding(name):
    """As kill -9 leaves the records: with the last write only in the log."""
    script = f"""
import os
from oversix.exercises.records import open_records
records = open_records()
records.new_learner({name!r})
os.kill(os.getpid(), 9)
"""
    subprocess.run([sys.executable, "-c", script])
    assert sqlite_file.log_size(records_file())


def test_restoring_brings_back_that_moment_and_can_be_undone(records, shelf):
    said = backup(shelf).output
    (copy,) = shelf.iterdir()
    assert f'oversix restore "{copy}"' in said
    assert os.name != "posix" or copy.stat().st_mode & 0o077 == 0
    assert "in use" in run("restore", copy).stderr
    records.close()
    killed_after_adding("Later")
    before = copy.read_bytes()
    copy.chmod(0o444)
    assert "Restored 1 learner and 0 answers" in run("restore", copy).output
    assert (names_in(None), copy.read_bytes()) == (["Ada"], before)
    (aside,) = records_file().parent.glob("set-aside-*/records.sqlite")
    run("restore", aside)
    assert names_in(None) == ["Ada", "Later"]


def test_a_backup_copied_beside_an_old_log_stops_the_start_until_it_is_restored(records, shelf):
    backup(shelf / "copy")
    records.close()
    killed_after_adding("Later")
    for ending in ("", "-wal"):
        shutil.copy(f"{records_file()}{ending}", shelf / f"by hand{ending}")
    shutil.copy(shelf / "copy", records_file())
    assert f'oversix restore "{records_file()}"' in run("--port", 0, "--no-browser").stderr
    run("restore", records_file())
    assert names_in(None) == ["Ada"]
    assert list(records_file().parent.glob("set-aside-*/records.sqlite-wal"))
    run("restore", shelf / "by hand")
    assert names_in(None) == ["Ada", "Later"]


def test_what_is_no_backup_is_not_restored(records, shelf):
    backup(shelf / "copy")
    records.close()
    whole = (shelf / "copy").read_bytes()
    for content, why in [
        (b"", "is empty"),
        (b"Ada" * 99, "not a backup"),
        (whole[:9000], "damaged"),
    ]:
        (shelf / "bad").write_bytes(content)
        assert why in run("restore", shelf / "bad").stderr
    assert "no file" in run("restore", shelf).stderr
    assert names_in(None) == ["Ada"]
    assert not list(records_file().parent.glob("set-aside-*"))


def test_lost_records_replace_neither_the_key_nor_a_good_backup(records, shelf):
    key = run("key").stdout
    backup(shelf / "copy")
    records.close()
    records_file().write_bytes(b"")
    for command in (["--port", 0], ["lab"], ["key"], ["backup", shelf / "copy", "--replace"]):
        stopped = run("--no-browser", *command)
        assert (stopped.exit_code, "is empty" in stopped.stderr) == (1, True)
    assert key.removeprefix("/host/") == records_file().with_name("host-key").read_text()
    records_file().unlink()
    with open_records() as afresh:
        afresh.new_learner("Bo")
    assert "has been kept" in backup(shelf / "copy", "--replace").stderr
    assert names_in(shelf / "copy") == ["Ada"]


def test_a_windows_share_is_a_path_to_sqlite_and_not_a_host(tmp_path):
    assert sqlite_file.uri(PureWindowsPath(r"C:\50% ?\a")) == "file:///C:/50%25%20%3F/a"
    assert sqlite_file.uri(PureWindowsPath(r"\\nas\cards\a")) == "file:////nas/cards/a"
    if os.name == "posix":  # where a share's two slashes are read as one
        share = PureWindowsPath(f"/{tmp_path}/on a share")
        assert share.drive.startswith("\\\\")
        with closing(sqlite_file.connect(share, "rwc")) as connection:
            connection.execute("CREATE TABLE cards (name)")
        assert (tmp_path / "on a share").stat().st_size


def test_copying_to_postgresql_keeps_every_row_and_is_not_done_twice(postgres):
    assert "nothing to copy" in run("copy-to-postgres").stderr
    run("key")
    shutil.copy(ROOT / "tests/exercises/records/samples/0003.sqlite", records_file())
    with open_records(records_file()):
        assert "in use" in run("copy-to-postgres").stderr
    assert "The counts agree" in run("copy-to-postgres").output
    assert "records in it already" in run("copy-to-postgres").stderr
    with open_records(records_file()) as old, open_records() as new:
        for table in schema.metadata.sorted_tables:
            rows = table.select()
            assert sorted(map(repr, new.database.rows(rows))) == sorted(
                map(repr, old.database.rows(rows))
            )
        learner = next(each.id for each in new.learners() if new.answers(each.id))
        new.add(learner, new.answers(learner)[0], ("another place", {}))
        assert len(new.answers(learner)) == len(old.answers(learner)) + 1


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
