"""Marking a call at three tables, and the reason given."""

import re
from functools import cache

import pytest

from oversix.engine import BadInput, coach, whist
from oversix.engine.coach.advice import TABLES
from oversix.engine.coach.comparison import tenths
from oversix.engine.whist.bidding_rule import taught_call
from oversix.exercises.whist import to_bid


def advise(hand, after="", standing=(0, 0), **more):
    return coach.advise(to_bid(hand, after, standing=standing).view("S"), effort=0.2, **more)


@cache
def random_hands():
    """Eight in each seat."""
    club = coach.player("club").choose
    deals = (whist.deal(n).play_on(club, lambda d, n=n: len(d.moves) == n % 4) for n in range(32))
    return [coach.advise(deal.view(deal.actor), effort=0.12) for deal in deals]


def test_a_mark_follows_from_the_losses_and_nothing_else():
    for advice in random_hands():
        for option in advice:
            least = min(option.costs)
            mark = "fine" if least <= 0.5 else "doubtful" if least <= 1 else "mistake"
            assert option.verdict == (mark if option.cost else "best")
            assert option.costs[1] == pytest.approx(advice[0].points - option.points, abs=1e-6)


def test_the_taught_rule_holds_about_nine_times_in_ten():
    """The figure in lesson 4. The benchmark measures it on many more hands."""
    right = [not a.option(taught_call(a.view)).verdict.is_poor for a in random_hands()]
    assert sum(right) >= 0.85 * len(right)


def test_reasons_are_short_and_name_only_cards_that_are_held():
    for advice in random_hands():
        held = {card.label for card in advice.view.hand}
        for option in advice:
            holdings = re.findall(r"([♠♥♦♣])((?:(?:10|[2-9AKQJ])\b ?)+)", option.reason)
            assert {suit + rank for suit, ranks in holdings for rank in ranks.split()} <= held
            assert len(re.sub(r"[♠♥♦♣](?:(?:10|[2-9AKQJ])\b ?)+", "", option.reason).split()) <= 42
            if option.verdict.is_poor and advice[0].move != "pass":
                assert advice[0].label in option.reason


def test_the_table_changes_the_best_call_but_not_which_are_right():
    given = [advise("BJ ♠852 ♥109 ♦A864 ♣A7", "pass pass", table=table) for table in TABLES]
    assert [advice[0].move for advice in given] == ["4D", "5D", "5D"]
    assert len({frozenset(o.move for o in a if not o.verdict.is_poor) for a in given}) == 1
    five = given[0].option("5D")
    assert five.reason.startswith("5 Downtown is right at a ")
    assert five.reason.endswith(f"4 Downtown gains {tenths(five.cost)} points on it.")
    with pytest.raises(BadInput, match="careful, club or bold, not “wild”"):
        advise("BJ ♠852 ♥109 ♦A864 ♣A7", table="wild")


def test_a_sacrifice_is_named_with_its_chance():
    advice = advise("♠J97 ♥1086 ♦Q87 ♣J96", "pass pass 4U")
    assert re.match(r"4 \w+ is a sacrifice: .* makes about [45] times in 10", advice[0].reason)
    assert "is a sacrifice" in advice.option("pass").reason
    points = [option.points for option in advice]
    assert points == sorted(points, reverse=True)


def test_a_great_trump_suit_is_bid_as_one():
    advice = advise("BJ LJ ♥AKQ953 ♠A4 ♦7 ♣2")
    assert (advice[0].move[0], advice[0].trump) == ("5", "H")
    assert "neither joker can win" in advice.option("5NT").reason


def test_where_the_count_fails_the_reason_says_so():
    reason = advise("♠AK ♥A42 ♦A108 ♣6542", "5U pass pass").option("pass").reason
    assert reason.startswith("The count says pass, but ")
    assert "5 No Trump" in reason


def test_a_set_that_ends_the_game_is_not_held_against_only_one_of_two_bids():
    advice = advise("LJ ♠KJ10654 ♥6 ♦K3 ♣Q7", "pass 3NT", (-4, -6))
    assert advice[0].move == "4U"
    assert "Either set loses the game" in advice.option("6U").reason


@pytest.mark.parametrize(
    ("hand", "after", "call", "why"),
    [
        ("BJ LJ ♠AK ♥AK74 ♦85 ♣KJ", "pass 4NT pass", "5D", "gives up partner's double score"),
        ("LJ ♠74 ♥75 ♦942 ♣QJ32", "3U 4U pass", "5D", "partner's bid needs fewer books"),
        ("LJ ♠J ♥KQ9 ♦AJ76 ♣765", "3D 4D pass", "pass", "Partner can use your LJ ♦A"),
        ("LJ ♠A94 ♥A86 ♦J75 ♣103", "pass pass 5U", "pass", "Your LJ ♠A ♥A are good defence"),
        ("♠AJ5 ♥K643 ♦75 ♣AQ6", "4D", "5D", "eleven books is a lot to ask of four trumps"),
        ("♠J74 ♥75 ♦A108643 ♣4", "4D pass pass", "pass", "keeps them from scoring"),
    ],
)
def test_a_bid_and_a_pass_are_told_apart_by_more_than_their_chances(hand, after, call, why):
    assert why in advise(hand, after).option(call).reason


def test_a_later_lessons_advice_is_owned_up_to_when_it_loses():
    reason = advise("♠AKJ982 ♥43 ♦A1097", "4U pass 5NT").option("5D").reason
    assert reason.startswith("An exception to “never leave them in 5 No Trump”")
