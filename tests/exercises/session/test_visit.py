"""Answers are stored as they are given, and every page picks up where it was."""

import json
import subprocess
import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from support import ROOT
from support.pressing import Browser

from oversix.exercises import bank, whist
from oversix.exercises.practice import Practice
from oversix.exercises.progress import Progress, my_answers
from oversix.exercises.questions.asking import Asking
from oversix.exercises.quiz import Quiz
from oversix.exercises.records import open_records
from oversix.exercises.records.folder import data_folder
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study.skills import SKILLS
from oversix.exercises.welcome import Welcome
from oversix.lessons import course

LESSON, RULES = "lessons/whist/02-who-wins.ipynb", "exercises/rules-quiz.ipynb"


@pytest.fixture
def browser():
    return Browser()


def lesson():
    deal = whist.bought("4U", "S", {"S": "BJ LJ ♠AK84 ♥AKQ9 ♦75"})
    return [Asking(whist.WhoWins("♥K ♥3 ♥9 ♥J", "C", "downtown")), whist.PlayOut(deal)]


def home():
    return Welcome(course())


def rules_quiz():
    return Quiz("rules")


def test_a_lesson_resumes_and_the_home_page_continues_it(browser):
    assert "Start Bid Whist" in browser.open(home).text
    question, table = browser.open(lesson, LESSON)
    assert browser.tokens == []
    question.press("answer", "KH")
    table.press("play_move", "BJ")
    cards = table.cards

    question, table = browser.open(lesson, LESSON)
    assert "ranked Downtown as Uptown" in question.text
    assert table.cards == cards
    assert "Continue: Who wins the book?" in browser.open(home).text

    _, table = browser.open(lesson, LESSON)
    while moves := table.offered("play_move"):
        table.press("play_move", moves[0])
    assert "Continue: Bidding" in browser.open(home).text
    assert list(my_answers()["right"]) == [False, True]
    assert "Not quite" not in Browser().open(lesson, LESSON)[0].text


def test_several_learners_share_a_device_and_a_name_is_only_a_label(browser):
    browser.open(lesson, LESSON)[0].press("answer", "3H")
    page = browser.open(home).press("name", name="<b>Ann</b>")
    assert "Hello, &lt;b&gt;Ann&lt;/b&gt;." in page.html
    assert "Continue" in page.text
    assert "Continue" not in page.press("add", name="Bo").text
    (ann,) = page.offered("switch")
    assert "Continue" in page.press("switch", ann).text
    assert "Hello, <b>Ann</b>" in browser.open(home).text

    stranger = Browser().open(home).press("name", name="<b>Ann</b>").press("switch", ann)
    assert "Continue" not in stranger.text


def test_a_round_of_ten_with_a_reload_a_summary_and_a_second_go(browser):
    quiz = browser.open(rules_quiz, RULES)
    for number in range(10):
        if number == 4:
            before = quiz.press("hint").text
            quiz = browser.open(rules_quiz, RULES)
            assert quiz.text == before
        quiz.answer(right=number > 2)
        assert ("That earns 50%, after the hint." in quiz.text) == (number == 4)
        if number == 6:
            quiz = browser.open(rules_quiz, RULES)
        assert f"Question {number + 1} of 10" in quiz.text
        quiz.press("next")
    assert "7 of 10 right" in quiz.text
    assert "comes to 6.5" in quiz.text

    quiz.press("misses")
    for _ in range(3):
        assert "Second go" in quiz.text
        quiz.answer().press("next")
    answers = this_visit().answers()
    assert [a.key for a in answers[10:]] == [a.key for a in answers[:3]]
    assert len(my_answers()) == 13


def test_a_link_reproduces_a_round(browser):
    def questions(quiz):
        asked = []
        for _ in range(10):
            asked.append(repr(quiz.panel.attempt.question))
            quiz.answer().press("next")
        return asked

    quiz = browser.open(lambda: Quiz("scoring"), "exercises/scoring-quiz.ipynb#bridge")
    link = quiz.press("change", "level", level="3").share()
    first = questions(quiz)
    assert len(set(first)) == 10
    assert questions(Browser().open(lambda: Quiz("scoring"), link)) == first
    assert questions(quiz.press("new")) != first


def test_the_clock_is_kept_in_python(browser, monkeypatch):
    quiz = browser.open(lambda: Quiz("terms", mode="clock")).press("go")
    quiz.answer().press("next").press("time")
    assert "Time left" in quiz.text
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 121)  # noqa: B008
    assert "Time's up 1 of 1 right" in quiz.answer().text


def test_an_endless_quiz_keeps_count_in_a_place_that_stays_small(browser):
    quiz = browser.open(lambda: Quiz("terms", mode="endless"))
    for number in range(40):
        quiz.answer(right=number % 4 > 0).press("next")
    assert "Question 41 · 30 of 40 right" in quiz.text
    assert len(this_visit().place("quiz/terms")["round"]["items"]) <= 31


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.slow
def test_each_skill_is_marked_and_can_be_played_out_across_a_reload(browser, skill):
    def page():
        return Practice(skill, seed=1)

    practice = browser.open(page)
    assert "Why" not in practice.text
    practice.answer()
    assert this_visit().answers()[0].key in bank.ids(skill, 1)
    if skill == "sure-books":
        return
    practice.press("out")
    if moves := practice.offered("play_move"):
        cards = practice.press("play_move", moves[0]).cards
        practice = browser.open(page)
        assert practice.cards == cards
    while "That one went" not in practice.text and "Passed out" not in practice.text:
        if moves := practice.offered("play_move"):
            practice.press("play_move", moves[0])
        else:
            name = "S" if 'value="S"' in practice.html else "high"
            practice.press("play_bury", name=name, picked=practice.cards[-6:])
    assert "decision" in practice.text
    assert "2 of 10" in practice.press("next").text


def test_the_level_rises_and_no_hand_comes_twice(browser):
    practice = browser.open(lambda: Practice("bidding", seed=1))
    for _ in range(10):
        practice.answer().press("next")
    answers = this_visit().answers()
    assert [answer.level for answer in answers] == [1] * 5 + [2] * 5
    assert len({answer.key for answer in answers}) == 10
    assert "Level 3" in practice.text


@pytest.mark.slow
def test_when_the_bank_runs_out_hands_are_graded_live(browser, monkeypatch):
    monkeypatch.setattr(bank, "ids", lambda *_: [])
    practice = browser.open(lambda: Practice("naming", seed=1))
    assert len(practice.cards) == 18
    assert practice.answer().panel.attempt.mark.right
    assert bank.entry("naming", this_visit().answers()[0].key) is None


def test_progress_review_export_and_delete(browser):
    browser.open(home).press("name", name="=Ann")
    for _ in range(2):
        browser.open(lesson, LESSON)[0].press("again").press("answer", "KH")
    browser.open(lambda: Practice("burying", seed=1)).answer(right=False).press("menu")
    visit = this_visit()
    for days in (20, 20, 20, 9, 9, 9):
        when = datetime.now(UTC) - timedelta(days=days)
        old = replace(visit.answers()[-1], at=when, key=f"old{days}", right=True, credit=days / 20)
        visit.records.add(visit.learner.id, old)

    progress = browser.open(lambda: Progress(course()))
    assert "You ranked Downtown as Uptown: 2 times." in progress.text
    assert "Mistakes to retry: 2" in progress.text
    assert "Bid Whist: burying, by week: 100%, 45%" in progress.html
    assert "too few answers to judge" in progress.text.lower()

    retry = browser.open(Practice, "exercises/practice.ipynb#mistakes")
    assert "Review · Burying" in retry.text
    retry.answer().press("next").answer()
    progress = browser.open(lambda: Progress(course())).press("csv").press("json")
    assert "None are waiting" in progress.text
    assert "'=Ann" in browser.downloads["oversix-answers.csv"]
    assert len(json.loads(browser.downloads["oversix-record.json"])["answers"]) == 11

    progress.press("delete", "yes")  # without being asked to confirm
    assert len(my_answers("=Ann")) == 11
    progress.press("delete", "ask").press("delete", "yes")
    assert open_records().learners() == []


def test_a_damaged_file_is_reported_left_alone_and_stops_no_lesson(browser):
    file = data_folder() / "records.sqlite"
    file.parent.mkdir()
    file.write_bytes(b"not a database" * 500)
    question = browser.open(lesson, LESSON)[0].press("answer", "3H")
    assert "Right" in question.text
    assert "1 answer is not saved yet" in question.text
    assert file.read_bytes() == b"not a database" * 500


@pytest.mark.slow
def test_practising_loads_none_of_the_heavy_libraries():
    open_records().close()
    script = """
import sys
from support.pressing import Browser
from oversix.exercises.practice import Practice
from oversix.exercises.study.skills import SKILLS
for skill in SKILLS:
    Browser().open(lambda: Practice(skill, seed=3)).answer(right=False)
print(sorted({"numba", "numpy", "pandas", "alembic"} & set(sys.modules)))
"""
    folder = ROOT / "tests"
    run = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True, text=True)
    assert run.stdout == "[]\n", run.stderr
