"""The first release's classes become the host's, whose key still fits, in both databases."""

import sqlalchemy as sa
from support.first_release import first_release

from oversix.app.classroom.store.teacher_store import TeacherStore
from oversix.exercises.records import open_records, records_file, schema
from oversix.exercises.records.browsers import hashed
from oversix.exercises.records.invitations import HOST, Keys, Staff
from oversix.exercises.records.store import now

KEY = "k" * 32


def check_the_host_has_it_all():
    with first_release() as (db, tables):
        db.execute(tables["keys"].insert(), {"key_hash": hashed(KEY), "created": now()})
        names = set(db.scalars(sa.select(tables["pupils"].c.name)))
        answers = len(db.execute(tables["replies"].select()).all())

    with open_records() as records:
        assert Keys(records).fit([KEY])
        assert Staff(records).all() == [HOST]
        store = TeacherStore(records, HOST.id)
        [group] = store.classes.all()
        assert (group.name, store.teaching.of(group.id)) == ("Tuesday evening", [HOST])
        assert {pupil.name for pupil in store.pupils.of(group.id)} == names != set()
        assert len(store.replies.of_class(group.id)) == answers > 0
        assert TeacherStore(records, Staff(records).add("Ann")[0].id).classes.all() == []


def test_in_sqlite():
    check_the_host_has_it_all()
    assert records_file().with_name(f"records.sqlite.before-{schema.VERSION}.bak").exists()


def test_in_postgresql(cluster, monkeypatch):
    with cluster.database() as address:
        monkeypatch.setenv("OVERSIX_DATABASE", address)
        check_the_host_has_it_all()
    assert not records_file().exists()
