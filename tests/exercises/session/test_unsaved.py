"""A full disk loses no answer, and what one tab does to a learner breaks no other."""

import asyncio
import signal
from contextlib import contextmanager

import pytest
from support.people import Person
from support.pressing import Browser

from oversix.app.record import MyRecord
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.page import CardTable
from oversix.exercises.my_table import MyTable
from oversix.exercises.progress import Progress
from oversix.exercises.quiz import Quiz
from oversix.exercises.records import RecordsError, merging, open_records, records_file
from oversix.exercises.score_pad.page import ScorePad
from oversix.exercises.session import visit
from oversix.exercises.welcome import Welcome
from oversix.lessons import course
from oversix.widgets.panel import log

pytestmark = pytest.mark.usefixtures("empty_records")


@contextmanager
def full_disk():
    """The system refuses to write past the start of any file."""
    resource = pytest.importorskip("resource")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    """Pytest's own is a file, which would be full too."""
    lines = []
    monkeypatch.setattr(log, "warning", lambda form, what: lines.append(str(what)))
    return lines


def stored():
    with open_records() as records:
        return {who.name: len(records.answers(who.id)) for who in records.learners()}


def quiz_in(browser):
    return browser.open(lambda: Quiz("terms"), "exercises/terms-quiz.ipynb")


@pytest.mark.parametrize("before", [0, 3])
def test_answers_are_held_and_saved_unasked_once_there_is_room(before, monkeypatch, terminal):
    monkeypatch.setattr(visit, "RETRY_AFTER", 0.01)
    browser = Browser()

    async def test():
        quiz = quiz_in(browser)
        for _ in range(before):
            quiz.answer().press("next")
        with full_disk():
            for _ in range(4):
                quiz.answer().press("next")
            await asyncio.sleep(0.05)
            assert "4 answers are not saved yet" in quiz.press("rescue").text
            assert records_file().name not in quiz.html
        while "not saved" in quiz.text:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(test(), 30))
    assert str(records_file()) in terminal[0]
    assert stored() == {"": before + 4}
    assert f"Question {before + 5} of 10" in quiz_in(browser).text
    copy = browser.downloads["oversix-unsaved-answers.json"].encode()
    page = browser.open(MyRecord).press("upload", len(copy), file=copy).press("add")
    assert "You had 4 already" in page.text


def test_a_write_that_only_seemed_to_fail_is_not_made_twice(monkeypatch):
    quiz = quiz_in(Browser())
    records = quiz.panel.visit.records

    def cut_off(*arguments, add=records.add):
        add(*arguments)
        raise RecordsError(None, "unreachable")

    monkeypatch.setattr(records, "add", cut_off)
    assert "1 answer is not saved yet" in quiz.answer().text
    assert "not saved" not in quiz.press("next").text
    assert stored() == {"": 1}


def test_a_refused_press_names_no_file(terminal):
    table = Person(CardTable)
    with full_disk():
        table.press("open")
    assert "full" in table.panel.problem
    assert records_file().name not in table.html
    assert str(records_file()) in terminal[0]


def test_after_a_deletion_other_tabs_go_on_and_credit_nobody_else():
    browser = Browser()
    home = browser.open(lambda: Welcome(course())).press("name", name="Bo").press("add", name="Ann")
    quiz = Person(
        type("Terms", (Quiz,), {"__init__": lambda q: Quiz.__init__(q, "terms")}), browser
    )
    quiz.answer().press("next")
    tabs = [Person(kind, browser) for kind in (CardTable, DailyDeal, ScorePad, MyTable, MyRecord)]
    tabs[0].press("open")
    tabs[1].press("day", tabs[1].offered("day")[0])
    tabs[4].press("show")
    browser.open(lambda: Progress(course())).press("delete", "ask").press("delete", "yes")

    assert "Your record has gone" in quiz.answer().text
    assert "Your record has gone" not in quiz.press("next").answer().text
    for tab in (*tabs, home):
        assert tab.panel.look_again()
        tab.press("time")
        assert "not being saved" not in tab.text
        assert "/me/" not in tab.text
    assert not tabs[0].press("open").panel.problem
    assert stored() == {"Bo": 0, "": 2}


def test_a_tab_follows_its_learner_through_a_merge():
    browser = Browser()
    quiz = quiz_in(browser).answer().press("next")
    with open_records() as records:
        ann, _ = records.new_learner("Ann", browser.tokens)
        records.new_learner("Bo", browser.tokens)
        merging.merge(records, ann.id, quiz.panel.visit.learner.id)
    quiz.answer()
    assert stored() == {"Ann": 2, "Bo": 0}
