"""Whoever does what a Bid Whist lesson says is marked right, about as often as it claims."""

import re

import pytest
from grade_lessons import shown_by

from oversix.engine.coach.whist.maxims import taught
from oversix.exercises.whist import Decide
from oversix.lessons import course

PAGES = {
    int(re.search(r"\d+", each.page)[0]): each.page for each in course() if "/whist/" in each.page
}


@pytest.mark.parametrize("number", PAGES)
def test_every_answer_that_follows_the_advice_so_far_is_right(number):
    for question in shown_by(PAGES[number]):
        if isinstance(question, Decide):
            for maxim, choices in taught(question.view).items():
                for choice in choices if maxim.lesson <= number else ():
                    assert not question.takes_time(choice)
                    assert question.mark(choice).right, (maxim.name, choice)
