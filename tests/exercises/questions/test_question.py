from dataclasses import dataclass

import pytest

from oversix.engine.agreements import Part, rule
from oversix.engine.whist import Rules
from oversix.exercises import bank, bridge, whist

TRICK, HAND = "♥K ♥3 ♠2 ♥A", "BJ ♠AK94 ♥A7"


@pytest.mark.parametrize(
    ("short", "spelled", "another"),
    [
        (
            whist.WhoWins(TRICK, "S"),
            whist.WhoWins(TRICK, trump="S", direction="high", leader="west", hint=True),
            whist.WhoWins(TRICK, "S", "downtown"),
        ),
        (
            whist.SureBooks(HAND, "S"),
            whist.SureBooks(HAND, "S", "Uptown"),
            whist.SureBooks(HAND, "S", "low"),
        ),
        (
            whist.Score("4U", 10),
            whist.Score("4U", 10, told="all", standing=None, rules=Rules(game=7)),
            whist.Score("4U", 10, rules=Rules(game=11)),
        ),
        (
            bridge.Score("4S", 10),
            bridge.Score("4S", 10, by="South", vulnerable="none", honours=0, scoring="Chicago"),
            bridge.Score("4S", 10, by="N"),
        ),
    ],
)
def test_a_key_is_the_same_however_the_defaults_are_spelled(short, spelled, another):
    assert short.key == spelled.key != another.key


def test_the_banks_ids_are_still_their_questions_keys():
    for entry in (*bank.entries("sure-books"), *bank.entries("opening")[:3]):
        assert entry.ask().key == entry.id


def test_a_new_house_rule_is_noticed_by_the_questions_that_it_bears_on():
    @dataclass(frozen=True, kw_only=True)
    class More(Rules):
        twice: bool = rule("Bids", {False: ("", "bid once"), True: ("", "twice")}, Part.BIDDING)

    bidding, scoring = whist.LowestBid("4D"), whist.Score("4U", 10)
    bidding.rules = scoring.rules = More()
    assert (bidding.departures(More(twice=True)), scoring.departures(More(twice=True))) == (
        ["bid once"],
        [],
    )


@pytest.mark.parametrize("ask", [whist, bridge])
def test_each_public_name_has_a_docstring_of_its_own(ask):
    assert [name for name in ask.__all__ if not getattr(ask, name).__doc__] == []
