"""Every screen and export of the gradebook, against a tally kept as the answers were given."""

import csv
import html
import io
import re
from dataclasses import dataclass, field
from random import Random

import openpyxl
import pytest
from support.pressing import Browser
from support.simulated_class import DOUBLES, KITTY, Simulated, banked, some_answers

from oversix.app.classroom.gradebook.book import Gradebook
from oversix.app.classroom.gradebook.exports import export
from oversix.app.classroom.model import Reading
from oversix.app.classroom.roster.reading import read_roster
from oversix.app.classroom.teacher import Teacher

NAMES = ["Eve Fox", "Ann Lee", "Dev Shah", "Ben Okoro", "Cora Diaz"]
LESSONS = [Reading(f"lessons/whist/0{n}.ipynb", f"Part {n}") for n in (1, 2, 3)]
SET = {"One": LESSONS[:2], "Two": LESSONS[1:]}
ASKED = 3


@dataclass
class Tally:
    room: Simulated
    work: dict = field(default_factory=dict)
    answers: dict = field(default_factory=dict)  # by name, title and number: words and credit
    lessons: dict = field(default_factory=dict)  # by name and title

    def credit(self, *key):
        return self.answers.get(key, (None, None))[1]

    def total(self, name, title):
        credits = [credit for key, (_, credit) in self.answers.items() if key[:2] == (name, title)]
        return round(sum(credits), 2) if credits else None

    def book(self):
        return Gradebook.read(self.room.store, self.room.group.id)


@pytest.fixture
def tally():
    random = Random(1)
    lines = [f"{name},{number},{name[:3]}@example.org" for number, name in enumerate(NAMES, 1)]
    room = Simulated(
        NAMES, roster=read_roster("\n".join(["Name,SIS User ID,Email", *lines]).encode())
    )
    kept = Tally(room)
    for title, lessons in SET.items():
        asked = (KITTY, DOUBLES, banked("bidding", len(kept.work)))
        kept.work[title], items = room.set(title, *asked, lessons=tuple(lessons))
        for number, item in enumerate(items, 1):
            answers = some_answers(item, 4, random.random())
            for name, answer in zip(random.sample(NAMES[1:], 3), answers, strict=False):
                hinted = random.random() < 0.4
                room.answer(item, hinted=hinted, **{name: answer})
                earned = round(item.mark(answer).earns(hinted), 2)
                kept.answers[name, title, number] = (item.words(answer), earned)
    for page, title in LESSONS:
        for name, finished in zip(random.sample(NAMES, 4), (0, 2, 3, 5), strict=True):
            place = {"finished": finished, "of": 5, "done": finished == 5}
            room.store.records.keep_place(room.pupils[name].learner_id, page, place)
            kept.lessons[name, title] = "Done" if finished == 5 else f"{finished} of 5"
    return kept


def records(book, table, ending):
    data = export(book, table, ending)[1]
    if ending == "csv":
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    headings, *rows = openpyxl.load_workbook(io.BytesIO(data)).active.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def number(cell):
    return None if cell in (None, "", "-", "–") else float(cell)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_every_export_holds_the_answers_given(tally, ending):
    whole = tally.book()
    for titles in (["One"], ["Two"], ["One", "Two"]):
        book = whole if titles[1:] else whole.only(tally.work[titles[0]].id)
        totals, marks = records(book, "totals", ending), records(book, "questions", ending)
        assert [row["Name"] for row in totals] == [row["Name"] for row in marks] == NAMES
        for title in titles:
            for row in (*totals, *marks):
                assert number(row[f"{title} (out of {ASKED})"]) == tally.total(row["Name"], title)
            for row in marks:
                for n in range(1, ASKED + 1):
                    cell = row[f"{title} Q{n}" if titles[1:] else f"Q{n}"]
                    assert number(cell) == tally.credit(row["Name"], title, n)
                for _, lesson in SET[title]:
                    cell = row[f"Lesson: {lesson}"] or None
                    assert cell == tally.lessons.get((row["Name"], lesson))
        assert {
            (r["Name"], r["Assignment"], int(r["Question"])): (r["Answer"], number(r["Credit"]))
            for r in records(book, "answers", ending)
        } == {key: given for key, given in tally.answers.items() if key[1] in titles}


def test_every_school_systems_file_holds_the_totals(tally):
    book, marked = tally.book(), {name for name, _, _ in tally.answers}
    for system in ("canvas", "moodle", "classroom"):
        found = {}
        for row in records(book, system, "csv")[system == "canvas" :]:
            cells = {heading.lower().partition(" (")[0]: cell for heading, cell in row.items()}
            name = cells.get("student") or f"{cells['first name']} {cells['last name']}"
            found[name] = [number(cells[title.lower()]) for title in SET]
        assert found == {name: [tally.total(name, title) for title in SET] for name in marked}


def grid(page, **choices):
    """By name, each square's first words."""
    for name, value in choices.items():
        page.press("change", name, **{name: value})
    rows = re.findall(r"<tr data-key.*?</tr>", page.html)
    cells = [re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row) for row in rows]
    words = [[html.unescape(re.sub(r"<small.*|<[^>]+>", "", c)) for c in row] for row in cells]
    return {name: rest for name, *rest in words}


def test_every_screen_shows_the_answers_given(tally):
    address = f"app/teacher.ipynb?class={tally.room.group.id}&tab=marks"
    page = Browser().open(lambda: Teacher([]), address)
    for title, work in tally.work.items():
        marks = grid(page, work=work.id, view="marks", cells="answers", order="name")
        lessons = grid(page, view="lessons", order="total")
        assert "of 5" not in page.text.partition("Done by")[2]
        for name in NAMES:
            total, *squares = marks[name]
            assert number(total) == tally.total(name, title)
            given = [tally.answers.get((name, title, n), [""])[0] for n in range(1, ASKED + 1)]
            assert [square[2:] for square in squares] == given
            assert lessons[name] == [tally.lessons.get((name, t), "–") for _, t in SET[title]]
            page.press("pupil", tally.room.pupils[name].id)
            for _, lesson in SET[title]:
                how_far = tally.lessons.get((name, lesson), "not begun").lower()
                assert f"{lesson} ({how_far})" in page.text
            assert (f"{title}: {total} out of {ASKED}" in page.text) == (total != "–")
            page.press("back")
    totals = grid(page, work="all", view="marks")
    assert {name: [*map(number, cells)] for name, cells in totals.items()} == {
        name: [tally.total(name, title) for title in SET] for name in NAMES
    }
