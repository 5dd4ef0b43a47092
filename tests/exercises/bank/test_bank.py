import csv
import io
import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest
from click.testing import CliRunner

from oversix.app.cli.listings import bank as command
from oversix.engine import serialise, whist
from oversix.engine.cards import Hand
from oversix.engine.coach import Verdict
from oversix.engine.coach.bridge.marks.advice import matters_of_judgement
from oversix.engine.coach.whist.reasons.prospects import is_sacrifice
from oversix.engine.position import Phase
from oversix.engine.seats import Seat
from oversix.engine.whist.bidding_rule import taught_call
from oversix.exercises import bank
from oversix.exercises.bank.listing import position_of
from oversix.exercises.bank.making import deals
from oversix.exercises.bank.making import hands as making
from oversix.exercises.bank.making.judgement import is_right
from oversix.exercises.bank.making.whist import bids
from oversix.exercises.questions import graded
from oversix.exercises.study.skills import LEVELS, SKILLS

JUDGED = [skill for skill in SKILLS if skill != "sure-books"]
CALLS = ("opening", "responding", "rebidding", "competing")
LATER_CALLS = ("responders-rebid", "stayman-and-transfers", "twos", "takeout-doubles", "slams")
every_skill = pytest.mark.parametrize("skill", SKILLS)
every_judged_skill = pytest.mark.parametrize("skill", JUDGED)


@cache
def hands(skill):
    """Each entry with what South sees and its advice."""
    return [(e, q.view, graded.from_data(e.advice, q.view)) for e, q in questions(skill)]


@every_skill
def test_every_level_is_full(skill):
    for level in LEVELS:
        assert len(bank.ids(skill, level)) >= making.RECIPES[skill].size >= 12


def test_ids_are_unique_and_name_their_questions():
    entries = [entry for skill in SKILLS for entry in bank.entries(skill)]
    lines = sum(len(path.read_bytes().splitlines()) for path in bank.FOLDER.glob("*.jsonl"))
    assert len({entry.id for entry in entries}) == lines
    assert all(entry.id == serialise.fingerprint(entry.question) for entry in entries)


def test_the_files_stay_small():
    assert sum(path.stat().st_size for path in bank.FOLDER.glob("*.jsonl")) < 300_000 * len(SKILLS)


@cache
def questions(skill):
    return [(entry, entry.ask()) for entry in bank.entries(skill)]


@every_skill
def test_every_best_answer_is_marked_right_at_once(skill):
    for entry, question in questions(skill):
        assert question.key == entry.id
        assert question.skill == skill or SKILLS[skill].later
        assert not question.takes_time(entry.best), entry.id
        assert question.mark(entry.best).right, entry.id


def test_marking_needs_no_numba():
    script = """
import sys
from oversix.engine.coach.bridge.marks.advice import matters_of_judgement
from oversix.exercises import bank
from oversix.exercises.bank.making import hands
from oversix.exercises.study.skills import SKILLS

for skill in SKILLS:
    for entry in bank.entries(skill)[::30]:
        assert entry.ask().mark(entry.best).right, entry.id
assert not {"numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("skill", [s for s in JUDGED if s not in (*CALLS, *LATER_CALLS, "burying")])
def test_every_legal_move_has_its_reason(skill):
    for _, view, advice in hands(skill):
        assert view.actor is Seat.SOUTH
        assert {option.move for option in advice if option.reason} == set(view.legal_moves())


def test_nearly_every_bury_is_settled_without_the_coach():
    random, unsettled = Random(1), []
    for _, _, advice in hands("burying"):
        for _ in range(10):
            bury = Hand(random.sample(advice.view.hand, 6))
            unsettled.append(
                not (graded.find(advice, str(bury)) or graded.bury_ceiling(advice, bury))
            )
    assert sum(unsettled) / len(unsettled) < 0.02


def test_burying_six_trumps_is_never_taken_for_a_near_miss():
    for entry in bank.entries("burying"):
        question = entry.ask()
        bury = question.view.ranking.trumps(question.view.hand)[-6:]
        if len(bury) == 6 and (like := question.standing_for(question.advice(), str(Hand(bury)))):
            assert like.verdict is Verdict.MISTAKE, entry.id


@every_judged_skill
def test_level_one_has_one_answer_and_every_hand_a_wrong_one(skill):
    recipe = making.RECIPES[skill]
    for entry, _, advice in hands(skill):
        right = [recipe.answer_of(option) for option in advice if is_right(option)]
        assert len(right) < len(advice)
        if entry.level == 1:
            assert all(recipe.alike(advice.view, entry.best, answer) for answer in right), entry.id


@every_judged_skill
def test_no_fixed_guess_scores_well(skill):
    scores = Counter()
    for _, _, advice in hands(skill):
        view, legal = advice.view, advice.view.legal_moves()
        if view.phase is Phase.BURYING:
            weakest = sorted(
                view.hand, key=lambda c: (view.ranking.is_trump(c), view.ranking.strength(c))
            )
            guesses = {"first": view.hand[:6], "last": view.hand[-6:], "weakest": weakest[:6]}
            guesses = {name: str(Hand(cards)) for name, cards in guesses.items()}
        elif view.play:
            ranked = sorted(legal, key=view.ranking.strength)
            guesses = {"first": legal[0], "last": legal[-1], "low": ranked[0], "high": ranked[-1]}
        else:
            guesses = {"first": legal[0], "second": legal[1], "last": legal[-1]}
            guesses |= {move: move for move in legal}
        for name, guess in guesses.items():
            option = graded.find(advice, guess)
            scores[name] += bool(option and is_right(option))
    # Following suit often leaves two or three cards, so chance alone does better in the play.
    most = 0.55 if view.play else 0.4
    assert max(scores.values()) <= most * len(hands(skill)), scores.most_common(3)


def test_counting_only_jokers_and_aces_scores_badly():
    asked = [question for _, question in questions("sure-books")]
    guesses = [Hand(c for c in q.hand if c.is_joker or c.rank == "A") for q in asked]
    right = sum(q.mark(str(guess)).right for q, guess in zip(asked, guesses, strict=True))
    assert right <= 0.35 * len(asked)


def test_bidding_covers_every_seat_and_situation():
    views = [(entry, advice.view) for entry, _, advice in hands("bidding")]
    situations = Counter(bids.situation(view) for _, view in views)
    assert len(situations) == 6
    assert min(situations.values()) >= 8
    for level in LEVELS:
        assert len({view.dealer for entry, view in views if entry.level == level}) == 4
    assert sum(entry.best == "pass" for entry, _ in views) >= len(views) / 5
    assert {entry.best[1:] for entry, _ in views} >= {"U", "D", "NT"}


@pytest.mark.parametrize("level", LEVELS)
def test_bidding_tells_skill_from_habit(level):
    asked = [advice for entry, _, advice in hands("bidding") if entry.level == level]

    def score(choose):
        return sum(is_right(advice.option(choose(advice.view))) for advice in asked) / len(asked)

    for name, plan in bids.BLIND_PLANS.items():
        assert score(lambda view, plan=plan: plan(view.legal_moves())) <= 0.45, name
    assert score(taught_call) >= (0.95 if level < 3 else 0.5)


def test_a_pass_beside_a_sacrifice_is_right_until_level_three():
    passes = defaultdict(set)
    for entry, view, advice in hands("bidding"):
        if is_sacrifice(view, advice[0]):
            passes[entry.level == 3].add(entry.ask().mark("pass").right)
    assert passes[False] == {True}
    assert False in passes[True]


@pytest.mark.parametrize("skill", ["partner", "no-trump"])
def test_both_sides_get_to_play(skill):
    sides = Counter(view.bidder.side for _, view, _ in hands(skill))
    assert min(sides["NS"], sides["EW"]) >= 20


@every_judged_skill
def test_the_coach_still_agrees_with_a_sample(skill):
    """If this fails after a change to the coach, run tools/make_bank.py --regrade."""
    recipe = making.RECIPES[skill]
    # The solver is slow with full hands, and the system takes no time at all.
    quick = [each for each in hands(skill) if not each[1].play or len(each[2].view.hand) <= 9]
    few = Random(1).sample(quick, 3) if len(quick) >= 3 else hands(skill)[:1]
    for entry, _, shipped in quick if skill in CALLS else few:
        now = recipe.grade(shipped.view, 0.5, 7)
        assert is_right(graded.find(now, entry.best)), entry.id
        assert is_right(graded.find(shipped, recipe.answer_of(now[0]))), entry.id
        if skill in CALLS:
            assert set(now) <= set(shipped), entry.id


@pytest.mark.parametrize("skill", CALLS)
def test_no_call_on_a_banked_hand_needs_the_solver(skill):
    for entry, view, shipped in Random(1).sample(hands(skill), 15):
        assert set(matters_of_judgement(view)) <= {each.move for each in shipped}, entry.id
        assert not any(map(entry.ask().takes_time, view.legal_moves()[:6])), entry.id


@pytest.mark.parametrize("skill", ["sure-books", "naming", "no-trump", "competing"])
def test_a_fresh_hand_is_new_and_can_be_marked(skill):
    entry = making.fresh(skill, 2, seed=11)
    assert (entry.skill, entry.level) == (skill, 2)
    assert entry.id not in bank.ids(skill)
    assert entry.ask().mark(entry.best).right


def test_a_seed_always_makes_the_same_hands_and_a_regrade_keeps_them():
    made = list(making.make("sure-books", 5, size=3))
    assert made == list(making.make("sure-books", 5, size=3))
    again = list(making.make("sure-books", 6, keep=made[1:], size=3))
    assert again[:-1] == made[1:]
    assert again[-1].level == made[0].level


def test_turning_the_table_changes_nothing_but_the_seats():
    deal = whist.deal(3, dealer="N", standing=(5, -2))
    turned = deals.facing_south(deal)
    assert (turned.dealer, turned.standing) == ("E", (-2, 5))
    assert [turned.hand(seat) for seat in "SWNE"] == [deal.hand(seat) for seat in "ESWN"]


def test_the_command_lists_every_hand():
    rows = list(csv.DictReader(io.StringIO(CliRunner().invoke(command).stdout)))
    assert list(rows[0]) == ["id", "game", "skill", "level", "position", "best"]
    assert [row["id"] for row in rows] == [id for skill in SKILLS for id in bank.ids(skill)]
    assert {row["game"] for row in rows} == {"whist", "bridge"}
    assert all(row["position"].startswith("South: ") and row["best"] for row in rows)


@pytest.mark.parametrize("skill", ["bidding", "responding"])
def test_a_listed_position_does_not_depend_on_the_hidden_cards(skill):
    entry = bank.entries(skill)[0]
    before, hidden = position_of(entry), entry.question["deal"]["hands"]
    hidden["N"], hidden["E"], hidden["W"] = hidden["E"], hidden["W"], hidden["N"]
    assert position_of(entry) == before


def test_the_command_survives_a_closed_pipe():
    script = "from oversix.app.cli.listings import bank; bank()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
