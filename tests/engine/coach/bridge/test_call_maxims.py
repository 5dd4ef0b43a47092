"""The lessons' advice on calls, held against the bidding system on random hands."""

from collections import Counter
from functools import partial
from itertools import count, islice
from random import Random

import pytest
from support.bidding import view

from oversix.engine import coach
from oversix.engine.cards import PACK
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.call_maxims import is_taught, taught, taught_by
from oversix.engine.coach.bridge.marks.advice import SOUND, matters_of_judgement
from oversix.engine.coach.bridge.marks.judge import Judge
from oversix.exercises.bank.making.hands import RECIPES

LATER = ["responders-rebid", "stayman-and-transfers", "twos", "takeout-doubles", "slams"]


def grounds(views, lesson):
    """What the system alone makes of each taught call. Every one must be marked right."""
    found = Counter()
    for each in views:
        judge = Judge(each.auction, bidder.valued(each))
        calls = {call for calls in taught_by(lesson, each).values() for call in calls}
        for call in map(each.auction.check, calls):
            found[ground := judge.standing(call).ground] += 1
            if ground not in SOUND:
                assert not matters_of_judgement(each, [call])
                assert not coach.advise(each, also=[call]).option(call).verdict.is_poor
    return found


def allowed(found):
    return sum(found[ground] for ground in SOUND) / found.total()


@pytest.mark.parametrize(
    "calls", ["", "1H p", "1D p", "1S p 2S p", "1NT p", "1H", "1D X p", "1D 1S"]
)
def test_whoever_bids_as_lessons_five_to_seven_say_is_right_without_the_solver(calls):
    random = Random(calls)
    views = (view(random.sample(PACK, 13), calls) for _ in count())
    if calls == "1S p 2S p":
        views = (each for each in views if is_taught(view(each.hand), "1S", 5))
    assert allowed(grounds(islice(filter(partial(taught_by, 7), views), 150), 7)) >= 0.96


@pytest.mark.slow
@pytest.mark.parametrize("skill", LATER)
def test_whoever_bids_as_a_later_lesson_says_is_right_without_the_solver(skill):
    recipe = RECIPES[skill]
    assert allowed(grounds(islice(recipe.views(Random(1)), 30), recipe.lesson)) >= 0.8


@pytest.mark.parametrize(
    ("hand", "calls", "both"),
    [
        ("♠Q84 ♥KJ73 ♦J952 ♣76", "1C p 1H p 2NT p", "pass 3NT"),
        ("♠KJ5 ♥Q84 ♦AQ72 ♣KJ3", "1NT p 2D p 2H p 2NT p", "3H 4H"),
        ("♠KJ5 ♥Q84 ♦AQ72 ♣KJ3", "1NT p 4NT p", "pass 6NT"),
    ],
)
def test_where_a_lesson_says_that_either_will_do_both_are_right(hand, calls, both):
    advice = coach.advise(view(hand, calls), also=both.split())
    assert not any(advice.option(call).verdict.is_poor for call in both.split())
    assert not any(is_taught(view(hand, calls), call, 15) for call in both.split())


def test_a_later_lesson_refines_an_earlier_one():
    side_major = view("♠KQJ864 ♥9742 ♦83 ♣5")
    assert is_taught(side_major, "2S", 5)
    assert is_taught(side_major, "pass", 13)
    assert not is_taught(side_major, "2S", 13)


def test_a_taught_call_that_the_system_counts_differently_is_fine_and_says_so():
    hand, calls = "♠QJ65 ♥A6 ♦J1083 ♣J94", "1C p 1S p 2S p"
    at_table = view(hand, calls)
    assert list(taught(at_table).values()) == [("pass",)]
    option = coach.advise(at_table, also=["pass"]).option("pass")
    assert option.verdict is coach.Verdict.FINE
    assert "the lessons' simpler rule" in option.reason


def test_a_lesson_does_not_speak_for_another_system():
    weak_no_trump = view("♠KQ4 ♥AJ8 ♦K1063 ♣KJ5", no_trump="12-14")
    assert list(taught(weak_no_trump).values()) == [("1NT",)]
    assert coach.advise(weak_no_trump, also=["1NT"]).option("1NT").verdict.is_poor
