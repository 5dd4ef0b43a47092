"""Advice: its figures, its verdicts and its reasons."""

import pickle
import re
import subprocess
import sys
from functools import cache

import pytest

from oversix.engine import BadInput, IllegalMove, coach, whist
from oversix.engine.coach.comparison import Estimate, Margins, verdict
from oversix.engine.coach.odds import odds
from oversix.engine.seats import SEATS
from oversix.engine.words import NUMBER_WORDS

STRONG, KITTY = "BJ LJ AS KS 9S 5S 3S AH KH 8H 4D 7C", "2S 6H 3D 8D 2C 5C"
WEAK = "9S 8S 5S TH 8H 6H 9D 6D 7D 7C 8C JC"
PASSES = "pass pass pass "
QUICK = 0.2
HOUSES = [
    whist.Rules(jokers=0, lowest_bid=1, set_to_defenders=True, game="1 hand"),
    whist.Rules(jokers=1, lowest_bid=2, name_before_kitty=True, game="8 hands"),
]


def south(hand, moves="", dealer="S", **more):
    deal = whist.deal(1, hands={"S": hand}, dealer=dealer, **more)
    for move in moves.split():
        deal = deal.apply(move)
    return deal.view("S")


def advise(view, **more):
    return coach.advise(view, effort=QUICK, **more)


@cache
def advice_all_through(seed):
    """From seed 4 on, under house rules."""
    deal, given = whist.deal(seed, standing=[(0, 0), (5, -4)][seed % 2]), []
    if seed >= 4:
        deal = whist.deal(seed, standing=(3, 1), rules=HOUSES[seed - 4])
    if seed % 3 == 0:
        deal = deal.apply("pass").apply("pass").apply("pass").apply("4NT")
    while deal.actor:
        view = deal.view(deal.actor)
        given.append(coach.advise(view, effort=0.03))
        deal = deal.apply(coach.player("club").choose(view))
    return given


@pytest.mark.parametrize("seed", [0, 1, 2, 4, 5])
def test_options_are_legal_ranked_and_add_up(seed):
    for advice in advice_all_through(seed):
        view, best = advice.view, advice[0]
        moves = {option.move for option in advice}
        assert moves <= set(view.legal_moves())
        assert view.phase == "burying" or moves == set(view.legal_moves())
        assert [o.value for o in advice] == sorted((o.value for o in advice), reverse=True)
        assert (best.verdict, best.cost) == ("best", 0)
        for option in advice:
            assert option.cost == pytest.approx(best.value - option.value, abs=1e-6)
            assert 0 <= option.win_chance <= 1
            if option.move != "pass":
                assert len(option.books_chart) == 14
                assert sum(option.books_chart) == pytest.approx(1)
                assert 0 <= option.make_chance <= 1


@pytest.mark.parametrize("seed", range(6))
def test_reasons_are_short_and_true(seed):
    for advice in advice_all_through(seed):
        view = advice.view
        for reason in (option.reason for option in advice):
            assert re.fullmatch(r"([A-Z1-7](?:[^.]|\.\d)+\. ?){1,3}", reason)
            assert len(re.findall(r"[A-Za-z']{2,}", reason)) <= 40
            assert not re.search(r"\bEV\b|trick|ruff|None", reason)
            held = [card.label for card in view.hand]
            assert set(re.findall(r"[Yy]our ([♠♥♦♣]\w+)", reason)) <= set(held)
            for word in re.findall(r"(\w+) trumps? (?:is|are) still out", reason):
                out = len(view.ranking.trumps(view.unseen))
                assert word.lower() == (*NUMBER_WORDS, "fourteen", "fifteen")[out]
            for seat in SEATS if view.play else ():
                suits = re.findall(
                    rf"{seat.label}(?:, who)? has no (spade|heart|diam|club)", reason
                )
                for suit in (name[0].upper() for name in suits):
                    gone = not any(card.suit == suit for card in view.unseen)
                    assert gone or suit in view.play.voids(seat)


def test_a_strong_hand_bids_and_says_why():
    advice = advise(south(STRONG, dealer="E"))
    best = advice[0]
    assert (best.label, best.trump, best.direction) == ("5 Uptown", "S", "high")
    assert best.make_chance == pytest.approx(sum(best.books_chart[11:]))
    assert best.make_chance > 0.9
    assert best.buys > 0.9 > advice.option("4 uptown").buys
    assert "seven trumps (BJ LJ ♠A K 9 5 3) and five sure books" in best.reason
    assert advice.option("pass").verdict == "mistake"
    assert advice.option("pass").make_chance is None
    assert best.value == pytest.approx(best.points)


def test_a_weak_hand_leaves_partner_alone():
    advice = advise(south(WEAK, "pass 4U pass"))
    assert advice[0].move == "pass"
    assert not advice.close_call
    assert advice.option("4U").verdict == "mistake"
    assert "partner's suit is likely to be as good" in advice.option("4U").reason


def test_the_game_score_changes_the_advice():
    hand = "KS 9S 8S 5S QH 8H 4H 9D 6D 7C 8C JC"
    behind, level = (advise(south(hand, "pass pass 5U", standing=s)) for s in [(-3, -1), (6, 6)])
    assert behind[0].move == "pass"
    assert "a set loses the game" in behind.option("5U").reason
    assert level[0].move != "pass"
    assert level[0].win_chance > level.option("pass").win_chance
    assert "wins them the game" in level[0].reason


def test_jokers_do_not_count_in_no_trump():
    jokers, sevens = (
        advise(south("♠A9 ♥A8 ♦A8 ♣A987 " + extra, PASSES)).option("3NT")
        for extra in ("BJ LJ", "7S 7H")
    )
    assert jokers.books <= sevens.books
    assert "both jokers to bury" in jokers.reason


def test_naming_has_a_bury_in_mind_once_the_kitty_is_seen():
    advice = advise(south(STRONG, PASSES + "5U", kitty=KITTY))
    assert advice[0].label == "Spades"
    assert len(advice[0].plan) == 6
    assert not {*advice[0].plan} & {"BJ", "LJ", "AH", "KH", *advice.view.hand.of(advice[0].trump)}
    assert advice.option("clubs").verdict == "mistake"
    blind = advise(south(STRONG, PASSES + "5U", rules=whist.Rules(name_before_kitty=True)))
    assert (blind[0].move, blind[0].plan) == ("S", ())


def test_any_bury_can_be_valued():
    view, wild = south(STRONG, PASSES + "5U S", kitty=KITTY), "BJ LJ AH 2S 3D 2C"
    advice = advise(view, also=[wild, "AS"])
    assert advice[0].label == "Bury ♣7 5 2 ♦8 4 3"
    assert "empties diamonds and clubs" in advice[0].reason
    option = advice.option(wild)
    assert (option.verdict, option.move) == ("mistake", option.plan[0])
    assert option.reason.startswith("Burying both jokers and the ♠2 shortens your trumps")
    assert "AS" in advice.option("AS").plan


def test_a_bury_already_begun_plans_only_the_rest():
    advice = advise(south(STRONG, PASSES + "5U S 7C 5C 2C 8D", kitty=KITTY))
    assert advice[0].plan == ("4D", "3D")


def test_pulling_trump_comes_before_side_winners():
    advice = advise(south(STRONG, PASSES + "5U S 7C 5C 2C 8D 4D 3D", kitty=KITTY))
    assert advice[0].move == "BJ"
    assert advice[0].reason.startswith("The Big Joker pulls trump")
    assert advice.option("LJ").verdict == "best"
    assert advice.option("2S").verdict == "mistake"


def test_a_seed_repeats_and_effort_narrows_the_error():
    view = south(WEAK, PASSES)
    assert advise(view) == advise(view)
    assert advise(view)[0].value != advise(view, seed=2)[0].value
    assert coach.advise(view, effort=0.8)[0].error < coach.advise(view, effort=0.05)[0].error / 2


@pytest.mark.parametrize(
    ("moves", "choice", "why"),
    [
        (PASSES, "pass", "dealer must bid"),
        (PASSES + "5U", "high", "name trump"),
        (PASSES + "5U S", "QS 3D", "not in your hand"),
        (PASSES + "5U S", "3D 3D", "twice"),
        (PASSES + "5U S", STRONG, "12 cards to bury"),
    ],
)
def test_an_illegal_choice_is_refused(moves, choice, why):
    with pytest.raises(IllegalMove, match=why):
        advise(south(STRONG, moves, kitty=KITTY), also=[choice])


def test_other_refusals():
    with pytest.raises(BadInput, match="Effort"):
        coach.advise(south(WEAK, PASSES), effort=0)
    with pytest.raises(BadInput, match="not valued"):
        advise(south(STRONG, PASSES + "5U S", kitty=KITTY)).option("BJ LJ")


@pytest.mark.parametrize(
    ("cost", "error", "word"),
    [
        (0, 0, "best"),
        (0.2, 0.5, "fine"),
        (0.5, 0.1, "doubtful"),
        (0.9, 0.1, "mistake"),
        (0.9, 0.5, "close call"),
    ],
)
def test_a_mistake_must_clear_both_the_margin_and_the_noise(cost, error, word):
    assert verdict(Estimate(cost, error), Margins(fine=0.25, mistake=0.75)) == word


def test_odds_are_said_as_at_a_table():
    assert [odds(chance) for chance in (0, 0.05, 0.1, 0.68, 0.95, 1)] == [
        *("hardly ever", "about 1 time in 20", "about 1 time in 10"),
        *("about 7 times in 10", "about 19 times in 20", "almost every time"),
    ]


def test_the_solver_is_behind_the_same_door():
    hands = {"N": "AS 2H", "E": "KS AH", "S": "3S 4H", "W": "2S 5H"}
    assert coach.solve(hands, trump="S", direction="downtown", leader="N") == 1


def test_a_page_can_hold_advice_without_numba_or_numpy():
    script = (
        "import pickle, sys; from oversix.engine import coach;"
        "given = pickle.load(sys.stdin.buffer);"
        "[advice.option(coach.player().choose(advice.view)) for advice in given[:4]];"
        "print([str(advice) for advice in given] and {'numba', 'numpy'} & set(sys.modules))"
    )
    given = pickle.dumps(advice_all_through(1))
    done = subprocess.run([sys.executable, "-c", script], input=given, capture_output=True)
    assert done.stdout.decode().strip() == "set()", done.stderr


def test_compiling_is_announced_once():
    script = """
import numba
from oversix.engine.coach import compiling
__name__ = "oversix.engine.coach.example"
numba.njit(lambda: 1)(), numba.njit(lambda: 2)()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.count("Compiling the coach") == 1
