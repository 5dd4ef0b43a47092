"""Practice in Bridge card play keeps to the lessons, and does not reward a blind habit."""

from functools import cache

import pytest

from oversix.engine.coach.bridge.play.maxims import taught
from oversix.exercises import bank
from oversix.exercises.bank.making.bridge.leads import fourth_of_the_longest


@cache
def questions(skill):
    return [(entry, entry.ask()) for entry in bank.entries(skill)]


@pytest.mark.parametrize("skill", ["declarer", "leads", "defence"])
def test_whoever_follows_a_lesson_is_marked_right(skill):
    followed = [
        question.mark(card).right
        for _, question in questions(skill)
        for cards in taught(question.view).values()
        for card in cards
    ]
    assert len(followed) >= 10
    assert all(followed)


def test_the_best_lead_is_the_taught_one_after_a_real_auction():
    for entry, question in questions("leads"):
        assert list(taught(question.view).values()) == [(entry.best,)]
        assert len(question.view.auction.bids) > 1


def test_always_leading_the_fourth_of_the_longest_suit_scores_badly():
    marks = [q.mark(fourth_of_the_longest(q.view)).right for _, q in questions("leads")]
    assert sum(marks) <= 0.45 * len(marks)
