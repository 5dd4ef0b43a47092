"""Bridge practice asks only what has been taught by its level, and keeps to the lessons."""

import json
from collections import Counter
from itertools import islice

import pytest
from support.bidding import view

from oversix.app.server.pages import ROOT
from oversix.engine.coach.bridge.call_maxims import is_taught, taught_by
from oversix.exercises import bank
from oversix.exercises.bank.making.deals import Shuffler
from oversix.exercises.bank.making.hands import RECIPES, fresh
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.study.skills import LEVELS, practice_page

FIRST = ["opening", "responding", "rebidding", "competing"]
LATER = ["responders-rebid", "stayman-and-transfers", "twos", "takeout-doubles", "slams"]


def lessons_of(skill):
    recipe = RECIPES[skill]
    return recipe.rests_on if skill in FIRST else (recipe.lesson,) * len(LEVELS)


@pytest.mark.parametrize("skill", FIRST + LATER)
def test_every_call_has_been_taught_by_its_level_and_the_page_says_where(skill):
    answers = Counter()
    for entry in bank.entries(skill):
        question = entry.ask()
        assert is_taught(question.view, entry.best, lessons_of(skill)[entry.level - 1]), entry.id
        for calls in taught_by(18, question.view).values():
            assert all(question.mark(call).right for call in calls), entry.id
        answers[entry.level, entry.best] += 1
    assert max(answers.values()) <= 12
    said = "".join(json.loads((ROOT / practice_page(skill)).read_bytes())["cells"][0]["source"])
    assert all(f"up to {lesson}" in said for lesson in lessons_of(skill))


@pytest.mark.parametrize("skill", ["twos", "takeout-doubles"])
def test_a_fresh_call_is_one_that_the_lesson_teaches(skill):
    entry = fresh(skill, 2, seed=3)
    assert entry.id not in bank.ids(skill)
    assert (entry.best,) in taught_by(RECIPES[skill].lesson, entry.ask().view).values()


def test_a_call_of_the_learners_own_system_is_asked_though_no_lesson_teaches_it():
    weak_no_trump = view("♠KQ4 ♥AJ8 ♦K1063 ♣765", no_trump="12-14")
    assert not is_taught(weak_no_trump, "1NT", 5)
    assert RECIPES["opening"].likely_levels(weak_no_trump, "1NT")


def test_a_convention_that_is_switched_off_is_not_dealt():
    mine = MyRules.standard("bridge").with_choices({"transfers": "False"})
    views = islice(RECIPES["stayman-and-transfers"].views(Shuffler(1, mine)), 8)
    assert not {"2D", "2H"} & {call for each in views for call in each.auction.calls[2:3]}
