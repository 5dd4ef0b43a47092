"""The gradebook in the teacher's dashboard, pressed with no browser."""

import base64
import re
from dataclasses import replace

import pytest
from support.pressing import Browser
from support.simulated_class import DOUBLES, KITTY, Simulated, banked

from oversix.app import caller
from oversix.app.classroom.model import Reading, State
from oversix.app.classroom.teacher import Teacher

SLIP, TAG = "forgot the kitty book", "<img src=x onerror=go()>"


class Saving(Browser):
    def obey(self, message):
        if file := message.get("download"):
            self.downloads[file["name"]] = base64.b64decode(file["base64"])


def invites(item, slip):
    return any(item.mark(each).slip == slip for each in item.ask().tempting())


def gradebook(room):
    return Saving().open(lambda: Teacher([]), f"app/teacher.ipynb?class={room.group.id}&tab=marks")


def show(page, **choice):
    return page.press("change", *choice, **choice)


def order(page):
    return re.findall(r'data-act="pupil"[^>]*>([^<]*)', page.html)


@pytest.fixture
def room():
    room = Simulated(["Cyd", "Ann", "Bob", TAG])
    room.work, room.items = room.set("Scoring", KITTY, DOUBLES, banked("bidding"))
    room.answer(room.items[0], Ann="3", Bob="3", Cyd="4", **{TAG: "4"})
    room.answer(room.items[1], Bob="10", Cyd="10")
    room.answer(room.items[2], Cyd="7NT")
    return room


def test_the_grid_shows_marks_or_answers_and_keeps_up(room):
    page = gradebook(room)
    assert "Bob 1 2 answered ✗ ✓" in page.text
    assert "1 of 4 have finished" in page.text
    assert "Bob 1 2 answered ✗ Up 3 ✓ Up 10" in show(page, cells="answers").text
    assert order(page)[:3] == ["Cyd", "Ann", "Bob"]
    assert order(show(page, order="total"))[::3] == ["Ann", "Cyd"]
    drawn = page.panel.shown["drawn"]
    page.panel.look_again()
    assert page.panel.shown["drawn"] == drawn
    room.answer(room.items[1], Ann="5")
    page.panel.look_again()
    assert "Ann 0 2 answered ✗ Up 3 ✗ Up 5" in page.text


def test_an_assignment_leads_to_its_own_marks_and_they_count_its_lessons(room):
    lesson = Reading("lessons/whist/01.ipynb", "Kitty")
    room.store.assignments.save(replace(room.work, lessons=(lesson,)))
    room.answer(room.set("Later", KITTY)[1][0], Ann="4")
    address = f"app/teacher.ipynb?class={room.group.id}&tab=work&work={room.work.id}"
    page = Browser().open(lambda: Teacher([]), address)
    assert "0 of 4 finished" in page.text
    assert "0 of 4 have finished, and 4 more" in page.press("marks", *page.offered("marks")).text
    assert "out of 3" in page.browser.reload(lambda: Teacher([])).text


def test_two_assignments_of_one_title_are_told_apart_as_in_the_exports(room):
    room.answer(room.set("Scoring", KITTY)[1][0], Ann="4")
    page = show(gradebook(room), work="all")
    assert page.text.count("Scoring #2") == 2
    assert "Scoring #2: 1 out of 1" in page.press("pupil", room.pupils["Ann"].id).text


def test_from_a_pupil_to_a_question_and_back(room):
    page = gradebook(room).press("pupil", room.pupils["Bob"].id)
    assert "The answer: Up 4. Forgot the kitty book." in page.text
    assert "3. No answer" in page.text
    assert "✗ Up 3 2 Ann and Bob" in page.press("question", room.items[0].id).text
    assert "<img" not in page.html
    assert page.offered("back") == [""]
    assert "3. No answer" in page.press("back").text
    room.store.pupils.remove(room.pupils["Bob"])
    page.panel.look_again()
    assert len(order(page)) == 3


def test_one_press_sets_practice_for_those_who_slipped(room):
    page = show(gradebook(room), view="slips")
    assert f"2 of 4 {SLIP} Ann and Bob" in page.text
    assert "Practice is set" in page.press("practice", SLIP).press("practice", SLIP).text
    _, practice = room.store.assignments.of(room.group.id)
    assert (practice.state, practice.only) == (
        State.OPEN,
        {room.pupils[name].id for name in ("Ann", "Bob")},
    )
    questions = room.store.assignments.items(practice.id)
    assert len(questions) > 1
    assert all(invites(item, SLIP) for item in questions)
    assert "1 of 1 missed half or more on Bidding Cyd" in page.text
    page.press("practice", "bidding")
    assert show(gradebook(room), view="slips").offered("practice") == ["whist-scoring"]
    assert "Cyd 2 not set –" in show(show(page, work="all"), view="marks").text


def test_practice_does_not_give_away_an_exams_marks():
    room = Simulated()
    exam, (kitty,) = room.set("Test", KITTY, exam=True)
    room.answer(kitty, Ann="3")
    page = show(gradebook(room), view="slips")
    assert f"1 of 1 {SLIP}" in page.text
    assert page.press("practice", SLIP).offered("practice") == []
    assert len(room.store.assignments.of(room.group.id)) == 1
    room.store.assignments.move_to(exam, State.CLOSED)
    page.panel.look_again()
    assert SLIP in page.offered("practice")


def test_every_view_draws_whatever_the_class_has_done():
    room, lesson = Simulated([]), Reading("lessons/whist/01.ipynb", "<i>Kitty</i>")

    def everywhere():
        page = gradebook(room)
        for work in ("all", *(each.id for each in room.store.assignments.of(room.group.id)), "?"):
            for view in ("lessons", "hardest", "slips", "export", "marks", "?"):
                show(show(page, work=work), view=view)
                assert "<i>" not in page.html
                for file in page.offered("export")[::2]:
                    page.press("export", file)
            for pupil in (*page.offered("pupil"), "?"):
                page.press("pupil", pupil).press("question", "?").press("back").press("back")
        return show(show(page, work="all"), order="total").text

    assert "Marks appear here" in everywhere()
    reading, _ = room.set("<i>Reading</i>", lessons=(lesson,))
    assert "Nobody has joined" in everywhere()
    room.pupils["Ann"] = room.join("Ann")
    assert "<i>Kitty</i> Ann – Done by 0 pupils" in everywhere()
    room.store.assignments.save(replace(reading, only=frozenset({"gone"})))
    _, (kitty,) = room.set("Quiz", KITTY)
    room.answer(kitty, Ann="3")
    assert "Quiz out of 1 Ann 0 Average 0" in everywhere()


def test_files_and_practice_need_the_key(room):
    caller.admit(key=caller.host_key(room.store.records))
    page = gradebook(room).press("export", "totals.csv")
    assert "Cyd,2.0" in page.browser.downloads.pop("Tuesday-cards-Scoring-totals.csv").decode()
    assert "Choose one of the files" in page.press("export", "../x.exe").text
    caller.admit(passes=[room.store.classes.invitation(room.group).token])
    page.press("export", "totals.csv").press("practice", SLIP)
    assert (page.browser.downloads, "Cyd" in page.html) == ({}, False)
    assert len(room.store.assignments.of(room.group.id)) == 1
