"""Home Chicago and the non-dealer's vulnerability, from the engine to the questions."""

from random import Random

import pytest
from support.pressing import Browser

from oversix.engine import BadInput, bridge, serialise
from oversix.engine.games import BRIDGE
from oversix.exercises.bridge import Score, WhoIsVulnerable, quiz
from oversix.exercises.quiz import Quiz
from oversix.exercises.records.slips import Slip

HOME = bridge.Rules(scoring="home-chicago", vulnerable_side="non-dealer")


def test_each_deal_stands_alone_and_honours_count():
    match, seen = BRIDGE.match(HOME, "N"), []
    for contract, by, honours in ("2H", "S", 0), ("2S", "S", 100), ("4H", "E", 0), ("1NT", "W", 0):
        seen.append((match.vulnerable, match.part_scores))
        match = match.record(contract, by, 6 + int(contract[0]), honours=honours)
    assert seen == [(who, (0, 0)) for who in ("None", "NS", "EW", "All")]
    assert [result.score.total for result in match.results] == [110, 210, 620, 90]
    assert (match.over, match.rules) == (True, HOME)
    assert "Home Chicago scoring, the non-dealer's side vulnerable" in str(match)
    assert serialise.unpack(serialise.pack(HOME)) == HOME


def test_the_vulnerable_side_is_checked_and_matters_only_in_a_chicago():
    with pytest.raises(BadInput, match="dealer or non-dealer"):
        bridge.Match(vulnerable_side="mine")
    assert str(bridge.Rules(vulnerable_side="non-dealer")).startswith("Chicago scoring, ")
    assert str(bridge.Rules(scoring="rubber", vulnerable_side="non-dealer")) == "Rubber scoring"


def test_slips_are_those_of_the_method():
    carried = Score("2S", 8, part_score=60, honours=100, scoring="home-chicago")
    slips = {wrong.total: wrong.slip for wrong in reversed(list(carried.slips()))}
    assert (carried.truth, "Home Chicago" in carried.prompt) == (210, True)
    assert slips[460] == Slip.CARRIED_A_PART_SCORE_IN_HOME_CHICAGO
    assert slips[110] == Slip.FORGOT_THE_HONOURS
    short = Score("1S", 7, part_score=30, scoring="home-chicago")
    assert (30, Slip.FORGOT_THE_PART_SCORE_BONUS) in [wrong[:2] for wrong in short.slips()]


def test_who_is_vulnerable_follows_the_table():
    usual = WhoIsVulnerable(2, "N")
    ours = usual.under(HOME)
    assert (usual.right, ours.right) == ("East–West", "North–South")
    assert "non-dealer" in ours.prompt
    assert (bool(usual.departures(HOME)), ours.departures(HOME)) == (True, [])


@pytest.mark.parametrize("topic", [name for name in quiz.TOPICS if name[:2] not in ("ma", "im")])
def test_every_question_names_the_method_and_suits_the_table(topic):
    for seed in range(5):
        question = quiz.question(Random(seed), topic, "3", "home-chicago", "non-dealer")
        assert "Home Chicago" in question.prompt + str(question.still())
        assert question.departures(HOME) == []
        assert question.mark(question.solution()).right


def test_the_rules_quiz_offers_the_non_dealers_vulnerability():
    page = Browser().open(lambda: Quiz("rules")).press("game", "bridge")
    page.press("change", "topic", topic="vulnerable")
    page.press("change", "vulnerable_side", vulnerable_side="non-dealer")
    assert "with the non-dealer's vulnerability" in page.text
