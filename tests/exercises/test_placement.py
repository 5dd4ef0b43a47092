from random import Random

import pytest
from support.pressing import Browser

from oversix.exercises.placement import PROBES, Placement, lessons_known
from oversix.exercises.session.visit import this_visit
from oversix.exercises.welcome import Welcome
from oversix.lessons import course

COURSE = course()
each_game = pytest.mark.parametrize("game", PROBES)
pytestmark = pytest.mark.usefixtures("empty_records")


def opened(browser, game):
    return browser.open(lambda: Placement(COURSE), f"exercises/placement.ipynb#{game}")


def title(game, number):
    return next(each.title for each in COURSE if (each.game, each.number) == (game, number))


@each_game
def test_five_questions_cover_the_first_ten_lessons(game):
    assert len(PROBES[game]) == 5
    assert [number for probe in PROBES[game] for number in probe.lessons] == list(range(1, 11))
    for probe in PROBES[game]:
        for question in (probe.make(Random(seed)) for seed in range(4)):
            assert question.game == game
            assert question.mark(question.solution()).right


@pytest.mark.parametrize(
    ("marks", "known"),
    [("+++++", range(1, 11)), ("-++++", range(3, 11)), ("+-+-+", [1, 2, 5, 6]), ("--+++", [])],
)
def test_one_miss_is_forgiven_and_two_are_not(marks, known):
    assert lessons_known("whist", [mark == "+" for mark in marks]) == list(known)


@each_game
def test_home_follows_the_result_and_a_reload_gives_no_second_try(game):
    browser = Browser()
    page = opened(browser, game).answer().press("next").answer().press("next").answer(right=False)
    assert "Continue the five questions" in browser.open(lambda: Welcome(COURSE)).text
    page = opened(browser, game)
    assert "4 of 5" in page.text
    page.answer().press("next").press("next")  # the last is "I don't know"
    assert "3 of 5 right" in page.text
    assert this_visit().answers() == []
    home = browser.open(lambda: Welcome(COURSE))
    assert f"Continue: {title(game, 5)}" in home.text
    assert "You know this" in home.text

    page = opened(browser, game).press("again")
    for _ in range(5):
        page.answer().press("next")
    text = browser.open(lambda: Welcome(COURSE)).text
    assert "10 known already" in text
    assert f"Continue: {title(game, 5)}" not in text
