"""Bid Whist's lessons 11 to 16: their own skills, and what their prose says of the engine."""

import re
from functools import cache

import pytest
from grade_lessons import shown_by
from support.pressing import Browser

from oversix.engine import coach, whist
from oversix.engine.coach.whist.maxims import in_force
from oversix.exercises.practice import Practice
from oversix.exercises.questions.asking import Asking
from oversix.exercises.questions.lesson_skills import LESSON_SKILLS
from oversix.exercises.records import open_records
from oversix.exercises.study.skills import SKILLS
from oversix.exercises.whist import BothWays, Decide, PlayOut, to_bid
from oversix.lessons import course

PAGES = {int(re.search(r"\d+", page)[0]): page for page in LESSON_SKILLS if "/whist/" in page}
every_lesson = pytest.mark.parametrize("number", PAGES)
cells_of = cache(shown_by)


def of_kind(number, kind):
    return [thing for thing in cells_of(PAGES[number]) if isinstance(thing, kind)]


def test_every_later_skill_has_its_lesson():
    assert set(LESSON_SKILLS) <= {lesson.page for lesson in course()}
    assert set(LESSON_SKILLS.values()) == {name for name, skill in SKILLS.items() if skill.later}


@every_lesson
def test_every_decision_is_an_example_of_the_lessons_own_advice(number):
    for question in of_kind(number, Decide):
        advice = in_force(question.view, number)
        own = {move for maxim, moves in advice.items() if maxim.lesson == number for move in moves}
        assert own, question
        assert all(question.mark(move).right for move in own), question


@every_lesson
def test_an_answer_counts_toward_the_lessons_skill(number):
    browser, skill = Browser(), LESSON_SKILLS[PAGES[number]]
    browser.open(lambda: Asking(of_kind(number, Decide)[0]), PAGES[number]).answer(right=False)
    records = open_records()
    (learner,) = records.learners()
    assert [answer.skill for answer in records.answers(learner.id)] == [skill]


def test_a_beginner_who_has_tried_every_first_skill_gets_no_later_one_in_the_mix():
    browser = Browser()
    for name, skill in SKILLS.items():
        if skill.game == "whist" and not skill.later:
            browser.open(lambda name=name: Practice(name, seed=1)).answer()
    mix = browser.open(lambda: Practice(seed=1)).press("start", "mix").panel.round
    assert not [name for name, _ in mix.settings["plan"] if SKILLS[name].later]


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_a_computer_partner_sends_a_message_and_hears_ours(level):
    choose = coach.player(level, seed=1).choose
    assert choose(to_bid("♠9432 ♥J53 ♦842 ♣103", "3U").view("S")) == "3D"
    for ours in "UD":
        level_hand = to_bid("BJ ♠A10875 ♥Q3 ♦J4 ♣96", f"pass 3{ours} 4NT")
        assert choose(level_hand.view("S")) == f"4{ours}"


def test_the_message_turns_partner_round_in_the_deal_that_is_shown():
    (both,) = of_kind(11, BothWays)
    ends = [(end.bidder, end.bid.kind.label) for end in both.play().values()]
    assert ends == [("N", "Downtown"), ("N", "Uptown")]


def test_the_sums_in_the_prose():
    def points(bid, books):
        return whist.score(bid, books).total

    assert (points("4U", 11), points("4D", 9), points("4D", 1)) == (5, -4, -4)
    assert (points("5U", 10), points("5NT", 11)) == (-5, 10)
    assert (points("5U", 12), points("5U", 13), points("7U", 13), points("7U", 12)) == (6, 7, 7, -7)
    assert whist.Match().record("3U", "S", 1).record("4U", "S", 9).winner == "EW"


def play(number, *cards):
    """Beginners everywhere, but South plays the next of these cards as soon as it is legal."""
    (table,) = of_kind(number, PlayOut)
    deal, cards = table.hand.start, list(cards)
    while deal.actor:
        mine = deal.actor == "S" and cards and cards[0] in deal.legal_moves() and cards.pop(0)
        deal = deal.apply(mine or coach.player("beginner").choose(deal.view(deal.actor)))
    return deal.winners


def test_the_played_hands_reward_what_was_taught():
    assert (play(14, "4S", "7S", "4C", "2D", "3D", "7D", "QH"), play(14, "4S", "7S", "4C")) == (
        "NS",
        "EW",
    )
    assert (play(15), play(15, "BJ", "LJ", "AS", "KS", "QS", "4S")) == ("NS", "EW")
    assert (play(16, "3S", "7S", "5C", "6H", "6C", "8C", "9C", "TC"), play(16)) == ("NS", "EW")
