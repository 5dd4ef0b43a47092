import csv
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oversix.engine import BadInput, IllegalMove, bridge
from oversix.engine.bridge.calls import BIDS
from oversix.engine.bridge.methods import board

SUITS = {seat: f"{suit}AKQJT98765432" for seat, suit in zip("NESW", "♠♥♦♣", strict=True)}


def after(moves, **terms):
    return reduce(bridge.Deal.apply, moves.split(), bridge.deal(hands=SUITS, **terms))


def finished(deal):
    while deal.turn:
        deal = deal.apply(deal.legal_moves()[0])
    return deal


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1H pass 4H pass pass pass", "4H", "N"),
        ("1C 1H 1S 2H pass pass 2S 3H X pass pass pass", "3HX", "E"),
        ("1S 2S pass 3S pass pass pass", "3S", "E"),
        ("1S X XX pass pass pass", "1SXX", "N"),
        ("1S X XX 2C pass pass pass", "2C", "W"),
        ("pass pass pass 1NT pass pass X pass pass pass", "1NTX", "W"),
    ],
)
def test_contract_and_declarer(calls, contract, declarer):
    deal = after(calls)
    assert (str(deal.contract), deal.declarer, deal.turn) == (
        contract,
        declarer,
        deal.declarer.left,
    )


@pytest.mark.parametrize(
    ("calls", "call", "why"),
    [
        ("", "X", "nothing to double"),
        ("1S", "1H", "1♥ does not outrank 1♠"),
        ("1S pass", "X", "your own side's bid"),
        ("1S X pass", "X", "already doubled"),
        ("1S", "XX", "only when the other side has doubled"),
        ("1S X pass", "XX", "only when the other side has doubled"),
        ("1S X XX pass", "XX", "already redoubled"),
    ],
)
def test_refusals_say_why(calls, call, why):
    with pytest.raises(IllegalMove, match=why):
        after(calls).apply(call)


def test_dummy_goes_down_after_the_lead_and_declarer_plays_it():
    deal = after("1S pass pass pass")
    assert deal.view("N").dummy_hand == deal.view("E").dummy_hand == ()
    deal = deal.apply("2H")
    assert (deal.turn, deal.actor) == ("S", "N")
    assert deal.view("W").dummy_hand == deal.hand("S") == deal.view("N").legal_moves()
    assert deal.view("S").legal_moves() == ()


def test_a_pass_out_scores_nothing():
    score = after("pass pass pass pass").score()
    assert (score.points("NS"), score.points("EW")) == (0, 0)


def test_honours_go_to_their_holder_made_or_not():
    assert finished(after("7S pass pass pass")).score().points("NS") == 210 + 300 + 1000 + 150
    assert finished(after("7S pass pass pass", scoring="duplicate")).score().points("NS") == 1510
    theirs = finished(after("1H pass pass pass")).score()
    assert (theirs.points("NS"), theirs.points("EW")) == (0, 350 + 150)
    split = bridge.score("2H", 8, honours=-100)
    assert (split.total, split.points("NS"), split.points("EW")) == (-40, 60, 100)


@pytest.mark.parametrize(
    ("contract", "tricks", "terms", "total"),
    [
        ("4SX", 9, {"vulnerable": True}, -200),
        ("2H", 8, {"part_score": 40, "honours": 100}, 460),
        ("2H", 11, {}, 150),
        ("2H", 8, {"part_score": 40, "honours": 100, "scoring": "duplicate"}, 110),
        ("2H", 8, {"scoring": "chicago-bonus", "last_deal": True}, 160),
        ("2H", 8, {"scoring": "chicago-bonus", "last_deal": True, "part_score": 40}, 360),
        ("4H", 10, {"scoring": "rubber"}, 120),
        ("1NTXX", 8, {"vulnerable": True}, 1160),
        ("7NTXX", 0, {}, -7000),
    ],
)
def test_scores(contract, tricks, terms, total):
    assert bridge.score(contract, tricks=tricks, **terms).total == total


def test_every_duplicate_result(outside_data):
    with open(outside_data / "bridge" / "duplicate_scores.csv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 2940
    for row in rows:
        contract = row["level"] + row["strain"] + "X" * int(row["doubled"])
        terms = {"vulnerable": row["vulnerable"] == "1", "scoring": "duplicate"}
        assert bridge.score(contract, int(row["tricks"]), **terms).total == int(row["score"]), row


@given(st.sampled_from(BIDS), st.integers(0, 2), st.integers(0, 12), st.booleans())
def test_chicago_is_duplicate_without_the_fifty_and_a_trick_always_helps(bid, doubles, tricks, vul):
    contract = bid + "X" * doubles
    chicago = bridge.score(contract, tricks, vulnerable=vul)
    duplicate = bridge.score(contract, tricks, vulnerable=vul, scoring="duplicate")
    assert duplicate.total - chicago.total == 50 * (chicago.total > 0 and not chicago.game)
    assert bridge.score(contract, tricks + 1, vulnerable=vul).total > chicago.total


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"tricks": 14}, "from 0 to 13"),
        ({"part_score": 100}, "from 0 to 90"),
        ({"part_score": 45}, "come in tens"),
        ({"honours": 50}, "100 or 150"),
        ({"honours": 100}, "all four aces"),
        ({"vulnerable": "None"}, "vulnerable"),
        ({"scoring": "imps"}, "chicago, chicago-bonus, home-chicago, duplicate or rubber"),
    ],
)
def test_impossible_results_are_refused(terms, why):
    with pytest.raises(BadInput, match=why):
        bridge.score("3NT", **{"tricks": 9} | terms)


def test_a_chicago():
    match, seen = bridge.Match(first_dealer="W"), []
    for result in [("2H", "S", 9), None, ("2D", "E", 8), ("1NT", "N", 7), ("3C", "W", 9)]:
        seen.append((match.dealer, match.vulnerable, match.part_scores))
        match = match.record(*result) if result else match.pass_out()
    assert seen == [
        ("W", "None", (0, 0)),
        ("N", "NS", (60, 0)),
        ("N", "NS", (60, 0)),
        ("E", "EW", (60, 40)),
        ("S", "All", (0, 0)),
    ]
    assert (match.total("NS"), match.total("EW"), match.winner) == (90 + 340, 40 + 60, "NS")
    with pytest.raises(IllegalMove, match="over"):
        match.deal()


def test_a_tie_is_a_tie_and_the_last_deal_bonus_breaks_it():
    for scoring, winner in [("chicago", None), ("chicago-bonus", "EW")]:
        match = bridge.Match(scoring=scoring)
        for declarer in "NENE":
            match = match.record("1C", declarer, 7)
        assert (match.over, match.winner) == (True, winner)


def test_rubbers():
    one = bridge.Match(scoring="rubber").record("2H", "E", 8).record("4S", "N", 10)
    assert (one.vulnerable, one.part_scores, one.total("NS")) == ("NS", (0, 0), 120)
    assert one.record("3NT", "S", 9).total("NS") == 220 + 700
    assert one.record("3NT", "E", 9).record("3NT", "S", 9).total("NS") == 220 + 500
    stopped = one.record("1NT", "W", 7).stop()
    assert (stopped.total("NS"), stopped.total("EW")) == (120 + 300, 60 + 40 + 100)
    assert one.record("3NT", "E", 9).stop().bonuses == ()


def test_the_sixteen_boards():
    cycle = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert " ".join(board(number)[1] for number in range(1, 18)) == cycle
    assert "".join(board(number)[0] for number in range(1, 6)) == "NESWN"
    match = bridge.Match(scoring="duplicate").record("2H", "N", 8).pass_out()
    assert (match.dealer, match.vulnerable, match.part_scores) == ("S", "EW", (0, 0))
