"""Dealing the hands that a file leaves out."""

from dataclasses import replace

import pytest

from oversix.engine import BadInput, bridge, coach
from oversix.engine.bridge.files import Board, read
from oversix.engine.cards import Suit
from oversix.engine.coach.bridge import high_card_points

TWO_HANDS = '[Dealer "W"][Deal "N:Q92.K73.A85.K642 - K854.A62.Q4.A853 -"]'


def board_of(text):
    return read(TWO_HANDS + text).boards[0]


@pytest.mark.parametrize("seed", range(4))
def test_the_hands_fit_the_calls_and_the_cards_shown(seed):
    board = board_of('[Auction "W"] 3D P P P {[showcards E:SA,SK W:H4]} [Play "N"] C2 CQ')
    deal = board.deal(seed=seed)
    assert deal == board.deal(seed=seed) != board.deal(seed=seed + 1)
    assert (deal.dealt[0], deal.dealt[2]) == (board.hands[0], board.hands[2])
    assert len(deal.hand("W").of(Suit.DIAMONDS)) >= 7
    assert high_card_points(deal.hand("W")) <= 10
    assert {"QC", "AS"} <= set(deal.hand("E"))
    assert "4H" in deal.hand("W")


@pytest.mark.parametrize(("seed", "kept", "moves"), [(1, "NS", 99), (2, "E", 40), (3, "", 48)])
def test_a_played_deal_can_be_replayed_with_hands_taken_away(seed, kept, moves):
    player = coach.player("beginner")
    deal = bridge.deal(seed).play_on(player.choose, lambda now: len(now.moves) == moves)
    whole = Board.of(deal)
    assert whole.deal(seed=5) == whole.deal()
    hands = tuple(hand if s in kept else None for s, hand in zip("NESW", whole.hands, strict=True))
    assert len(whole.cards) > 20
    assert replace(whole, hands=hands).deal(seed=1).after(whole.moves).moves == deal.moves


def test_without_a_seed_or_with_an_impossible_play_the_board_is_named():
    with pytest.raises(BadInput, match=r"Board 1 .* East and West\. Give a seed"):
        board_of("").deal()
    both_show_out = board_of('[Auction "W"] 3D P P P [Play "N"] C2 H4 CA H5')
    with pytest.raises(BadInput, match=r"Board 1 .* revoke"):
        both_show_out.deal(seed=1)


def test_every_lesson_board_can_be_played(outside_data):
    for file in (outside_data / "bridge" / "lessons").iterdir():
        for board in read(file.read_bytes()):
            assert board.deal(seed=1).after(board.moves).declarer == board.declarer
            assert board.commentary
