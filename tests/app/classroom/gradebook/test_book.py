"""The gradebook's figures and files, for a class of simulated pupils."""

import csv
import io
from dataclasses import replace
from datetime import date, timedelta

import openpyxl
import pytest
from support.simulated_class import DOUBLES, KITTY, Simulated, banked

from oversix.app.classroom.gradebook.book import Gradebook
from oversix.app.classroom.gradebook.exports import export
from oversix.app.classroom.model import Reading
from oversix.app.classroom.roster.reading import read_roster

CANVAS = (
    b"Student,SIS User ID,Old quiz (4410)\n    Points Possible,,10\n"
    b'"Lee, Ann",007,9\n"Ray, Bob",12345678901234567890,8\n"Absent, Al",009,7\n'
)
FORMULA = '=HYPERLINK("x")'


def read(room):
    return Gradebook.read(room.store, room.group.id)


def rows(book, table, ending):
    name, data = export(book, table, ending)
    assert name.endswith(f"-{table}.{ending}")
    if ending == "csv":
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    sheet = openpyxl.load_workbook(io.BytesIO(data)).active
    assert all(cell.data_type != "f" for row in sheet.rows for cell in row)
    return [list(row) for row in sheet.values]


@pytest.fixture
def rostered():
    room = Simulated(["Ann Lee", "Bob Ray", FORMULA], roster=read_roster(CANVAS))
    _, (kitty, doubles) = room.set("Scoring", KITTY, DOUBLES)
    room.answer(doubles, hinted=True, **{"Ann Lee": "10"})
    room.answer(kitty, **{FORMULA: "4", "Bob Ray": "3", "Ann Lee": "4"})
    return room


def test_pupils_by_question(rostered):
    book = read(rostered)
    assert book.credits.fillna(-1).to_numpy().tolist() == [[1, 0.5], [0, -1], [-1, -1], [1, -1]]
    assert book.by_question.to_numpy().tolist() == [[3, 2], [1, 1]]


def test_totals_keep_the_rosters_ids_and_drop_its_old_marks(rostered):
    headings = ["Student", "SIS User ID", "Scoring (out of 2)"]
    assert rows(read(rostered), "totals", "xlsx") == [
        headings,
        ["Lee, Ann", "007", 1.5],
        ["Ray, Bob", "12345678901234567890", 0],
        ["Absent, Al", "009", None],
        [FORMULA, None, 1],
    ]
    as_text = rows(read(rostered), "totals", "csv")
    assert as_text[:2] == [headings, ["Lee, Ann", "007", "1.5"]]
    assert as_text[3:] == [["Absent, Al", "009", ""], [f"'{FORMULA}", "", "1.0"]]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_each_attempt_is_a_row_with_the_answer_given(rostered, ending):
    headings, *found = rows(read(rostered), "answers", ending)
    wanted = ("SIS User ID", "Question", "Answer", "Best answer", "Slip", "Hinted")
    assert [[str(row[headings.index(c)] or "") for c in wanted] for row in found] == [
        ["007", "1", "Up 4", "Up 4", "", "no"],
        ["007", "2", "Up 10", "Up 10", "", "yes"],
        ["12345678901234567890", "1", "Up 3", "Up 4", "forgot the kitty book", "no"],
        ["", "1", "Up 4", "Up 4", "", "no"],
    ]


def test_headings_never_overwrite_each_other():
    roster = read_roster(b"Name,Q1,End-of-Line Indicator\nAnn,x,#\n")
    room = Simulated(["Ann"], roster=roster)
    for answer in ("4", "3"):
        work, (kitty,) = room.set("Quiz", KITTY)
        room.answer(kitty, Ann=answer)
    assert rows(read(room), "totals", "xlsx") == [
        ["Name", "Q1", "Quiz (out of 1)", "Quiz #2 (out of 1)", "End-of-Line Indicator"],
        ["Ann", "x", 1, 0, "#"],
    ]
    assert rows(read(room).only(work.id), "questions", "xlsx")[1] == ["Ann", "x", 0, 0, "#"]


@pytest.mark.parametrize("table", ["totals", "questions", "answers"])
@pytest.mark.parametrize("names", [[], ["Ann"]])
def test_a_class_that_has_done_nothing_exports(table, names):
    room = Simulated(names)
    room.set("Quiz", KITTY)
    book = read(room)
    assert (book.hardest(), book.slips(), book.weak_skills()) == ([], [], [])
    headings, *found = rows(book, table, "xlsx")
    assert (headings[0], [row[0] for row in found]) == ("Name", names * (table != "answers"))


def test_lessons_and_lateness():
    room, lesson = Simulated(), Reading("lessons/whist/01.ipynb", "Your first hand")
    work, (kitty,) = room.set("Homework", KITTY, lessons=(lesson,), due=date.today())
    for name, finished in (("Ann", 5), ("Bob", 2)):
        place = {"finished": finished, "of": 5, "done": finished == 5}
        room.store.records.keep_place(room.pupils[name].learner_id, lesson.page, place)
    room.answer(kitty, Ann="4")
    assert [row[-1] for row in rows(read(room), "questions", "csv")[1:]] == ["Done", "2 of 5", ""]
    assert read(room).late == set()
    room.store.assignments.save(replace(work, due=date.today() - timedelta(1)))
    assert read(room).late == {(room.pupils["Ann"].id, work.id)}


def test_slips_count_pupils_and_one_miss_does_not_top_the_hardest():
    room = Simulated(["Ann", "Bob", "Cyd", "Dee", "Eve"])
    _, (once, often, again, easy) = room.set("Quiz", DOUBLES, KITTY, KITTY, DOUBLES)
    room.answer(once, Dee="5")
    room.answer(often, Ann="3", Bob="3", Cyd="10", Dee="4")
    room.answer(again, Ann="3", Bob="4", Cyd="4", Dee="4")
    room.answer(easy, Dee="10")
    book = read(room)
    assert book.hardest() == [often.id, once.id, again.id]
    found = [(f.slip, [book.names[id] for id in f.pupils], f.of) for f in book.slips()]
    assert found[0] == ("forgot the kitty book", ["Ann", "Bob"], 4)
    assert [len(names) for _, names, _ in found] == [2, 1, 1]
    (weak,) = book.weak_skills()
    assert [book.names[id] for id in weak.pupils] == ["Ann", "Bob", "Cyd"]


def test_an_overruled_hand_is_marked_again(each_database):
    room = Simulated()
    work, (hand,) = room.set("Bids", banked("bidding"))
    room.answer(hand, Ann=hand.best, Bob="7NT")
    before = read(room)
    room.store.assignments.revise(work, replace(hand, accepted=("7NT",)))
    after = Gradebook.read(room.store, room.group.id, before)
    assert (before.points[work.id].tolist()[:2], after.points[work.id].tolist()[:2]) == (
        [1, 0],
        [0, 1],
    )
    assert rows(after, "answers", "csv")[1][5] == "7 No Trump"


def test_of_a_draft_only_what_was_put_up_counts():
    room = Simulated()
    work = room.store.assignments.create(room.group.id, "For the wall")
    room.store.assignments.add(work, [KITTY, DOUBLES])
    assert read(room).work == []
    second = room.store.assignments.items(work.id)[1]
    room.store.hand_up.put_up(room.group.id, second)
    room.answer(second, Ann="10")
    assert rows(read(room), "questions", "xlsx")[:2] == [
        ["Name", "For the wall (out of 1)", "Q2"],
        ["Ann", 1, 1],
    ]
