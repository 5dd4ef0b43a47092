"""Levels, review dates and the day's mix."""

from collections import Counter
from datetime import UTC, datetime, timedelta, timezone
from itertools import pairwise, product
from random import Random

import pytest

from oversix.exercises.study.schedule import SkillStanding, ready_for_the_mix, standing, todays_mix

START, DAY = datetime(2027, 1, 1, 12, tzinfo=UTC), timedelta(days=1)
SKILLS = ["bidding", "books", "trump", "burying", "drawing", "partner", "no trump"]
NEW, RESTING = SkillStanding(), SkillStanding(9, 0.9, 3, START + DAY, False)
DUE, WEAK = SkillStanding(9, 0.9, 2, START, True), SkillStanding(9, 0.3, 1, START + DAY, False)


def bidding(answers, now=START):
    return standing(answers, ["bidding"], now)["bidding"]


@pytest.fixture
def level_after(answer):
    """The level after right (+), wrong (-), half-right (~) and hinted (?) answers at the level."""

    def play(marks):
        given = []
        for mark in marks:
            credit, level = {"-": 0, "~": 0.6}.get(mark, 1), bidding(given).level
            given.append(answer(at=START, level=level, credit=credit, hinted=mark == "?"))
        return bidding(given).level

    return play


@pytest.mark.parametrize(
    ("marks", "level"),
    [
        ("++++", 1),
        ("+++++", 2),
        ("++++?++++", 1),
        ("++++~++++", 1),
        ("+" * 10, 3),
        ("+" * 20, 3),
        ("-" * 9, 1),
        ("+++++---", 2),
        ("+++++--+--", 1),
        ("+++++~~~~~~", 2),
        ("+++++----" + "+" * 9, 1),
        ("+++++----" + "+" * 10, 2),
        ("+" * 10 + "-" * 7, 2),
    ],
)
def test_levels(level_after, marks, level):
    assert level_after(marks) == level


def test_only_practice_at_the_level_moves_it(answer):
    for changes in ({"source": "quiz"}, {"source": "lesson"}, {"level": 2}, {"level": 0}):
        stands = bidding([answer(at=START, **changes)] * 12)
        assert (stands.level, stands.answered) == (1, 12)


def test_recent_form(answer):
    assert bidding([answer(skill="other")]) == NEW
    assert bidding([answer()] * 4).recent is None
    given = [answer(at=START + DAY, credit=0.6)] * 10 + [answer(at=START, credit=0)] * 5
    assert bidding(given).recent == 0.6
    assert not bidding(given).is_weak


def test_gaps_grow_while_all_goes_well_and_close_after_a_bad_day(answer):
    given, now, gaps = [], START, []
    for _ in range(6):
        given += [answer(at=now)] * 3
        stands = bidding(given, now)
        assert not stands.is_due
        assert bidding(given, stands.due).is_due
        gaps.append((stands.due.date() - now.date()).days)
        now += gaps[-1] * DAY
    assert gaps == sorted(gaps)
    assert (gaps[0], gaps[-1]) == (2, 60)
    assert bidding([*given, answer(at=now, credit=0)], now).due.date() == (now + DAY).date()


def test_a_day_is_one_review_however_many_answers(answer):
    assert bidding([answer(at=START)] * 5).due == bidding([answer(at=START)] * 50).due


def test_days_are_the_learners_own(answer):
    zone = timezone(timedelta(hours=-5))
    evening = datetime(2027, 1, 1, 18, 55, tzinfo=zone)
    stands = bidding([answer(at=evening, credit=0)], evening + timedelta(minutes=10))
    assert (stands.due, stands.is_due) == (datetime(2027, 1, 2, tzinfo=zone), False)


def test_every_mix_is_varied_and_starts_with_what_is_needed():
    for number, kinds in enumerate(product((NEW, RESTING, DUE, WEAK), repeat=4)):
        standings = dict(zip(SKILLS, kinds, strict=False))
        mix = todays_mix(standings, 10, Random(number))
        skills = [skill for skill, _, _ in mix]
        assert len(mix) == 10
        assert all(one != other for one, other in pairwise(skills))
        needed = [s for kind in (WEAK, DUE) for s in standings if standings[s] is kind]
        needed += [skill for skill in standings if standings[skill] is NEW][:2]
        assert skills[: len(needed)] == needed
        for skill, level, review in mix:
            assert (level, review) == (standings[skill].level, standings[skill] in (DUE, WEAK))


def test_mixes_at_the_edges():
    assert todays_mix({}, 10, Random(1)) == todays_mix({"a": DUE}, 0, Random(1)) == []
    assert todays_mix({"a": NEW}, 2, Random(1)) == [("a", 1, False)] * 2
    assert todays_mix({"a": NEW, "b": DUE}, 1, Random(1)) == [("b", 2, True)]
    backlog = dict.fromkeys(SKILLS, DUE) | {"new": NEW}
    assert todays_mix(backlog, 5, Random(1))[-1] == ("new", 1, False)
    assert todays_mix(backlog, 20, Random(1)) == todays_mix(backlog, 20, Random(1))


def test_a_learner_who_is_poor_at_burying_gets_more_of_it(answer):
    random, given = Random(1), []
    for day in range(60):
        now = START + day * DAY
        for skill, level, _ in todays_mix(standing(given, SKILLS, now), 10, random):
            right = random.random() < (0.25 if skill == "burying" else 0.95)
            given.append(answer(at=now, skill=skill, level=level, right=right, credit=right))
    standings = standing(given, SKILLS, now + DAY)
    assert Counter(each.skill for each in given).most_common(1)[0][0] == "burying"
    poor = standings.pop("burying")
    assert (poor.level, poor.is_due) == (1, True)
    assert {stands.level for stands in standings.values()} == {3}


def test_a_later_skill_waits_until_it_is_tried_or_the_first_ones_are_going_well():
    firsts = {"bidding": DUE, "naming": RESTING}
    assert "boston" in ready_for_the_mix(firsts | {"boston": NEW})
    for lagging in (NEW, WEAK):
        mixed = firsts | {"burying": lagging, "finessing": WEAK, "boston": NEW}
        assert list(ready_for_the_mix(mixed)) == ["bidding", "naming", "burying", "finessing"]


def test_a_second_go_on_the_same_day_does_not_hide_a_weak_skill(answer):
    def tries(**how):
        return [answer(key=f"hand {n}", **how) for n in range(10)]

    missed = tries(at=START, right=False, credit=0)
    at_once = tries(at=START + DAY / 24, right=True, credit=1, review=True)
    next_day = tries(at=START + DAY, right=True, credit=1, review=True)
    assert bidding(missed + at_once) == bidding(missed)
    assert bidding(missed + at_once + next_day, START + DAY).recent == 1
