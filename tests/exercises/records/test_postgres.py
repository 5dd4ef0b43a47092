"""What is peculiar to PostgreSQL. The stores' own tests run on it too."""

import json
import re
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from support import ROOT
from support.cluster import PASSWORD, find_programs
from support.driving import wait_for
from support.exports import holds
from support.first_release import SAMPLE, first_release

from oversix.app.cli.records import DUMP, LOAD
from oversix.exercises.records import RecordsError, data_folder, open_records, schema
from oversix.exercises.records.backends import sqlite_file
from oversix.exercises.records.backends.postgres import TAKE_TURN
from oversix.exercises.records.store import now


@pytest.fixture
def use(monkeypatch):
    return lambda address: monkeypatch.setenv("OVERSIX_DATABASE", address)


def refusal(call=open_records):
    with pytest.raises(RecordsError) as refused:
        call()
    assert "joker" not in "".join(traceback.format_exception(refused.value))
    assert str(refused.value).endswith(".")
    return refused.value.cause


def test_without_the_driver_the_message_says_how_to_install_it(use, monkeypatch):
    use("postgresql://owner:joker@/records")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert refusal() == "no driver"
    assert "pip install '.[postgres]'" in str(RecordsError(None, "no driver"))


def test_the_migrations_make_the_declared_tables_and_no_file(postgres):
    with open_records() as records, records.database.transaction() as db:
        context = MigrationContext.configure(db, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []
        assert db.dialect.name == "postgresql"
    assert not data_folder().exists()


def test_the_first_release_s_database_is_migrated_whole(cluster, use):
    with cluster.database() as address:
        use(address)
        with first_release():
            exports = json.loads(SAMPLE.with_suffix(".json").read_text(encoding="utf-8"))
        with open_records() as records:
            for token, export in exports.items():
                assert holds(records.export(records.learner(token).id), export)


def test_servers_that_start_together_migrate_once(cluster, use):
    script = """
import sys, oversix.exercises.records.backends.postgres
from oversix.exercises.records import open_records
open_records().new_learner("migrated" if "alembic" in sys.modules else "")
"""
    waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with cluster.database() as address:
        use(address)
        with psycopg.connect(address) as starter:
            starter.execute(TAKE_TURN)
            servers = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(3)]
            wait_for(lambda: cluster.run(waiting) == [(3,)], "all three to find no tables")
        assert [server.wait(60) for server in servers] == [0, 0, 0]
        with open_records() as records:
            assert sorted(who.name for who in records.learners()) == ["", "", "migrated"]


def test_an_older_oversix_is_shut_out_once_a_newer_has_migrated(cluster, use, monkeypatch):
    with cluster.database() as address:
        use(address)
        with monkeypatch.context() as older:
            older.setattr(schema, "VERSION", "0001")
            old_server = open_records()
        open_records().close()
        monkeypatch.setattr(schema, "VERSION", "0001")
        with old_server:
            assert refusal(old_server.learners) == refusal() == "newer"


def test_the_manual_s_dump_restores(cluster, postgres, use, answer, tmp_path, monkeypatch):
    manual = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    dump, restore = re.findall("`(pg_(?:dump|restore) .*?)`", manual)
    assert dump in DUMP
    assert restore in LOAD
    monkeypatch.setenv("PATH", str(find_programs()), prepend=":")
    with open_records() as records:
        ada = records.new_learner("Ada ♠")[0].id
        records.add(ada, answer(), ("quiz", {"at": 1}))
        subprocess.run(dump, shell=True, check=True, cwd=tmp_path)
        saved = records.export(ada)
    with cluster.database() as empty:
        use(empty)
        subprocess.run(restore, shell=True, check=True, cwd=tmp_path)
        with open_records() as records:
            assert records.export(ada) == saved
            records.add(ada, answer())


def test_writers_take_turns_and_a_reader_sees_one_moment(postgres):
    count = sa.select(sa.func.count()).select_from(schema.learners)

    def add_twenty(_):
        with open_records() as records:
            for _ in range(20):
                with records.database.transaction(write=True) as db:
                    number = str(db.scalar(count))
                    row = {"id": number, "name": "", "token_hash": number, "created": now()}
                    db.execute(schema.learners.insert(), row)

    with open_records() as records:
        with records.database.transaction() as reader, ThreadPoolExecutor(4) as threads:
            list(threads.map(add_twenty, range(4)))
            assert reader.scalar(count) == 0
        assert len(records.learners()) == 80


def test_a_restart_of_the_database_is_survived(cluster, postgres, answer):
    with open_records() as noticing, open_records() as idle:
        ada = noticing.new_learner("Ada")[0].id
        cluster.stop()
        try:
            assert refusal(lambda: noticing.add(ada, answer())) == refusal() == "unreachable"
        finally:
            cluster.start()
        noticing.add(ada, answer())
        idle.add(ada, answer())
        assert len(idle.answers(ada)) == 2


def test_a_connection_cut_in_mid_write_leaves_nothing(cluster, postgres):
    def write():
        with records.database.transaction(write=True) as db:
            db.execute(schema.learners.delete())
            pid = db.scalar(sa.func.pg_backend_pid().select())
            cluster.run(f"SELECT pg_terminate_backend({pid}, 5000)")

    with open_records() as records:
        ada = records.new_learner("Ada")[0]
        assert refusal(write) == "unreachable"
        assert records.learners() == [ada]


def test_trouble_while_open_is_named(cluster, postgres, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_TIMEOUT", 0.05)
    with open_records() as records:
        with psycopg.connect(postgres) as other:
            other.execute(TAKE_TURN)
            assert refusal(records.new_learner) == "locked"
            assert records.learners() == []
        assert refusal(lambda: records.names(["\0"])) == "unstorable"
        cluster.run("DROP TABLE answers CASCADE", postgres)
        assert refusal(lambda: records.answers("nobody")) == "damaged"
    assert refusal(records.learners) == "closed"


def test_trouble_at_opening_is_named_without_the_password(cluster, postgres, use):
    cluster.run(f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'")
    cluster.run(f"CREATE ROLE latecomer LOGIN PASSWORD '{PASSWORD}' CONNECTION LIMIT 0")
    latin = "ENCODING LATIN1 TEMPLATE template0"
    with cluster.database(latin) as narrow, cluster.database() as taken:
        cluster.run("CREATE TABLE answers (n int)", taken)
        for cause, address in [
            ("password", cluster.address(password="little-joker")),
            ("no database", cluster.address("missing")),
            ("crowded", cluster.address(user="latecomer")),
            ("forbidden", postgres.replace("owner", "guest")),
            ("encoding", narrow),
            ("foreign", taken),
            ("address", cluster.address(password="big%joker")),
            ("address", postgres + "&connect_timeout=joker"),
            ("address", postgres + "&joker=1"),
            ("address", postgres.replace("postgresql", "mysql")),
        ]:
            use(address)
            assert refusal() == cause
        tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        assert cluster.run(tables, taken) == [("answers",)]
    use(postgres + "&options=-cdefault_transaction_read_only%3Don")
    with open_records() as records:
        assert refusal(records.new_learner) == "read-only"


@pytest.mark.parametrize("password", ["big@joker", "big/joker"])
def test_a_password_that_spills_into_the_host_is_sent_nowhere(use, monkeypatch, password):
    monkeypatch.setattr(sa, "create_engine", lambda *_, **__: pytest.fail("it would connect"))
    use(f"postgresql://owner:{password}@db.invalid/records")
    assert refusal() == "address"
