"""The rule that the lessons teach, clause by clause."""

from random import Random

import pytest

from oversix.engine import coach, whist
from oversix.engine.whist.bidding_rule import counted_hand, taught_call

BY_COUNT = {
    4: "♠KQ85 ♥K96 ♦Q94 ♣J3",
    5: "♠KQ985 ♥K96 ♦Q9 ♣J3",
    6: "♠KQJ985 ♥K9 ♦Q9 ♣J3",
    8: "BJ ♠KQJ985 ♥K9 ♦Q9 ♣J",
    9: "BJ ♠KQJ9875 ♥K9 ♦Q ♣J",
}


def south(hand, calls="", standing=(0, 0), **house):
    calls = calls.split()
    terms = {"dealer": "ENWS"[len(calls)], "standing": standing, "rules": whist.Rules(**house)}
    return whist.deal(1, hands={"S": hand}, **terms).after(calls).view("S")


@pytest.mark.parametrize(
    ("calls", "by_count"),
    [
        ("", "3U 4U 5U 5U 5U"),
        ("pass", "3U 4U 4U 4U 4U"),
        ("4D", "pass pass pass pass 5U"),
        ("pass pass", "4U 4U 5U 5U 5U"),
        ("pass 4D", "pass pass 5U 5U 5U"),
        ("3U pass", "4U 5U 5U 5U 5U"),  # partner's direction counts one
        ("4NT pass", "pass pass pass pass 5U"),
        ("5NT pass", "pass pass pass pass pass"),
        ("pass pass pass", "3U 3U 3U 3U 3U"),
        ("pass pass 4D", "4U 4U 4U 4U 4U"),
        ("pass pass 5D", "pass pass pass pass 5U"),
        ("pass pass 5NT", "5U 5U 5U 5U 5U"),
        ("pass 4NT pass", "pass pass pass pass 4U"),
        ("pass 3NT pass", "pass pass pass pass 3U"),
        ("pass pass 6D", "pass pass pass pass pass"),
    ],
)
def test_from_count_to_call(calls, by_count):
    assert [counted_hand(south(hand))[1] for hand in BY_COUNT.values()] == list(BY_COUNT)
    assert [taught_call(south(hand, calls)) for hand in BY_COUNT.values()] == by_count.split()


def test_a_close_hand_goes_partners_way():
    hand = "♠A9876 ♥98 ♦876 ♣87"
    assert [taught_call(south(hand, f"3{way} pass")) for way in "UD"] == ["5U", "5D"]


def test_no_trump_takes_four_sure_books_and_no_joker():
    calls = [taught_call(south(f"♠AK94 ♥A97 ♦{rest}")) for rest in ("A5 ♣J63", "K5 ♣J63")]
    assert calls == ["5NT", "5U"]
    assert taught_call(south("LJ ♠AK94 ♥A97 ♦A5 ♣J6")) == "5U"


def test_it_does_not_risk_the_game_on_a_poor_hand():
    calls = [taught_call(south(BY_COUNT[n], "pass pass 4D", (-4, 0))) for n in (6, 8)]
    assert calls == ["pass", "4U"]
    assert taught_call(south(BY_COUNT[4], "pass pass pass", (-4, 0))) == "3U"


def test_it_bends_to_the_house_rules():
    assert taught_call(south(BY_COUNT[4], lowest_bid=4)) == "pass"
    assert taught_call(south(BY_COUNT[8], "pass pass 4D", dealer_needs="higher bid")) == "pass"
    assert taught_call(south(BY_COUNT[9], "pass pass 4D", extra_books_score=False)) == "5U"


def test_it_is_legal_under_any_rules_and_is_the_beginners_call():
    random = Random(1)
    for seed in range(60):
        house = {name: random.choice([*r.choices]) for name, r in whist.Rules.described().items()}
        deal = whist.deal(seed, rules=whist.Rules(**house))
        while not deal.bid:
            view = deal.view(deal.actor)
            assert coach.player("beginner").choose(view) == taught_call(view) in view.legal_moves()
            deal = deal.apply(random.choice(view.legal_moves()[:6]))
