"""Exams that hold: who sits them, for how long, in what order, and which answers count."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from support import ROOT
from support.schoolroom import Device, joined, pupil_called
from support.simulated_class import DOUBLES, KITTY

from oversix.app import caller
from oversix.app.classroom import model
from oversix.app.classroom.addresses import class_page
from oversix.app.classroom.gradebook.book import Gradebook
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import State
from oversix.app.classroom.store import Store
from oversix.app.classroom.store.exam_lock import locked_to
from oversix.engine.errors import BadInput
from oversix.exercises import whist as ask
from oversix.exercises.progress import Progress
from oversix.exercises.records import browsers, open_records

QUESTIONS = [KITTY, DOUBLES, Item.of(ask.Score("5U", 12))]


class Room:
    """A class with a list, and a draft exam of three scores."""

    def __init__(self, store, names=("Ann", "Bo"), items=QUESTIONS, **options):
        self.store, self.group = store, store.classes.create("Friday")
        self.invitation = store.classes.invitation(self.group)
        store.pupils.enrol(self.group.id, (), [(name, {}) for name in names])
        self.work = store.assignments.create(self.group.id, "Final", **{"exam": True} | options)
        store.assignments.add(self.work, items)
        self.items = store.assignments.items(self.work.id)

    def move(self, state):
        self.work = self.store.assignments.move_to(self.work, state)
        return self

    def pupil(self, name):
        return pupil_called(self.store, self.group, name)

    def arrives(self, name):
        return joined(self, name).press("open", self.work.id)

    def teacher(self):
        laptop = Device(caller.host_key(self.store.records))
        return laptop.dashboard(f"class={self.group.id}&tab=work&work={self.work.id}")

    def is_locked(self, page):
        held = locked_to(self.store.records, page.browser.tokens, [self.invitation])
        return held == class_page(self.group.id)

    def points(self):
        book = Gradebook.read(self.store, self.group.id)
        return {book.names[id]: n for id, n in book.points[self.work.id].dropna().items()}


@pytest.fixture
def passes(monkeypatch):
    """Call it to let so much time pass. Otherwise the exams' clock stands still."""
    moment = [datetime.now(UTC) + timedelta(minutes=1)]
    monkeypatch.setattr(model, "clock", lambda: moment[-1])
    return lambda **time: moment.append(moment[-1] + timedelta(**time))


@pytest.mark.parametrize("exam", [True, False])
def test_going_over_closed_work_changes_nobodys_marks(each_database, exam):
    with open_records() as records:
        room = Room(store := Store(records), exam=exam).move(State.OPEN)
        first, second, _ = room.items
        ann = room.arrives("Ann").press("go", first.id).say(first)
        room.move(State.CLOSED)
        absent = joined(room, "Bo")
        store.hand_up.put_up(room.group.id, second)
        for page in (ann, absent):
            assert "Check" not in page.wait().text
            page.say(second)
        store.hand_up.reveal(room.group.id)
        assert len(store.replies.to_item(second.id)) == 2
        assert second.mark(second.best).heading in absent.wait().text
        assert room.points() == {"Ann": 1}
        store.hand_up.take_down(room.group.id)
        assert "1 of 3 right" in ann.wait().press("go").text

        room.move(State.OPEN)
        absent.press("open", room.work.id).press("go", second.id).say(second, right=False)
        assert room.move(State.CLOSED).points() == {"Ann": 1, "Bo": 0}


def test_a_question_tried_on_the_projector_does_not_count_once_it_is_an_exams(store):
    room = Room(store, exam=False)
    store.hand_up.put_up(room.group.id, room.items[0])
    ann = joined(room, "Ann").say(room.items[0])
    assert room.points() == {"Ann": 1}
    store.assignments.save(replace(room.work, exam=True))
    assert store.hand_up.get(room.group.id) is None
    with pytest.raises(BadInput, match="End that exam"):
        store.hand_up.put_up(room.group.id, room.items[0])
    assert room.move(State.OPEN).points() == {}
    assert "Question 1 of 3" in ann.press("open", room.work.id).press("next").text


def test_a_skipped_question_can_be_gone_back_to_and_is_never_lost(store):
    room = Room(store).move(State.OPEN)
    first, second, third = room.items
    ann = room.arrives("Ann").press("next")
    assert "Save" in ann.text
    assert "Check" not in ann.text
    ann.press("next").say(second)
    assert ann.offered("go") == [first.id, second.id, third.id, ""]
    ann.press("go", first.id).say(first).press("go", second.id).press("again")
    assert "You said Up 10. That stands" in ann.text
    ann.say(second, right=False).press("go")
    assert "1 question unanswered: 3." in ann.press("hand_in", "ask").text
    assert "Question 3 Not answered" in ann.press("hand_in", "yes").text
    assert third.answer_line not in ann.press("go", third.id).text
    room.move(State.CLOSED)
    assert third.answer_line in ann.wait().text
    assert room.points() == {"Ann": 1}
    assert room.arrives("Bo").offered("go") == []


def test_a_pupil_is_told_why_the_rest_is_shut(store):
    room = Room(store).move(State.OPEN)
    ann = joined(room, "Ann")
    assert "An exam is on" in ann.text
    ann.press("open", room.work.id).press("hand_in", "yes")
    assert "An exam is on" not in ann.press("open").text


def test_a_pupil_sees_the_total_that_the_gradebook_has(store):
    room = Room(store, exam=False).move(State.OPEN)
    first, *others = room.items
    ann = room.arrives("Ann").press("hint").say(first)
    for item in others:
        ann.press("next").say(item)
    assert "3 of 3 right With part marks, your total is 2.5 out of 3." in ann.press("go").text
    assert room.points() == {"Ann": 2.5}


def test_a_blank_paper_is_0_and_every_screen_counts_it_as_handed_in(store):
    room = Room(store, names=("Ann", "Bo", "Cy")).move(State.OPEN)
    ann = room.arrives("Ann").press("next").press("hand_in", "yes")
    assert "right" not in ann.text
    room.arrives("Bo").press("next").say(room.items[0])
    joined(room, "Zed")
    teacher = room.teacher()
    assert "1 of 3 handed in" in teacher.text
    marks = teacher.press("marks", room.work.id).text
    assert "1 of 3 have handed in, and 1 more has begun." in marks
    assert "Ann 0 0 answered, handed in" in marks
    assert "Zed – not on the list" in marks
    assert room.move(State.CLOSED).points() == {"Ann": 0, "Bo": 1}
    assert "0 of 3 right" in ann.wait().press("go").text
    assert "Final: 0 out of 3" in teacher.press("pupil", room.pupil("Ann").id).text


def test_a_name_that_is_not_on_the_list_neither_sits_nor_escapes(store):
    room = Room(store).move(State.OPEN)
    teacher, stranger = room.teacher(), room.arrives("Zed")
    assert "You are not on the list" in stranger.text
    stranger.press("next").press("go", room.items[0].id).press("hand_in", "yes")
    assert not any(room.items[0].prompt in said for said in stranger.browser.heard)
    with pytest.raises(BadInput, match="Only names on the class's list"):
        store.replies.give(room.pupil("Zed"), room.items[0], "4")
    assert room.is_locked(stranger)

    assert "1 name not on the list" in teacher.wait().text
    teacher.press("admit", *teacher.offered("admit"))
    assert "It is saved" in stranger.wait().press("next").say(room.items[0]).text


def test_a_class_with_no_list_is_shown_the_ways_on(store):
    room = Room(store, names=())
    teacher = room.teacher()
    assert "There is no list" in teacher.text
    assert "the class has no list" in teacher.press("state", "open").panel.problem
    joined(room, "Ann"), joined(room, "Bo")
    assert "Put these 2 on the list" in teacher.wait().text
    teacher.press("admit", *teacher.offered("admit"))
    assert "0 of 2 handed in" in teacher.press("state", "open").text
    cy = room.arrives("Cy")
    teacher.choose("sitters", "any")
    assert "This is an exam" in cy.wait().text


def test_an_exam_that_was_stored_before_these_options_has_none_of_them(tmp_path):
    path = shutil.copy(ROOT / "tests/exercises/records/samples/0003.sqlite", tmp_path)
    with open_records(path) as records:
        store = Store(records)
        works = [w for group in store.classes.all() for w in store.assignments.of(group.id)]
    assert {(w.listed_only, w.shuffled, w.minutes) for w in works if w.exam} == {
        (False, False, None)
    }


def test_each_pupil_has_an_order_of_their_own_until_the_exam_ends(store):
    items = [Item.of(ask.Score(f"{bid}U", books)) for bid in (3, 4, 5) for books in range(8, 13)]
    room = Room(store, items=items)
    room.teacher().choose("order", "shuffled").press("state", "open")
    ann, bo, ids = room.arrives("Ann"), room.arrives("Bo"), [item.id for item in room.items]
    order = ann.offered("go")
    assert sorted(order) == sorted(bo.offered("go")) == sorted(ids)
    assert ids != order != bo.offered("go")
    assert ann.browser.class_page(room.group).press("open", room.work.id).offered("go") == order
    assert "Question 1 of 15" in ann.press("next").say(room.items[ids.index(order[0])]).text
    room.move(State.CLOSED)
    assert ann.wait().press("go").offered("go") == ids
    assert room.points() == {"Ann": 1}


def test_the_server_keeps_each_pupils_time(each_database, passes):
    with open_records() as records:
        room = Room(store := Store(records))
        first, second, third = room.items
        teacher = room.teacher()
        for junk in ("soon", "-5", "1.5", "601", "9" * 5000):
            assert "whole minutes" in teacher.press("state", "open", minutes=junk).panel.problem
        teacher.choose("minutes", "20").press("sitter", room.pupil("Bo").id)
        teacher.press("extra", extra="5").press("up").press("state", "open")
        ann, bo = room.arrives("Ann"), room.arrives("Bo")
        assert "You have 25 minutes" in bo.text
        assert ann.press("go", first.id).offered("go") == []
        with pytest.raises(BadInput, match="Start the exam first"):
            store.replies.give(room.pupil("Ann"), first, "4")

        passes(minutes=30)
        assert "Time left 20:00" in ann.press("next").text
        bo.press("next")
        passes(minutes=19, seconds=59)
        ann = ann.browser.class_page(room.group).press("open", room.work.id).press("next")
        assert "Time left 0:01" in ann.say(first).press("next").text
        assert room.is_locked(ann)
        passes(seconds=1)
        assert "not taken" in ann.say(second).panel.problem
        assert "Your time is up" in ann.text
        with pytest.raises(BadInput, match="time is up"):
            store.replies.give(room.pupil("Ann"), second, "10")
        assert (room.is_locked(ann), room.is_locked(bo.say(first))) == (False, True)
        assert "1 of 2 handed in" in teacher.wait().text
        assert "5 minutes left · 5 minutes extra" in teacher.text

        passes(minutes=10)
        assert "Your time is up" in bo.wait().text
        teacher.press("sitter", room.pupil("Ann").id).press("extra", extra="3")
        assert "Time left 3:00" in ann.wait().text
        assert room.is_locked(ann.press("go", third.id).say(third))
        assert room.move(State.CLOSED).points() == {"Ann": 2, "Bo": 1}


def test_nobodys_time_runs_out_while_the_exam_is_taken_back(store, passes):
    room = Room(store, minutes=10).move(State.OPEN)
    ann = room.arrives("Ann").press("next").say(room.items[0])
    room.move(State.DRAFT)
    passes(days=7)
    room.move(State.OPEN)
    assert "Time left 10:00" in ann.press("open", room.work.id).press("next").text
    assert room.points() == {"Ann": 1}


def test_the_teacher_sees_late_joins_and_second_devices(store):
    room = Room(store, names=("Ann", "Bo", "Cy", "Di"))
    ann, cy = joined(room, "Ann"), joined(room, "Cy")
    teacher = room.move(State.OPEN).teacher()
    assert "Check" not in teacher.text
    joined(room, "Bo")
    learner_id = room.pupil("Ann").learner_id
    with store.records.database.transaction(write=True) as db:
        browsers.give(db, ["a second phone"], learner_id)
    cy.press("another").press("join", name="Di")
    text = teacher.wait().text
    assert "Ann Check Not started Signed in on 2 devices Signed in on a new device at" in text
    assert "Bo Check Not started Joined at" in text
    assert "Cy Check Not started Shares a device with Di" in text

    ann.press("open", room.work.id).press("hand_in", "yes")
    teacher.press("sitter", room.pupil("Ann").id).press("hand_back")
    assert room.is_locked(ann)


def test_both_are_told_what_deleting_a_record_does_to_the_marks(each_database):
    with open_records() as records:
        room = Room(Store(records)).move(State.OPEN)
        ann = room.arrives("Ann").press("next").say(room.items[0]).press("next").say(room.items[1])
        teacher = room.move(State.CLOSED).teacher()
        progress = ann.browser.page(Progress, "", []).press("delete", "ask")
        assert "In Friday, your name comes off the list" in progress.text
        assert "2 answers to “Final”" in progress.text
        progress.press("delete", "yes")
        assert "A pupil deleted their own record" in teacher.wait().text
        assert "2 answers to “Final”" in teacher.press("tab", "marks").text
        assert "Ann" not in teacher.text
        assert "deleted" not in teacher.press("noted", *teacher.offered("noted")).text
