"""The practice for Bid Whist's lessons 11 to 16 keeps to them, and tells skill from habit."""

from collections import Counter
from functools import cache

import pytest

from oversix.engine.coach.whist.maxims import in_force
from oversix.exercises import bank
from oversix.exercises.bank.making.hands import RECIPES
from oversix.exercises.bank.making.whist import bids, lessons
from oversix.exercises.study.skills import LEVELS, SKILLS

CALLS = ["reading-the-auction", "over-partner", "dealers-seat"]
every_skill = pytest.mark.parametrize("skill", [*CALLS, "finessing", "trump-control", "boston"])


@cache
def questions(skill):
    return [(entry, entry.ask()) for entry in bank.entries(skill)]


@every_skill
def test_whoever_follows_the_lesson_is_right_at_every_level(skill):
    number, ideas = RECIPES[skill].lesson, Counter()
    for entry, question in questions(skill):
        own = lessons.ideas(question.view, number)
        assert own, entry.id
        ideas.update(own.keys())
        for moves in (*own.values(), *in_force(question.view, number).values()):
            assert all(question.mark(move).right for move in moves), entry.id
        assert question.idea == SKILLS[skill].hint
    assert len(ideas) >= 4


@pytest.mark.parametrize("skill", CALLS)
@pytest.mark.parametrize("level", LEVELS)
def test_no_blind_plan_does_well(skill, level):
    asked = [question for entry, question in questions(skill) if entry.level == level]
    right = [{question.solution(), *question.also_right()} for question in asked]
    legal = [question.view.legal_moves() for question in asked]
    for name, plan in bids.BLIND_PLANS.items():
        hits = sum(plan(calls) in good for calls, good in zip(legal, right, strict=True))
        assert hits <= 0.45 * len(asked), name


def test_a_boston_would_win_the_game_in_every_hand_and_both_sides_get_to_play():
    sides = Counter()
    for _, question in questions("boston"):
        view = question.view
        side = view.bidder.side
        assert view.books(side.other) == 0
        assert [view.winner_after(side, view.bid, books) for books in (12, 13)] == [None, side]
        sides[side] += 1
    assert min(sides["NS"], sides["EW"]) >= 10
