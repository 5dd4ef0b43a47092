"""What a hint and a second try cost in a lesson, and how a mark is shown."""

import re

import pytest
from support.pressing import Browser, Shown

from oversix.exercises import bridge, whist
from oversix.exercises.questions.asking import Asking
from oversix.exercises.session.visit import this_visit

RIGHT, WRONG = "3H", "KH"


@pytest.fixture
def lesson():
    browser = Browser()

    def page(**options):
        question = whist.WhoWins("♥K ♥3 ♥9 ♥J", "C", "downtown", **options)
        return browser.open(lambda: Asking(question), "lessons/whist/02-who-wins.ipynb")

    return page


def credits():
    visit = this_visit()
    return [(each.credit, each.hinted) for each in visit.records.answers(visit.learner.id)]


@pytest.mark.parametrize("hint", [True, "Low cards win."])
def test_a_hint_that_nobody_asked_for_is_free(lesson, hint):
    page = lesson(hint=hint)
    assert "Hint" in page.text
    page.press("answer", RIGHT)
    assert credits() == [(1, False)]


def test_a_hint_is_remembered_by_a_reload_and_by_another_tab(lesson):
    older = lesson()
    lesson().press("hint")
    assert "Look for a trump first" in lesson().text
    assert "That earns 50%, after the hint." in older.press("answer", RIGHT).text
    assert credits() == [(0.5, True)]


@pytest.mark.parametrize("where", ["same page", "reload", "older tab"])
def test_a_second_try_earns_half_wherever_it_is_made(lesson, where):
    older = lesson()
    first = lesson().press("answer", WRONG)
    second = {"same page": first, "reload": lesson(), "older tab": older}[where]
    assert "50%, as a second try" in second.press("again").press("answer", RIGHT).text
    assert credits() == [(0, False), (0.5, False)]


def test_getting_it_right_again_changes_nothing(lesson):
    lesson().press("answer", RIGHT)
    assert "Right" in lesson().press("again").press("answer", RIGHT).text
    assert credits() == [(1, False)]


def test_sure_books_that_were_missed_are_not_ticked():
    page = Shown(Asking(whist.SureBooks("BJ ♠AK94 ♥A7 ♦K52 ♣83", "S")))
    page.press("answer", picked=["BJ", "AS", "KD"])
    badges = dict(re.findall(r'data-card="(..)"[^>]*data-badge="([^"]+)"', page.html))
    assert badges == {"BJ": "✓", "AS": "✓", "KS": "missed", "AH": "missed", "KD": "✗"}


def test_one_slip_is_told_once():
    page = Shown(Asking(bridge.Decide(bridge.to_call("♠K84 ♥A932 ♦K92 ♣A53", "1H pass"))))
    assert page.press("answer", "2H").text.count("promises 6 to 10 points") == 1
    for tricks in range(14):
        slips = list(bridge.Score("2H", tricks).slips())
        assert len(slips) == len(set(slips))
