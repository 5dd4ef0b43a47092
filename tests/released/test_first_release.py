"""What the first release stored must open in every later one. Never remake the sample."""

import shutil
from pathlib import Path

import pytest
from support.pressing import Browser

from oversix.engine.serialise import fingerprint
from oversix.exercises import whist
from oversix.exercises.practice import Practice
from oversix.exercises.progress import Progress, my_answers
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.question import key_of, question_from
from oversix.exercises.quiz import Quiz
from oversix.exercises.records.folder import data_folder
from oversix.exercises.session.visit import this_visit
from oversix.lessons import course

# The cookie of the learner in the sample file.
SAMPLE_LEARNER = "N7GHuM-Fy2T6Xr-yPt6OZ71gYfA2Ron7dMyCLzpnW2o"


@pytest.fixture
def browser():
    data_folder().mkdir()
    shutil.copy(Path(__file__).parent / "first-release.sqlite", data_folder() / "records.sqlite")
    browser = Browser()
    browser.tokens = [SAMPLE_LEARNER]
    return browser


def test_every_kind_of_stored_question_is_asked_and_marked_as_it_was(browser):
    assert "33 answers so far" in browser.open(lambda: Progress(course())).text
    answers = this_visit().answers()
    assert len({answer.question["kind"] for answer in answers}) == 30
    for answer in answers:
        question = question_from(answer.question)
        assert fingerprint(question.data) == answer.key
        assert question.key == key_of(answer.question, answer.key)
        # A better coach may judge differently, but the rules do not change.
        assert question.mark(answer.answer).right == answer.right or isinstance(question, Decide)
    assert len(my_answers("Ann")) == 33


def test_stored_places_resume(browser):
    assert "Question 3 of 10" in browser.open(lambda: Quiz("rules")).text
    assert "2 of 10" in browser.open(lambda: Practice("naming")).text
    deal = whist.bought("5U", "S", {"S": "BJ LJ ♠AK84 ♥AKQ9 ♦75"})
    table = browser.open(lambda: whist.PlayOut(deal), "lessons/whist/played.ipynb")
    assert "Last book: South Big Joker" in table.text
