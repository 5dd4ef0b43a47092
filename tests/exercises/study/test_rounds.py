"""No round is thrown away, and no question is answered twice."""

import pytest
from support.pressing import Browser

from oversix.exercises.practice import Practice
from oversix.exercises.quiz import Quiz
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study.next_step import round_left

PRACTICE, QUIZ = "exercises/practice.ipynb", "exercises/rules-quiz.ipynb"


@pytest.fixture
def browser():
    return Browser()


def rules():
    return Quiz("rules")


def answered(page, count, *, right=True):
    for _ in range(count):
        page.answer(right).press("next")
    return page


def follow(page, fragment):
    page.browser.address = page.browser.address.partition("#")[0] + fragment
    return page.press("link")


def stored():
    visit = this_visit()
    return visit.records.answers(visit.learner.id)


def test_retrying_mistakes_and_leaving_keep_the_round(browser):
    page = browser.open(Practice, PRACTICE).press("start", "sure-books")
    cards = answered(page, 2, right=False).cards

    retry = answered(browser.open(Practice, f"{PRACTICE}#mistakes"), 1)
    assert "Carry on: Counting sure books" in retry.text
    assert "2 of 2" in browser.open(Practice, f"{PRACTICE}#mistakes").text
    assert browser.open(Practice, f"{PRACTICE}#whist").cards == cards
    assert "Carry on: Counting sure books (2 of 10 done)" in answered(retry, 1).text
    assert not this_visit().place("practice/any")["done"]

    page = browser.open(Practice, PRACTICE)
    assert page.cards == cards
    assert "Carry on: Counting sure books" in page.press("menu").text
    page = browser.reload(Practice)
    assert page.press("carry_on", *page.offered("carry_on")).cards == cards
    assert page.press("menu").press("start", "sure-books").cards == cards


def test_a_round_with_every_question_answered_is_not_part_of_the_way_through(browser):
    quiz = answered(browser.open(rules, QUIZ), 9)
    assert round_left(this_visit().places(), "whist")
    quiz.answer(True)
    assert round_left(this_visit().places(), "whist") is None


def test_each_game_and_topic_of_a_quiz_keeps_its_round(browser):
    quiz = answered(browser.open(rules, QUIZ), 3)
    whist, topic = quiz.text, quiz.panel.round.settings["topic"]
    quiz.press("game", "bridge")
    assert round_left(this_visit().places(), "whist").page == f"{QUIZ}#whist"
    assert round_left(this_visit().places(), "bridge") is None
    bridge = answered(quiz, 1).text
    assert quiz.press("game", "whist").text == whist
    other = next(each for each in quiz.panel._menus("whist")["topic"] if each != topic)
    assert "1 of 10" in quiz.press("change", "topic", topic=other).text
    assert quiz.press("change", "topic", topic=topic).text == whist
    assert follow(quiz, "#bridge").text == bridge
    assert browser.open(rules, f"{QUIZ}#whist").text == whist


def test_an_older_tab_catches_up_and_gets_no_second_try(browser):
    old = answered(browser.open(rules, QUIZ), 1)
    new = browser.open(rules, QUIZ)
    assert "another tab" not in old.answer().press("next").text  # only looking changes nothing

    assert "another tab" in new.answer().text
    assert "Question 3 of 10" in new.text
    new.press("hint")
    assert "That earns 50%" in old.answer().text
    assert "another tab" in new.press("next").text
    answered(new.press("next"), 7).press("new")
    assert len(stored()) == 10

    answered(new, 1)
    assert "Question 2 of 10" in old.press("next").text
    assert len(stored()) == 11


def test_two_tabs_play_a_round_each(browser):
    whist = answered(browser.open(rules, QUIZ), 1)
    address = browser.address
    bridge = answered(browser.open(rules, f"{QUIZ}#bridge"), 2)
    answered(whist, 2)
    assert "Question 4 of 10" in answered(bridge, 1).text
    browser.address = address
    assert browser.reload(rules).text == whist.text


@pytest.mark.parametrize("make", [rules, lambda: Practice("sure-books")])
def test_a_summary_outlasts_a_reload_and_not_the_visit(browser, make):
    answered(browser.open(make, QUIZ), 10)
    assert "Round done" in browser.reload(make).text
    assert "1 of 10" in browser.open(make, QUIZ).text


def test_practice_obeys_the_game_in_its_address(browser):
    page = answered(browser.open(Practice, PRACTICE).press("start", "sure-books"), 1)
    cards = page.cards
    assert "opening" in follow(page, "#bridge").offered("start")
    assert "opening" in browser.reload(Practice).offered("start")
    assert "opening" in browser.open(Practice, f"{PRACTICE}#bridge").offered("start")
    assert follow(page, "#whist").cards == cards
    assert "no past mistakes" in follow(page, "#mistakes").text


def test_only_looking_makes_nobody_a_learner(browser):
    browser.open(rules, f"{QUIZ}#bridge")
    assert this_visit().learner is None
    assert browser.reload(rules).panel.game == "bridge"
