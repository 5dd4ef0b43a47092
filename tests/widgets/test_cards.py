from random import Random

import pytest

from oversix.engine import bridge, whist
from oversix.engine.cards import Suit
from oversix.engine.notation import read_hand
from oversix.engine.ranking import Ranking
from oversix.widgets.felt.cards import PHONE_ROW, rows_of_whole_suits


def rows(cards, trump=None):
    hand = Ranking(trump).sort(cards)
    return [
        hand[row.start : row.stop] for row in rows_of_whole_suits(hand, Ranking(trump), PHONE_ROW)
    ]


@pytest.mark.parametrize("game", [bridge, whist])
def test_no_suit_is_split_and_no_card_lost(game):
    for seed in range(200):
        hand = game.deal(seed=seed).hand("S")
        laid = rows(hand, Random(seed).choice([None, *Suit]))
        assert sorted(card for row in laid for card in row) == sorted(hand)
        assert len(laid) <= 3
        assert all(sum(any(c.suit is suit for c in row) for row in laid) <= 1 for suit in Suit)
        assert all(len(row) <= PHONE_ROW or len({c.suit for c in row}) == 1 for row in laid)


def test_a_long_suit_keeps_one_row_and_only_its_jokers_may_leave_it():
    assert [len(row) for row in rows(read_hand("♠AKQJT9876 ♥A2 ♦3 ♣4"))] == [9, 4]
    assert [len(row) for row in rows(read_hand("BJ LJ ♠AKQ984 ♥AK7 ♦9"), Suit.SPADES)] == [2, 6, 4]
