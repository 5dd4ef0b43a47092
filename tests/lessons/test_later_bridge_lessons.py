"""Bridge lessons 11 to 18 say what their own advice, the system and the solver say."""

import re
from functools import cache

import pytest
from grade_lessons import shown_by

from oversix.app.server.pages import ROOT
from oversix.engine import bridge, coach
from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge import choose_call, high_card_points, meaning
from oversix.engine.coach.bridge.call_maxims import is_taught, taught_by
from oversix.engine.coach.bridge.play.declarer_leads import Plan
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.maxims import entries, ruffing, taught
from oversix.engine.notation import read_hand
from oversix.engine.seats import SEATS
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
    16: "TS/2S KD/KH",
    17: "4S/AS AS/4S 5S/AS AD/9D",
    18: "KD/5D 2D/KD",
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


def played(lesson):
    return [table.hand.start for table in of_kind(lesson, ask.PlayOut)]


def test_losers_and_sure_tricks_named_in_the_prose():
    def losers(view):
        return [ruffing.losers(Facts(view), suit) for suit in Suit]

    first, last = (deal.view(YOU) for deal in played(16))
    assert [losers(first), losers(views(16)[1]), losers(last)] == [
        [0, 2, 2, 0],
        [2, 1, 0, 1],
        [1, 0, 2, 1],
    ]
    assert [Plan(Facts(view)).sure for view in views(17)[:2]] == [5, 9]
    assert entries.times_to_hold_up(Facts(views(17)[0]), Suit.SPADES) == 2


def after_line(deal, line):
    """South's side plays these cards, and the others play as the club player would."""
    for card in line.split():
        while deal.actor is not YOU:
            deal = deal.apply(coach.player("club").choose(deal.view(deal.actor)))
        deal = deal.apply(card)
    return deal


def comes_home(deal):
    """Whether South's side gets its tricks, if everybody plays perfectly from here."""
    trick, facts = deal.play.trick, Facts(deal.view(deal.actor))
    hands = {seat: deal.view(seat).hand for seat in SEATS}
    best = coach.solve(hands, trump=facts.trump, leader=trick.leader, trick=trick.cards)
    theirs = best if trick.leader.side is facts.seat.side else facts.tricks_left - best
    return (theirs >= facts.wanted) == (facts.seat.side is YOU.side)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lesson", "place", "right", "wrong"),
    [
        (16, 0, "3D AD AH 5H 4H 6H", "3D AD AS 3S KS 8S QS TS"),
        (16, 1, "AD 2D 4H AH 5H KH QH 6D", "AD 2D 2S QS"),
        (17, 0, "5S 4S 8S 7S", "5S AS"),
        (17, 1, "4H 3H 7H 8H", "4H AH"),
        (18, 0, "AS KS 2S", "AS KS 4H"),
    ],
)
def test_a_played_deal_rewards_the_lesson_and_punishes_the_natural_slip(
    lesson, place, right, wrong
):
    start = played(lesson)[place]
    assert comes_home(after_line(start, right))
    assert not comes_home(after_line(start, wrong))


def test_partner_gives_the_high_low_that_the_lesson_promises():
    deal = after_line(played(18)[0], "AS KS 2S")
    assert list(deal.play.played_by(YOU.partner)) == ["9S", "3S"]


@pytest.mark.parametrize(
    ("lesson", "place", "slip", "words"),
    [
        (16, 0, "2S", "can be overruffed if East has no more hearts"),
        (16, 1, "KH", "starts on a discard"),
        (17, 2, "AS", "keeps the entry"),
        (18, 1, "KD", "waits to cover the last"),
    ],
)
def test_a_slip_is_told_the_lessons_plan(lesson, place, slip, words):
    assert words in of_kind(lesson, ask.Decide)[place].mark(slip).reason


@pytest.mark.parametrize("lesson", [16, 17, 18])
def test_a_lesson_says_how_often_its_plays_are_right(lesson):
    manual = (ROOT / "docs/bridge-lessons.md").read_text(encoding="utf-8")
    right, tried = re.search(rf"^\| {lesson} \| (\d+) of (\d+)", manual, re.MULTILINE).groups()
    said = f"right about {round(10 * int(right) / int(tried))} times in 10"
    assert said in (ROOT / PAGES[lesson]).read_text(encoding="utf-8")
