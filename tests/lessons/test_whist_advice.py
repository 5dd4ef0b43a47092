"""Whoever does what a Bid Whist lesson says is marked right, about as often as it claims."""

import json
import re

import pytest
from grade_lessons import shown_by

from oversix.app.server.pages import ROOT
from oversix.engine.coach.whist.maxims import MAXIMS, in_force
from oversix.engine.notation import read_hand
from oversix.exercises.whist import Decide
from oversix.lessons import course

PAGES = {
    int(re.search(r"\d+", each.page)[0]): each.page for each in course() if "/whist/" in each.page
}


@pytest.mark.parametrize("number", PAGES)
def test_every_answer_that_follows_the_advice_so_far_is_right(number):
    for question in shown_by(PAGES[number]):
        if isinstance(question, Decide):
            for maxim, choices in in_force(question.view, number).items():
                for choice in choices:
                    assert not question.takes_time(choice)
                    assert question.mark(choice).right, (maxim.name, choice)


@pytest.mark.parametrize("number", [5, 6, 8, 9, *range(11, 17)])
def test_a_lesson_admits_to_the_lowest_figure_measured_for_its_advice(number):
    manual = (ROOT / "docs/coach.md").read_text(encoding="utf-8")
    shares = re.findall(rf"^\| {number} \| [^|]+ \| \d+ \| (\d+)% \|", manual, re.MULTILINE)
    assert len(shares) == sum(maxim.lesson == number for maxim in MAXIMS)
    cells = json.loads((ROOT / PAGES[number]).read_bytes())["cells"]
    (claims,) = (text for cell in cells if "to trust it" in (text := "".join(cell["source"])))
    said = min(map(int, re.findall(r"(\d) times in 10", claims)))
    assert abs(10 * said - min(map(int, shares))) <= 5


@pytest.mark.parametrize("bury", ["BJ LJ ♥3 ♦4 ♣52", "BJ LJ ♦84 ♣52"])
def test_a_no_trump_bury_may_keep_one_guard_for_a_king_or_two(bury):
    *_, question = (each for each in shown_by(PAGES[5]) if isinstance(each, Decide))
    assert question.mark(str(read_hand(bury))).right
