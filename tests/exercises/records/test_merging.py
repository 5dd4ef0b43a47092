"""Two records become one, with nothing lost and nothing doubled."""

from datetime import date, datetime

import pytest
from support.ready_class import set_up_class

from oversix.app.classroom.store import Store
from oversix.engine.errors import BadInput
from oversix.exercises.records import merging, open_records, schema
from oversix.exercises.records.invitations import Links
from oversix.exercises.records.tables import Event, TableLog


@pytest.fixture
def records(each_backend):
    with open_records() as opened:
        yield opened


def test_everything_that_refers_to_a_learner_is_looked_after():
    owned = {table for table in schema.metadata.sorted_tables if "learner_id" in table.c}
    assert owned == {*merging.HANDED_OVER, schema.answers, schema.places, schema.browsers}


def test_answers_places_browsers_and_links(records, answer):
    (guest, phone), (ann, laptop) = records.new_learner(), records.new_learner("Ann")
    links, shared = Links(records), answer(key="on both")
    code = links.show(ann.id, [])
    links.follow(links.find(code), [phone])
    records.add(ann.id, shared, ("lesson", {"finished": 5}))
    records.add(ann.id, answer(key="Ann's"), ("quiz", {"at": "earlier"}))
    records.add(guest.id, shared, ("lesson", {"finished": 1}))
    records.add(guest.id, answer(key="the guest's"), ("quiz", {"at": "later"}))

    one = merging.merge(records, guest.id, ann.id)
    assert (one.id, one.name) == (guest.id, "Ann")
    assert records.learners() == records.in_browser([phone]) == records.in_browser([laptop])
    assert links.find(code).learner == one
    assert [each.key for each in records.answers(one.id)] == ["on both", "Ann's", "the guest's"]
    assert list(records.places(one.id).values()) == [{"finished": 5}, {"at": "later"}]
    with pytest.raises(BadInput):
        merging.merge(records, guest.id, ann.id)


def test_one_seat_at_a_table_and_the_first_try_at_a_daily_deal(records):
    old, new = (records.new_learner()[0].id for _ in range(2))
    log, day = TableLog(records), date(2027, 1, 1)
    first, _ = (log.open(who, "whist", Event("game"), day) for who in (old, new))
    alone, both = (log.open(old, "whist", Event("sit", learner_id=old)) for _ in range(2))
    log.append(both, 1, [Event("sit", learner_id=new)], start=0, due=False, points=None)
    merging.merge(records, new, old)
    assert [each.id for each in log.dailies(new, "whist")] == [first]
    assert {each.id for each in log.of_learner(new)} == {alone, both}
    assert [event.learner_id for event in log.read(alone, 0)] == [new]
    assert [event.learner_id for event in log.read(both, 0)] == [None, new]


def test_a_pupil_goes_with_the_record_but_two_in_one_class_are_the_teacher_s_affair(records):
    ann, again, guest = (records.new_learner()[0].id for _ in range(3))
    group, pupils = (
        set_up_class(records, "Tuesday", ["whist-terms"], 1).group,
        Store(records).pupils,
    )
    pupils.join(group.id, ann, name="Ann")
    pupils.join(group.id, again, name="Ann B")
    with pytest.raises(BadInput, match="pupils in Tuesday"):
        merging.merge(records, ann, again)
    merging.merge(records, guest, ann)
    assert [pupil.learner_id for pupil in pupils.of(group.id)] == [guest, again]


def test_each_game_s_rules_and_every_game_on_two_score_pads_are_kept(records):
    def sheet(began, *lines):
        return {"game": "whist", "began": began, "players": [], "teams": [], "entries": [*lines]}

    learner, earlier = records.new_learner()[0].id, datetime(2020, 1, 1)
    here = {"sheets": [sheet("May", 1), sheet("June", 2, 3)], "older": ["a", "b"]}
    there = {"sheets": [sheet("May", 1, 2), sheet("June", 2), sheet("July")], "older": ["b", "b"]}
    records.keep_place(learner, "pad", here)
    records.keep_place(learner, "rules", {"whist": "ours"})
    kept = [("pad", there), ("rules", {"whist": "theirs", "bridge": "theirs"})]
    for _ in range(2):
        merging.add(records, learner, [], [merging.KeptPlace(*each, earlier) for each in kept])
        assert records.places(learner) == {
            "pad": {
                "sheets": [sheet("June", 2, 3), sheet("May", 1, 2), sheet("July")],
                "older": ["a", "b", "b"],
            },
            "rules": {"whist": "ours", "bridge": "theirs"},
        }
