"""The first release's classes become the host's, whose key still fits, in both databases."""

from pathlib import Path

import sqlalchemy as sa

from oversix.app.classroom.store.teacher_store import TeacherStore
from oversix.exercises.records import open_records, records_file, schema
from oversix.exercises.records.browsers import hashed
from oversix.exercises.records.invitations import HOST, Keys, Staff
from oversix.exercises.records.store import now

SAMPLE, KEY = Path(__file__).with_name("samples") / "0003.sqlite", "k" * 32


def check_the_host_has_it_all(monkeypatch):
    old = sa.MetaData()
    file = sa.create_engine(f"sqlite:///file:{SAMPLE}?immutable=1&uri=true", poolclass=sa.NullPool)
    old.reflect(file, only=lambda name, _: name != schema.VERSION_TABLE)
    with monkeypatch.context() as released:
        released.setattr(schema, "VERSION", "0003")
        with (
            open_records() as records,
            records.database.transaction(write=True) as db,
            file.connect() as source,
        ):
            for table in old.sorted_tables:
                for row in source.execute(table.select()).mappings():
                    db.execute(table.insert(), dict(row))
            db.execute(old.tables["keys"].insert(), {"key_hash": hashed(KEY), "created": now()})
            names = set(db.scalars(sa.select(old.tables["pupils"].c.name)))
            answers = len(db.execute(old.tables["replies"].select()).all())

    with open_records() as records:
        assert Keys(records).fit([KEY])
        assert Staff(records).all() == [HOST]
        store = TeacherStore(records, HOST.id)
        [group] = store.classes.all()
        assert (group.name, store.teaching.of(group.id)) == ("Tuesday evening", [HOST])
        assert {pupil.name for pupil in store.pupils.of(group.id)} == names != set()
        assert len(store.replies.of_class(group.id)) == answers > 0
        assert TeacherStore(records, Staff(records).add("Ann")[0].id).classes.all() == []


def test_in_sqlite(monkeypatch):
    check_the_host_has_it_all(monkeypatch)
    assert records_file().with_name(f"records.sqlite.before-{schema.VERSION}.bak").exists()


def test_in_postgresql(cluster, monkeypatch):
    with cluster.database() as address:
        monkeypatch.setenv("OVERSIX_DATABASE", address)
        check_the_host_has_it_all(monkeypatch)
    assert not records_file().exists()
