"""A hint must not lead to an answer that is then marked wrong."""

import pytest

from oversix.engine.coach import tips
from oversix.exercises import bridge, whist

CHEAPLY = "the least that will do it"
DEFENDER = {"S": "LJ ♠Q4 ♥K63 ♣J98752"}
DECLARER = {"S": "♠873 ♥AKQJ96 ♦A6 ♣A5", "N": "♠6 ♥108 ♦97542 ♣K8432"}


def hint(deal):
    return tips.idea(deal.view(deal.actor))


@pytest.mark.parametrize(
    ("by", "played", "says"),
    [
        ("E", "♥4", "Partner plays last"),
        ("N", "♥8 ♥2", "last chance"),
        ("W", "♥4 ♥2 ♥8", CHEAPLY),
        ("E", "♦A", CHEAPLY),
    ],
)
def test_only_the_last_hand_and_a_cut_are_told_to_win_cheaply(by, played, says):
    assert says in hint(whist.bought("5U", "spades", DEFENDER, by=by, played=played))


def test_an_opening_lead_is_not_pointed_at_an_ace():
    deal = bridge.contract("3NT", {"S": "♠KQJ94 ♥A7 ♦852 ♣763"}, by="E")
    assert "Choose the suit first" in hint(deal)


def test_a_declarer_is_not_hurried_into_drawing_trumps():
    assert "work to do first" in hint(bridge.contract("4H", DECLARER, played="♦K ♦2 ♦3 ♦A"))


def test_a_hold_up_is_not_told_to_win():
    hands = {"S": "♠A74 ♥A65 ♦Q104 ♣AK63", "N": "♠85 ♥K42 ♦KJ983 ♣752"}
    assert "best time" in hint(bridge.contract("3NT", hands, played="♠K ♠5 ♠2"))


def test_two_losing_trumps_are_not_told_to_pull():
    played = "BJ ♠2 ♠3 ♠6 ♠A LJ ♠7 ♠9 ♣K ♣8 ♣9 ♠4 ♠K ♠10 ♦8 ♣10"
    deal = whist.bought("4U", "spades", {"S": "BJ ♠AK854 ♥AKQJ ♦A7"}, played=played)
    assert "the best one" in hint(deal)


def test_answering_a_double_needs_no_good_suit():
    assert "partner's double" in hint(bridge.to_call("♠9742 ♥853 ♦J64 ♣732", after="1D X pass"))


def test_a_slam_auction_is_not_asked_about_game():
    deal = bridge.to_call("♠AJ4 ♥KQ7 ♦AQ1062 ♣J5", after="1NT pass 4NT pass")
    assert "game" not in hint(deal)


@pytest.mark.parametrize(
    ("hand", "after", "says"),
    [
        ("♠AKQJ74 ♥A5 ♦K83 ♣A", "pass pass 4U", "with no trump"),
        ("♥2346789 ♠J9 ♦85 ♣4", "pass pass 5U", "any defence"),
    ],
)
def test_the_count_is_not_given_as_the_whole_rule(hand, after, says):
    assert says in hint(whist.to_bid(hand, after))


def test_sure_books_are_hinted_as_they_are_marked():
    hand = "LJ ♥AKJ5 ♣AKQ6 ♦AK ♠9"
    assert "four or more" in whist.SureBooks(hand, "H").idea
    assert whist.SureBooks(hand, None, "high").idea.startswith("Aces, then")
