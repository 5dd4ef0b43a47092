"""Files of every version open, and the migrations agree with the code."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory
from support.exports import holds

from oversix.exercises.records import open_records, schema, upgrade
from oversix.exercises.records.backends import sqlite_file

SAMPLES = Path(__file__).with_name("samples")
NEXT = f"{int(schema.VERSION) + 1:04}"
REBUILD_LEARNERS = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{NEXT}", "{schema.VERSION}"

def upgrade():
    with op.batch_alter_table("learners", recreate="always") as table:
        table.add_column(sa.Column("class_id", sa.Text))
"""


def declarations(path):
    line_end = re.compile(r"\n|, (?=\w+ [A-Z]{4})")  # SQLite puts an added column on an old line
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT name, sql FROM sqlite_master WHERE tbl_name != ? AND sql IS NOT NULL"
        return {
            name: sorted(
                line.strip(", \t") for line in line_end.split(sql.replace(f'"{name}"', name))
            )
            for name, sql in connection.execute(query, [schema.VERSION_TABLE])
        }


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def check_whole(records, version="0001"):
    expected = json.loads((SAMPLES / f"{version}.json").read_text(encoding="utf-8"))
    assert len(records.learners()) == len(expected)
    for token, export in expected.items():
        assert holds(records.export(records.learner(token).id), export)


@pytest.fixture
def next_migration(path, tmp_path, monkeypatch):
    """The sample at today's version, and an oversix that is one migration ahead of it."""
    shutil.copyfile(SAMPLES / "0001.sqlite", path)
    open_records(path).close()
    folder = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "100% migrations")
    monkeypatch.setattr(upgrade, "MIGRATIONS", folder)
    monkeypatch.setattr(schema, "VERSION", NEXT)
    return folder / "versions" / "next.py"


def test_the_migrations_give_exactly_the_declared_schema(records, path, tmp_path):
    assert ScriptDirectory(str(upgrade.MIGRATIONS)).get_heads() == [schema.VERSION]
    declared = tmp_path / "declared.sqlite"
    schema.metadata.create_all(sa.create_engine(f"sqlite:///{declared}", poolclass=sa.NullPool))
    assert declarations(path) == declarations(declared)


@pytest.mark.parametrize("version", [f"{n + 1:04}" for n in range(int(schema.VERSION))])
def test_the_sample_of_each_version_opens_whole(version, path, answer):
    shutil.copyfile(SAMPLES / f"{version}.sqlite", path)
    with open_records(path) as records:
        check_whole(records, version)
        records.add(records.learners()[0].id, answer())


def test_a_migration_backs_up_first_and_keeps_everything(next_migration, path):
    next_migration.write_text(REBUILD_LEARNERS)
    before = dump(path)
    with open_records(path) as records:
        check_whole(records)
    assert dump(sqlite_file.backups(path)[-1]) == before != dump(path)


def test_a_failed_migration_changes_nothing(next_migration, path):
    next_migration.write_text(REBUILD_LEARNERS + "    1 / 0\n")
    before = dump(path)
    with pytest.raises(ZeroDivisionError):
        open_records(path)
    assert dump(path) == before


def test_deleting_reaches_the_backups(next_migration, path):
    next_migration.write_text(REBUILD_LEARNERS)
    with open_records(path) as records:
        gone, kept = records.learners()
        records.delete(gone.id)
    for found in (path, *sqlite_file.backups(path)):
        assert gone.id.encode() not in found.read_bytes()
        assert kept.id.encode() in found.read_bytes()


def test_a_file_restored_from_a_dump_gets_its_log_back(path, tmp_path):
    sample = shutil.copyfile(SAMPLES / "0001.sqlite", tmp_path / "sample.sqlite")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("\n".join(dump(sample)))
    with open_records(path) as records:
        check_whole(records)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
