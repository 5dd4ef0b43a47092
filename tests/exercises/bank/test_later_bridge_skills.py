"""Bridge practice asks only what has been taught by its level, and keeps to the lessons."""

import json
from collections import Counter
from itertools import islice
from random import Random

import pytest
from support.bidding import view

from oversix.app.server.pages import ROOT
from oversix.engine.cards import Suit
from oversix.engine.coach.bridge import high_card_points
from oversix.engine.coach.bridge.call_maxims import is_taught, taught_by
from oversix.engine.coach.bridge.play.maxims import taught
from oversix.exercises import bank
from oversix.exercises.bank.making.bridge.planting import Theme, planted
from oversix.exercises.bank.making.deals import Shuffler
from oversix.exercises.bank.making.hands import RECIPES, fresh
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.study.skills import LEVELS, practice_page

FIRST = ["opening", "responding", "rebidding", "competing"]
LATER = ["responders-rebid", "stayman-and-transfers", "twos", "takeout-doubles", "slams"]
CARDS = ["ruffing", "entries", "signals"]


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


IDEAS_BY_LESSON = {
    8: "draw trumps, short hand first, cash out",
    9: "finesse, lead toward an honour, set up a suit, ruff in the short hand, prepare a ruff",
    10: "second hand low, third hand high, just beat dummy, win cheaply, partner's suit, "
    "top of a sequence, long suit",
    17: "hold up, overtake",
    18: "cover an honour, give a ruff",
}


@pytest.mark.parametrize(
    ("skill", "lessons"), [("declarer", (10, 10, 17)), ("defence", (10, 10, 18))]
)
def test_every_idea_in_play_has_been_taught_by_its_level(skill, lessons):
    taught_in = {idea: n for n, ideas in IDEAS_BY_LESSON.items() for idea in ideas.split(", ")}
    for entry in bank.entries(skill):
        idea = RECIPES[skill].idea(entry.ask().view, entry.best)
        assert taught_in[idea] <= lessons[entry.level - 1], entry.id
    said = "".join(json.loads((ROOT / practice_page(skill)).read_bytes())["cells"][0]["source"])
    assert all(f"up to {lesson}" in said for lesson in lessons)


def test_every_opening_lead_is_from_lesson_ten():
    for entry in bank.entries("leads"):
        assert {maxim.lesson for maxim in taught(entry.ask().view)} == {10}


@pytest.mark.parametrize("skill", CARDS)
def test_whoever_follows_the_lessons_plays_the_right_card(skill):
    ideas = set()
    for entry in bank.entries(skill):
        question = entry.ask()
        followed = taught(question.view)
        own = {maxim.name for maxim in followed} & set(RECIPES[skill].ideas)
        assert own, entry.id
        assert all(question.mark(card).right for cards in followed.values() for card in cards)
        ideas |= own
    assert len(ideas) >= 4


def test_a_signal_is_asked_for_by_name_and_the_opposite_one_is_wrong():
    signals = [entry.ask() for entry in bank.entries("signals") if not entry.advice["deals"]]
    assert len(signals) >= 12
    for question in signals:
        cards = sorted(question.view.legal_moves(), key=question.view.ranking.strength)
        high = [card for card in cards if card[0].isdigit()][-1]
        assert "signal" in question.prompt
        assert question.mark(cards[0]).right != question.mark(high).right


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


def test_planting_gives_the_holdings_and_the_points():
    deal = planted(Random(1), Theme(range(24, 27), "Axx xx KQJxx"))
    south, north, west = (deal.hand(seat) for seat in "SNW")
    assert 24 <= high_card_points(south) + high_card_points(north) <= 26
    (suit,) = (s for s in Suit if [len(hand.of(s)) for hand in (south, north, west)] == [3, 2, 5])
    assert [high_card_points(hand.of(suit)) for hand in (south, north, west)] == [4, 0, 6]
