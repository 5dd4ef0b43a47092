"""The file alone holds the answers, and a few days of backups are kept without being asked for."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from support.driving import oversix_with, running, wait_for

from oversix.app.cli import main
from oversix.app.server.upkeep import tidy, upkeep
from oversix.exercises.records import merging, open_records, records_file
from oversix.exercises.records.backends import sqlite_file, sqlite_log

COUNT = """
import sqlite3, sys
alone = sqlite3.connect(f"file:{sys.argv[1]}?immutable=1", uri=True)
print(alone.execute("SELECT count(*) FROM learners").fetchone()[0])
"""


def without_its_log(path):
    """How many learners the file holds by itself."""
    found = subprocess.run([sys.executable, "-c", COUNT, path], capture_output=True, text=True)
    return found.stdout.strip()


@pytest.fixture
def records(empty_records):
    with open_records() as opened:
        yield opened


@pytest.mark.slow
def test_a_server_folds_the_log_in_as_it_runs_and_as_it_stops(tmp_path):
    path = tmp_path / "data" / "records.sqlite"
    command = oversix_with("app.server.upkeep", FOLD_EVERY=1)
    with open_records(path) as page:
        with running(tmp_path, *command, "--port", 0):
            page.new_learner()
            wait_for(lambda: without_its_log(path) == "1", "the log to be folded in")
            wait_for(lambda: sqlite_file.dated_backups(path), "a backup")
            page.new_learner()
        assert (without_its_log(path), sqlite_file.log_size(path)) == ("2", 0)
    assert without_its_log(sqlite_file.dated_backups(path)[-1]) == "2"


def test_the_log_stays_short_with_no_server(records, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LONGEST_LOG", 100_000)
    with open_records() as script:
        for _ in range(60):
            script.new_learner()
            assert sqlite_file.log_size(records.path) < 200_000


def test_no_checkpoint_can_overlap_a_write(records, monkeypatch):
    records.new_learner()
    assert records.database._raw.execute("PRAGMA wal_autocheckpoint").fetchall() == [(0,)]
    monkeypatch.setattr(sqlite_file, "LOCK_TIMEOUT", 0.05)
    with closing(sqlite3.connect(records.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            sqlite_log.fold(records.path)
    assert without_its_log(records.path) == "0"
    sqlite_log.fold(records.path)
    assert without_its_log(records.path) == "1"


def test_starting_afresh_is_said_aloud_and_replaces_no_backup(records, capsys):
    records.new_learner()
    tidy(records.path, last=True)
    records.close()
    records.path.unlink()
    with upkeep(), open_records() as afresh:
        assert "oversix restore" in capsys.readouterr().err
        afresh.new_learner()
        afresh.new_learner()
    assert [without_its_log(each) for each in sqlite_file.backups(records.path)] == ["1"]


def test_seven_days_are_kept_and_a_deleted_learner_is_in_none(records):
    path = records_file()
    tidy(path, last=True)
    assert sqlite_file.dated_backups(path) == []  # of nothing, which would push out the others
    gone, kept = records.new_learner()[0], records.new_learner()[0]
    tidy(path)
    (today,) = sqlite_file.dated_backups(path)
    for day in range(1, 10):
        os.utime(shutil.copy(today, today.with_name(f"records-2020-01-0{day}.sqlite")), (0, 0))
    own = shutil.copy(today, today.with_name("my own.sqlite"))
    records.new_learner()
    tidy(path)
    assert without_its_log(today) == "2"  # it is not an hour old
    (cut_short := today.with_name(".oversix-draft")).mkdir()
    tidy(path, last=True)
    assert (without_its_log(today), cut_short.exists()) == ("3", False)
    backups = sqlite_file.dated_backups(path)
    assert (len(backups), backups[0].name) == (7, "records-2020-01-04.sqlite")
    assert own.exists()
    assert str(today) in CliRunner().invoke(main, ["restore"]).stderr.split("\n  ")[1]
    records.delete(merging.merge(records, records.new_learner()[0].id, gone.id).id)
    assert backups[0].stat().st_mtime == 0
    for backup in backups:
        assert [who.id.encode() in backup.read_bytes() for who in (gone, kept)] == [False, True]
