"""A teacher's store holds their own classes and no others, in both databases."""

import inspect
from dataclasses import replace
from random import Random

import pytest
from support.ready_class import set_up_class

from oversix.app.classroom.store import Store
from oversix.app.classroom.store.classes import Section
from oversix.app.classroom.store.teacher_store import TeacherStore
from oversix.engine.errors import BadInput
from oversix.exercises.records import open_records
from oversix.exercises.records.invitations import HOST, Keys, Staff


@pytest.fixture
def records(each_database):
    with open_records() as opened:
        yield opened


def test_every_method_refuses_whatever_is_in_another_teacher_s_class(records):
    theirs = set_up_class(records, "Tuesday", ["whist-scoring"], 1, seed=1)
    whole, mine = Store(records), TeacherStore(records, Staff(records).add("Ann")[0].id)
    pupil = whole.pupils.join(theirs.group.id, records.new_learner("Bo")[0].id, name="Bo")
    own = mine.classes.create("Friday")
    things = [theirs.group, theirs.assignment, theirs.items[0], pupil]
    disguised = replace(theirs.assignment, class_id=own.id)
    things += [*(each.id for each in things), [pupil.id], disguised]
    methods = [
        getattr(getattr(mine, part), name)
        for part, section in vars(whole).items()
        if isinstance(section, Section)
        for name, _ in inspect.getmembers(section, inspect.ismethod)
        if not name.startswith("_") and name != "find"
    ]
    assert len(methods) > 50
    for method in methods:
        for thing in things:
            with pytest.raises(BadInput, match="you don't teach it"):
                method(own.id, thing)
        with pytest.raises(BadInput, match="you don't teach it"):
            method(class_id=theirs.group.id)
    assert (mine.classes.all(), mine.classes.find(theirs.group.id)) == ([own], None)
    assert TeacherStore(records, HOST.id).classes.all() == [theirs.group]
    assert TeacherStore(records, "").classes.all() == []

    whole.teaching.add(theirs.group.id, mine.teaching.teacher_id)
    assert mine.assignments.item(theirs.items[0].id) == theirs.items[0]
    assert mine.pupils.of(theirs.group.id) == whole.pupils.of(theirs.group.id)


def test_whatever_teachers_do_each_class_keeps_one_and_is_seen_by_its_own(records):
    random, staff, whole = Random(3), Staff(records), Store(records)
    ids = [HOST.id, *(staff.add(name)[0].id for name in "ABCD")]
    taught = {TeacherStore(records, id).classes.create("Class").id: [id] for id in ids * 2}
    here = set(ids)
    for turn in range(1, 121):
        class_id = random.choice(list(taught))
        now, change = taught[class_id], random.choice(["add", "make_main", "drop"])
        who, whom = random.choice([*now, random.choice(ids)]), random.choice(ids)
        if change == "drop":
            allowed = whom != now[0] and who in now and who in (now[0], whom)
            after = [id for id in now if id != whom]
        else:
            allowed = who == now[0] and whom in here
            after = list(dict.fromkeys([*now, whom] if change == "add" else [whom, *now]))
        call = getattr(TeacherStore(records, who).teaching, change)
        if allowed:
            call(class_id, whom)
            taught[class_id] = after
        else:
            with pytest.raises(BadInput):
                call(class_id, whom)
        if turn % 40 == 0:
            staff.remove(gone := ids[turn // 40])
            here.remove(gone)
            taught = {c: [t for t in ts if t != gone] or [HOST.id] for c, ts in taught.items()}
            assert {c: [each.id for each in whole.teaching.of(c)] for c in taught} == taught
            for id in ids:
                seen = {group.id for group in TeacherStore(records, id).classes.all()}
                assert seen == {c for c in taught if id in taught[c]}
    with pytest.raises(BadInput, match="has been removed"):
        TeacherStore(records, ids[1]).classes.create("Too late")
    assert len(whole.classes.all()) == len(taught)


def test_a_teacher_s_key_and_the_host_s_have_nothing_to_do_with_each_other(records):
    staff, keys = Staff(records), Keys(records)
    host_key, (ann, key) = keys.make(), staff.add(" Ann   Lee ")
    assert (ann.name, keys.fit([key]), staff.holding([host_key, "\0"])) == ("Ann Lee", False, None)
    keys.revoke_all()
    assert staff.holding([key]) == ann
    second = staff.new_key(ann.id)
    assert [staff.holding([each]) for each in (key, second)] == [None, ann]
    for name, why in {
        " ": "Type the teacher's name",
        "ann lee": "Add an initial",
        "The Host": "Add an initial",
        "x" * 41: "too long",
        "A\0": "control",
    }.items():
        with pytest.raises(BadInput, match=why):
            staff.add(name)
    staff.rename(ann.id, "ANN LEE")
    assert [each.name for each in staff.all()] == ["The host", "ANN LEE"]
