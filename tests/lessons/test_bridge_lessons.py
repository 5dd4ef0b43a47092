"""The Bridge lessons on bidding and play say what the system, the coach and the solver say."""

import re
from functools import cache
from math import comb

import pytest
from grade_lessons import shown_by

from oversix.app.server.pages import ROOT
from oversix.engine import coach
from oversix.engine.cards import PACK, Card, Suit
from oversix.engine.coach import tips
from oversix.engine.coach.bridge import choose_call, high_card_points, meaning
from oversix.engine.coach.bridge.play.maxims import MAXIMS, taught
from oversix.engine.coach.bridge.valuation import Valued
from oversix.engine.notation import read_hand
from oversix.engine.seats import SEATS
from oversix.exercises import bridge as ask
from oversix.exercises.questions import graded
from oversix.exercises.questions.graded import GOOD_ENOUGH
from oversix.exercises.questions.positions import YOU

OPENING, RESPONDING, COMPETING = "05-opening", "06-responding", "07-competing"
SURE, EXTRA, DEFENCE = "08-sure-tricks", "09-extra-tricks", "10-defence"

# For each Decide in turn, the answer that is taught and the one that tempts.
TAUGHT = {
    OPENING: "1S/pass pass/1S 1S/1H 1D/1S 1NT/1D 2H/1H 1C/1NT",
    RESPONDING: "2H/pass 3S/2S 1S/1NT 1NT/2D 4S/3S 2S/pass 2C/3NT 2H/2S 2H/pass",
    COMPETING: "1S/pass pass/2D 1NT/X X/1S 1S/pass X/2H 2D/X pass/X",
    SURE: "AH/3D 3C/JC AH/AS",
    EXTRA: "QD/AD KD/AH 3S/AH",
    DEFENCE: "KS/4S KD/2H 3H/5S KS/2S 3D/AD",
}

# South's cards in each played deal, the lesson's way and the natural wrong way. The beginner
# plays the other cards.
LINES = [
    (SURE, 0, "5D KD AH 2H KH 9H QH JH", "5D KD 3D"),
    (SURE, 1, "3S AS AD 5D 2D 6H KS 5S", "3S AS AH 6H KH 8H"),
    (EXTRA, 0, "2S KS KD 3D", "2S KS AS 4S AH 5H"),
    (EXTRA, 1, "3S AS 3D JD 2C AC 5D QD", "3S AS 3D AD"),
    (EXTRA, 1, "3S AS 3D JD 2C AC 5D QD", "3S AS 3D JD AD 5D"),
    (DEFENCE, 0, "AS 9S", "AS QH"),
    (DEFENCE, 0, "AS 9S", "9S"),
]


@cache
def cells(lesson):
    return shown_by(f"lessons/bridge/{lesson}.ipynb")


def of_kind(lesson, kind):
    return [thing for thing in cells(lesson) if isinstance(thing, kind)]


def views(lesson):
    return [question.view for question in of_kind(lesson, ask.Decide)]


def call_with(hand, after=""):
    return choose_call(ask.to_call(hand, after).view(YOU))


@pytest.mark.parametrize("lesson", TAUGHT)
def test_the_taught_answer_is_best_and_the_tempting_one_is_wrong(lesson):
    for view, pair in zip(views(lesson), TAUGHT[lesson].split(), strict=True):
        taught, tempting = pair.split("/")
        advice = coach.advise(view, also=[taught, tempting], effort=1 if lesson == DEFENCE else 0.5)
        assert advice.option(taught).verdict in GOOD_ENOUGH, pair
        assert advice.option(tempting).verdict not in GOOD_ENOUGH, pair
        if not view.play:
            assert [each.move for each in advice if each.verdict in GOOD_ENOUGH] == [taught]
        elif shipped := graded.for_lessons(graded.position_text(view)):
            advice = graded.from_data(shipped, view)
            assert advice.option(taught).verdict is coach.Verdict.BEST, pair
            assert advice.option(tempting).verdict not in GOOD_ENOUGH, pair


@pytest.mark.parametrize(
    ("lesson", "place", "points"),
    [
        (OPENING, 0, 13),
        (OPENING, -1, 19),
        (RESPONDING, 0, 7),
        (COMPETING, 0, 10),
        (COMPETING, 1, 12),
        (COMPETING, -1, 13),
    ],
)
def test_points_named_in_the_prose(lesson, place, points):
    assert high_card_points(views(lesson)[place].hand) == points


def test_counting_points():
    first = views(OPENING)[0].hand
    assert [high_card_points(first.of(suit)) for suit in Suit] == [6, 3, 4, 0]
    assert sum(high_card_points([card]) for card in PACK) == 40
    short = ["♠K32 ♥A432 ♦32 ♣5432", "♠K32 ♥A432 ♦2 ♣65432", "♠K432 ♥A432 ♦2 ♣5432"]
    assert [Valued(hand).with_fit("S") - 7 for hand in short] == [1, 2, 3]


@pytest.mark.parametrize(
    ("after", "call", "low", "high"),
    [
        ("", "1S", 12, 21),
        ("", "1NT", 15, 17),
        ("", "2NT", 20, 21),
        ("", "2C", 22, None),
        ("", "2H", 5, 11),
        ("1H pass", "pass", 0, 5),
        ("1H pass", "2H", 6, 10),
        ("1H pass", "3H", 10, 12),
        ("1H pass", "1S", 6, None),
        ("1H pass", "2C", 10, None),
        ("1H pass", "1NT", 6, 10),
        ("1S pass 2S pass", "pass", 12, 16),
        ("1S pass 2S pass", "3S", 17, 18),
        ("1S pass 2S pass", "4S", 19, None),
        ("1NT pass", "pass", 0, 7),
        ("1NT pass", "2NT", 8, 9),
        ("1NT pass", "3NT", 10, 15),
        ("1NT pass", "2C", 8, None),
        ("1NT pass", "2D", 0, None),
        ("1D", "1S", 8, 17),
        ("1S", "2D", 10, 17),
        ("1H", "1NT", 15, 18),
        ("1H", "X", 12, None),
        ("1D X pass", "2S", 9, 11),
        ("1C 1S", "2H", 10, None),
        ("1C 1S", "X", 6, None),
        ("1S 2C", "X", 8, None),
        ("1D 2S", "X", 9, None),
    ],
)
def test_ranges_are_those_of_the_system(after, call, low, high):
    shows = meaning(ask.to_call("♠AQ863 ♥K4 ♦A72 ♣953", after).auction, call)
    assert shows.low == low
    assert high in (None, shows.high)


def test_calls_that_the_prose_describes_without_asking():
    assert call_with("♠AQ863 ♥K4 ♦K72 ♣953") == "1S"
    assert call_with("♠AQ86 ♥K43 ♦K72 ♣953") == "pass"
    assert call_with("♠AQ863 ♥AJ742 ♦72 ♣9") == "1S"
    assert call_with("♠AQ8 ♥K4 ♦A742 ♣9532") == "1D"
    assert call_with("♠AQ86 ♥KJ4 ♦A72 ♣953") == "1C"
    assert call_with("♠84 ♥7 ♦KQJ9632 ♣J95") == "3D"
    assert call_with("♠KJ73 ♥AQ84 ♦K62 ♣95", "1C") == "X"
    stayman = views(RESPONDING)[6].hand
    rebids = [call_with(stayman, f"1NT pass 2C pass {reply} pass") for reply in ("2H", "2S", "2D")]
    assert rebids == ["4H", "4S", "3NT"]
    assert call_with(views(RESPONDING)[7].hand, "1NT pass 2H pass 2S pass") == "pass"


def test_tinkering_moves_the_answer():
    opener, responder, rival = (
        of_kind(lesson, ask.Adviser)[0].hand for lesson in (OPENING, RESPONDING, COMPETING)
    )
    stronger = [Card("QC") if card == "3C" else card for card in opener]
    assert (high_card_points(opener), call_with(opener), call_with(stronger)) == (14, "1D", "1NT")
    responses = [call_with(responder, f"{bid} pass") for bid in ("1H", "1S", "1C", "1NT")]
    assert responses == ["2H", "2S", "1S", "2C"]
    assert [call_with(rival, bid) for bid in ("1D", "1S")] == ["X", "pass"]


def sure_tricks(view):
    """Declarer's top cards, those won already included, and long cards once a suit is cleared."""
    hands = [read_hand([*view.play.played_by(YOU), *view.hand])]
    hands += [read_hand([*view.play.played_by(YOU.partner), *view.dummy_hand])]
    total = 0
    for suit in Suit:
        ours = {card.rank for hand in hands for card in hand.of(suit)}
        tops = next(place for place, rank in enumerate("AKQJT98765432") if rank not in ours)
        longer = max(len(hand.of(suit)) for hand in hands)
        total += longer if tops >= 13 - len(ours) else min(tops, longer)
    return total


def test_sure_tricks_named_in_the_prose():
    def counts(lesson):
        played = [table.hand.start.view(YOU) for table in of_kind(lesson, ask.PlayOut)]
        return [sure_tricks(view) for view in (*views(lesson), *played)]

    assert counts(SURE) == [10, 9, 8, 10, 8]
    assert counts(EXTRA) == [8, 4, 9, 4, 7]


def test_five_missing_cards_split_three_and_two_about_twice_in_three():
    assert 2 * comb(5, 3) * comb(21, 10) / comb(26, 13) == pytest.approx(2 / 3, abs=0.02)


def our_tricks(deal):
    """South's side's total, if everybody plays perfectly from here."""
    trick, won = deal.play.trick, deal.view(YOU).tricks(YOU.side)
    hands = {seat: deal.view(seat).hand for seat in SEATS}
    best = coach.solve(hands, trump=deal.contract.bid.trump, leader=trick.leader, trick=trick.cards)
    left = 13 - len(deal.play.finished)
    return won + (best if trick.leader.side is YOU.side else left - best)


def beginner_moves(deal):
    return deal.apply(coach.player("beginner").choose(deal.view(deal.actor)))


def after_line(deal, line):
    for card in line.split():
        while deal.actor is not YOU:
            deal = beginner_moves(deal)
        deal = deal.apply(card)
    return deal


def to_the_end(deal):
    while deal.actor:
        deal = beginner_moves(deal)
    return deal


@pytest.mark.parametrize(("lesson", "place", "right", "wrong"), LINES)
def test_a_played_deal_rewards_the_lesson_and_punishes_the_natural_slip(
    lesson, place, right, wrong
):
    table = of_kind(lesson, ask.PlayOut)[place].hand
    start, needed = table.start, table.start.contract.tricks_needed
    needed = 14 - needed if lesson == DEFENCE else needed
    good, poor = after_line(start, right), after_line(start, wrong)
    assert our_tricks(good) >= needed > our_tricks(poor)
    assert to_the_end(good).winners == "NS"
    assert to_the_end(poor).winners != "NS"

    deal = start
    for card in good.moves[len(start.moves) :]:
        assert deal.actor is not YOU or not tips.nudge(deal.view(YOU), Card(card))
        deal = deal.apply(card)


def test_the_duck_makes_the_contract_when_diamonds_split_three_and_two():
    hands = {"S": "♠AK4 ♥A953 ♦64 ♣A752", "N": "♠753 ♥84 ♦AK7532 ♣63"}
    hands |= {"W": "♠QJ1098 ♥K72 ♦J9 ♣Q104", "E": "♠62 ♥QJ106 ♦Q108 ♣KJ98"}
    deal = ask.contract("3NT", hands, played="♠Q ♠3 ♠2 ♠A ♦4 ♦9")
    assert our_tricks(deal.apply("2D")) == 9 > our_tricks(deal.apply("AD"))


@pytest.mark.parametrize("lesson", [SURE, EXTRA, DEFENCE])
def test_every_card_that_follows_the_advice_is_right_in_a_lessons_questions(lesson):
    for question in of_kind(lesson, ask.Decide):
        followed = [card for cards in taught(question.view).values() for card in cards]
        assert followed, question.view
        for card in followed:
            assert not question.takes_time(card)
            assert question.mark(card).right, card


@pytest.mark.parametrize("lesson", [SURE, EXTRA, DEFENCE])
def test_a_lesson_admits_to_the_lowest_figure_measured_for_its_advice(lesson):
    number, manual = int(lesson[:2]), (ROOT / "docs/bridge-coach.md").read_text(encoding="utf-8")
    rows = re.findall(rf"^\| {number} \| ([^|]+) \| \d+ \| (?:(\d+)% )?\|", manual, re.MULTILINE)
    assert [words.lower() for words, _ in rows] == [m.words for m in MAXIMS if m.lesson == number]
    text = (ROOT / f"lessons/bridge/{lesson}.ipynb").read_text(encoding="utf-8")
    said = min(map(int, re.findall(r"(\d) times in 10", text.partition("to trust it")[2])))
    assert abs(10 * said - min(int(share) for _, share in rows if share)) <= 5
