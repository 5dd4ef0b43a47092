"""Bridge lessons 11 to 18 say what their own advice, the system and the solver say."""

import re
from functools import cache

import pytest
from grade_lessons import shown_by

from oversix.app.server.pages import ROOT
from oversix.engine import bridge
from oversix.engine.cards import Card
from oversix.engine.coach.bridge import choose_call, high_card_points, meaning
from oversix.engine.coach.bridge.call_maxims import is_taught, taught_by
from oversix.engine.coach.bridge.play.maxims import taught
from oversix.engine.notation import read_hand
from oversix.exercises import bridge as ask
from oversix.exercises.questions.lesson_skills import LESSON_SKILLS
from oversix.exercises.questions.positions import YOU

PAGES = {int(page.split("/")[2][:2]): page for page in LESSON_SKILLS if "/bridge/" in page}

# For each Decide in turn, the answer that is taught and the one that tempts.
TAUGHT = {
    11: "3NT/pass 2NT/2H 4S/3S 4H/pass 2S/3S 3NT/pass 2H/2S 3NT/2NT pass/3H",
    12: "4S/3S 2NT/pass 4S/4H 3NT/4H 4S/3S 4S/4NT 3H/pass pass/2NT 3NT/2NT",
    13: "2D/pass 2S/3S 2H/2NT 4S/pass pass/2S 4H/2NT 3D/3S pass/2NT",
    14: "X/1S 1S/X X/1S 2S/4S 2D/1S 1NT/pass pass/2S pass/3S pass/X 2H/4H",
    15: "6NT/3NT 4NT/2NT 6NT/5NT 5H/5S 4NT/pass 5S/6S 6NT/3NT 6H/pass",
}


@cache
def cells(lesson):
    return shown_by(PAGES[lesson])


def of_kind(lesson, kind):
    return [thing for thing in cells(lesson) if isinstance(thing, kind)]


def views(lesson):
    return [question.view for question in of_kind(lesson, ask.Decide)]


@pytest.mark.parametrize("lesson", TAUGHT)
def test_each_question_follows_the_advice_and_the_tempting_answer_is_wrong(lesson):
    for question, pair in zip(of_kind(lesson, ask.Decide), TAUGHT[lesson].split(), strict=True):
        right, tempting = pair.split("/")
        view = question.view
        followed = taught(view) if view.play else taught_by(lesson, view)
        assert is_taught(view, right, lesson) or set(followed.values()) == {(right,)}, pair
        assert all(question.mark(each).right for moves in followed.values() for each in moves)
        assert not question.takes_time(tempting), pair
        assert question.mark(right).title == "The best choice", pair
        assert not question.mark(tempting).right, pair


@pytest.mark.parametrize(
    ("lesson", "place", "points"),
    [
        (11, 0, 14),
        (11, 2, 11),
        (13, 4, 8),
        (13, -1, 13),
        (14, 0, 13),
        (14, 3, 10),
        (14, -2, 13),
        (15, 0, 18),
        (15, 5, 18),
    ],
)
def test_points_named_in_the_prose(lesson, place, points):
    assert high_card_points(views(lesson)[place].hand) == points


@pytest.mark.parametrize(
    ("after", "call", "low", "high"),
    [
        ("1D p 1S p", "1NT", 12, 14),
        ("1D p 1S p", "2S", 12, 15),
        ("1D p 1S p", "2D", 12, 15),
        ("1D p 1S p", "3S", 16, 18),
        ("1D p 1S p", "2NT", 18, 19),
        ("1D p 1S p", "2C", 12, 18),
        ("2C p 2D p", "2NT", 22, 24),
        ("1D X p", "1NT", 6, 10),
        ("1D X p 1S p", "2S", 16, 18),
        ("1D X p 1S p", "3S", 19, 21),
        ("1NT p", "4NT", 16, 17),
        ("2NT p", "4NT", 12, 12),
    ],
)
def test_ranges_are_those_of_the_system(after, call, low, high):
    shows = meaning(ask.auction(after).auction, call)
    assert (shows.low, shows.high) == (low, high)


@pytest.mark.parametrize("lesson", range(11, 16))
def test_a_lesson_says_how_often_its_calls_are_the_coachs_own(lesson):
    manual = (ROOT / "docs/bridge-lessons.md").read_text(encoding="utf-8")
    measured = int(re.search(rf"^\| {lesson} \| (\d+)%", manual, re.MULTILINE)[1])
    text = (ROOT / PAGES[lesson]).read_text(encoding="utf-8")
    how, times = re.search(r"own call (about|more than) (\d) times in 10", text).groups()
    assert 0 <= measured - 10 * int(times) <= (5 if how == "about" else 10)


def test_the_slam_bonus():
    def bonus(vulnerable):
        slam, game = (bridge.score(bid, 12, vulnerable=vulnerable).total for bid in ("6NT", "3NT"))
        return slam - game

    assert (bonus(False), bonus(True)) == (500, 750)


@pytest.mark.parametrize(
    ("lesson", "after", "swaps", "calls"),
    [
        (11, "1C p 1S p 1NT p", ["2D KD", "3H KH"], "pass 2NT 3NT"),
        (12, "1NT p 2H p 2S p", ["3C 2S", "AD 2D"], "2NT 4S pass"),
        (13, "", ["4D AD", "AD 4D KH 2H"], "2H 1H pass"),
        (14, "1C X p", ["3S AS 2D QD"], "1H 2H"),
        (15, "1NT p", ["4H QH", "2C QC"], "3NT 4NT 6NT"),
    ],
)
def test_tinkering_moves_the_answer(lesson, after, swaps, calls):
    hands = [list(of_kind(lesson, ask.Adviser)[0].hand)]
    for cards in map(str.split, swaps):
        changes = dict(zip(cards[::2], cards[1::2], strict=True))
        hands.append([Card(changes.get(card, card)) for card in hands[-1]])
    chosen = [choose_call(ask.to_call(read_hand(hand), after).view(YOU)) for hand in hands]
    assert chosen == calls.split()
