"""The first release made this sample, with defaults spelled out and slips as sentences.

It holds a finished lesson, a finished quiz round and a reply in class. Never remake it.
"""

import shutil
import sqlite3
from contextlib import closing
from enum import StrEnum
from pathlib import Path

import pytest
from support.pressing import Browser

from oversix.app.classroom.gradebook.book import Gradebook
from oversix.app.classroom.store import Store
from oversix.exercises import whist as ask
from oversix.exercises.progress import Progress, my_answers
from oversix.exercises.questions.asking import Asking
from oversix.exercises.quiz import Quiz
from oversix.exercises.records import slips
from oversix.exercises.records.folder import data_folder
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study.mistakes import open_mistakes
from oversix.lessons import course

LESSON = "lessons/whist/spelled.ipynb"


@pytest.fixture
def browser():
    data_folder().mkdir()
    shutil.copy(Path(__file__).parent / "keys-and-slips.sqlite", data_folder() / "records.sqlite")
    browser = Browser()
    browser.tokens = ["k-y91Gl5H-Ztrrnt0b95MVmSYuxUtcwv1LxXbxvmapQ"]
    return browser


def lesson(browser):
    questions = [ask.WhoWins("♥K ♥3 ♠2 ♥A", "S"), ask.Score("4NT", 11)]
    return browser.open(lambda: list(map(Asking, questions)), LESSON)


def test_old_steps_stay_finished(browser):
    winner, score = lesson(browser)
    assert "Ask me again" in winner.text
    assert "you forgot that No Trump doubles" in score.text
    score.press("again").answer()
    place = this_visit().place(LESSON)
    assert (place["finished"], len(place["steps"]), place["done"]) == (2, 2, True)


def test_an_old_mistake_is_put_right_by_the_same_question_in_fewer_words(browser):
    def missed():
        return [answer.question["bid"] for answer in open_mistakes(this_visit().answers())]

    page = browser.open(lambda: Asking(ask.Score("4NT", 10)), "lessons/whist/other.ipynb")
    assert missed() == ["4U", "5NT", "4NT"]
    page.answer()
    assert missed() == ["4U", "5NT"]


def test_a_slip_that_is_reworded_keeps_its_history(browser, monkeypatch):
    lesson(browser)[1].press("again").press("answer", amount="+5")
    with closing(sqlite3.connect(data_folder() / "records.sqlite")) as db:
        stored = {slip for (slip,) in db.execute("select slip from answers")}
    assert {"forgot that No Trump doubles", "forgot_that_no_trump_doubles"} < stored

    new = {"FORGOT_THAT_NO_TRUMP_DOUBLES": "did not double", "FORGOT_THE_KITTY_BOOK": "lost a book"}
    monkeypatch.setattr(slips, "Slip", StrEnum("Slip", new))
    assert "You did not double: 4 times." in browser.open(lambda: Progress(course())).text
    summary = browser.open(lambda: Quiz("scoring"), "?round=first")
    assert "You did not double (2 times)." in summary.text
    assert set(my_answers()["slip"]) == {"", *new.values()}
    records = this_visit().records
    exported = records.export(this_visit().learner.id)
    assert exported["classes"][0]["answers"][0]["slip"] == "lost a book"
    store = Store(records)
    book = Gradebook.read(store, store.classes.all()[0].id)
    assert [finding.slip for finding in book.slips()] == ["lost a book"]


def test_every_sentence_that_was_ever_stored_is_found():
    sentences = (Path(__file__).parent / "slips.txt").read_text(encoding="utf-8").splitlines()
    ids = {slips.slip_id(slips.slip_wording(sentence)) for sentence in sentences}
    assert len(ids & {slip.name.lower() for slip in slips.Slip}) == len(sentences) == 39
