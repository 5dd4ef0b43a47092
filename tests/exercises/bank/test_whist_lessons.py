"""Practice keeps to the lessons, and making it can be stopped and taken up again."""

from itertools import islice
from random import Random

import pytest

from oversix.engine.coach.whist.maxims import taught
from oversix.exercises import bank
from oversix.exercises.bank.making import hands
from oversix.exercises.bank.making.gradings import Gradings


@pytest.mark.parametrize("skill", ["naming", "burying", "drawing-trump", "partner", "no-trump"])
def test_a_lessons_advice_loses_only_at_the_last_level_and_then_it_is_owned_up_to(skill):
    followed = exceptions = 0
    for entry in bank.entries(skill):
        question = entry.ask()
        marks = [question.mark(move) for moves in taught(question.view).values() for move in moves]
        wrong = [mark for mark in marks if not mark.right]
        assert entry.level == 3 or not wrong, entry.id
        assert all(mark.reason.startswith("An exception to") for mark in wrong), entry.id
        followed, exceptions = followed + bool(marks), exceptions + bool(wrong)
    assert exceptions <= followed / 8


def test_a_run_that_was_stopped_grades_nothing_twice(tmp_path):
    work, recipe = tmp_path / "work", hands.RECIPES["sure-books"]

    def graded(by):
        gradings = Gradings(work)
        return [
            gradings.appraise(by, each, 1, 1) for each in islice(recipe.positions(Random(1)), 3)
        ]

    first = graded(recipe)
    work.write_text(work.read_text() + '["half a li')
    assert graded(by=None) == first
    assert len({find.entry.id for find in first}) == 3


def test_a_seat_that_has_shown_out_of_trumps_is_not_said_to_threaten_a_trump():
    question = bank.entry("partner", "6417a1a812af").ask()
    assert question.mark("QH").right
    assert not any("West" in question.mark(card).reason for card in question.view.legal_moves())
