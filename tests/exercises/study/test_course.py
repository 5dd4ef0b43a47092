import json
import re

import pytest
from support.pressing import Browser

from oversix.exercises.quiz import Quiz
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study import own_lessons
from oversix.exercises.study.next_step import next_step
from oversix.exercises.study.skills import SKILLS, TOPICS
from oversix.exercises.welcome import Welcome
from oversix.lessons import course

COURSE = course()
PAGES = {(lesson.game, lesson.number): lesson.page for lesson in COURSE}
pytestmark = pytest.mark.usefixtures("empty_records")


def places(history, game="whist"):
    """Oldest first: "2" is lesson 2 done, and "2?" is lesson 2 begun."""
    pages = {PAGES[game, int(each.rstrip("?"))]: "?" not in each for each in history.split()}
    return {p: {"page": p, "done": done, "finished": 2, "of": 6} for p, done in pages.items()}


def home(browser, address=""):
    return browser.open(lambda: Welcome(course(own=True)), address)


def having_done(history, game="whist"):
    browser = Browser()
    page = home(browser).press("name", name="Ann")
    for name, place in places(history, game).items():
        this_visit().keep(page.panel, name, place)
    return browser


def next_page(page):
    return re.search(r'o6-next.*?href="\.\./([^"]+)', page.html)[1]


def test_each_lesson_is_read_from_its_notebook_and_every_skill_has_a_lesson():
    assert all(lesson.outline and lesson.skills for lesson in COURSE)
    assert (
        {*SKILLS} <= {skill for lesson in COURSE for skill in lesson.skills} <= {*SKILLS, *TOPICS}
    )
    kitty = next(lesson for lesson in COURSE if lesson.page.endswith("05-kitty.ipynb"))
    assert (kitty.number, kitty.skills) == (5, ("naming", "burying"))


@pytest.mark.parametrize(
    ("history", "due"),
    [
        ("", 1),
        ("1", 2),
        ("1 2?", 2),
        ("5? 2", 5),
        ("2? 3", 4),
        ("3 2?", 2),
        ("4? 6?", 6),
        ("5 1", 6),
    ],
)
def test_the_next_lesson(history, due):
    assert next_step(COURSE, places(history), []).page == PAGES["whist", due]


def test_a_skipped_lesson_comes_last_and_then_practice():
    numbers = [str(number) for game, number in PAGES if game == "whist"]
    assert next_step(COURSE, places(" ".join(numbers[1:])), []).page == PAGES["whist", 1]
    assert "today's mix" in next_step(COURSE, places(" ".join(numbers)), []).label


def test_a_quiz_does_not_make_home_forget_the_lesson_in_progress():
    browser = having_done("1 2?")
    browser.open(lambda: Quiz("rules"), "exercises/rules-quiz.ipynb").answer()
    page = home(browser)
    assert next_page(page) == PAGES["whist", 2]
    for words in ("2 of 6 answered", "Continue your quiz", "1 of "):
        assert words in page.text


def test_home_opens_on_the_game_last_studied_unless_its_address_names_one():
    browser = having_done("1", "bridge")
    assert next_page(home(browser)) == PAGES["bridge", 2]
    assert next_page(home(browser, "#whist")) == PAGES["whist", 1]
    assert next_page(home(browser, "?game=whist#bridge")) == PAGES["bridge", 2]
    assert next_page(home(Browser(), "#bridge")) == PAGES["bridge", 1]
    assert next_page(home(browser).press("game", "whist")) == PAGES["whist", 1]


def test_the_path_has_every_lesson_in_order_and_a_teachers_own_as_text():
    folder = own_lessons.copies() / own_lessons.FOLDER
    folder.mkdir(parents=True)
    cells = [{"cell_type": "markdown", "source": "# <b>Tuesday</b>"}]
    (folder / "tuesday.ipynb").write_text(json.dumps({"cells": cells}))
    page = home(having_done("1 2 3"))
    path = page.html.partition("o6-stages")[2]
    whist = [each.page for each in COURSE if each.game == "whist"]
    assert re.findall(r'href="\.\./(lessons/[^"]+)', path) == [*whist, "lessons/own/tuesday.ipynb"]
    assert "&lt;b&gt;Tuesday" in path
    assert re.findall(r"drills/([\w-]+)", path) == ["bidding"]
