from types import SimpleNamespace

import htpy as h
import pytest
from support.pressing import Shown

from oversix.app.tables.screens.scene import result_for
from oversix.engine import bridge, coach
from oversix.engine.seats import Seat
from oversix.exercises.playing.play_out import PlayOut

HANDS = {
    "S": "♠AKQJT9876 ♥32 ♦2 ♣2",
    "W": "♠2 ♥AKQJ ♦AKQJ ♣AKQJ",
    "N": "♠543 ♥654 ♦543 ♣6543",
    "E": "♥T987 ♦T9876 ♣T987",
}


@pytest.fixture(scope="module")
def one_down_with_honours():
    deal = bridge.deal(hands=HANDS, dealer="S").after(["4S", "pass", "pass", "pass"])
    deal = deal.play_on(coach.player("beginner").choose)
    assert (deal.tricks("NS"), deal.score().points("NS"), deal.score().points("EW")) == (9, 150, 50)
    return deal


def test_honours_do_not_turn_a_failed_contract_our_way_in_a_lesson(one_down_with_honours):
    assert "went their way" in Shown(PlayOut(one_down_with_honours)).text


@pytest.mark.parametrize(("seat", "whose"), [(Seat.SOUTH, "their"), (Seat.WEST, "your")])
def test_nor_at_the_table(one_down_with_honours, seat, whose):
    hand = SimpleNamespace(deal=one_down_with_honours, shown_to={"ann": seat})
    state = SimpleNamespace(turn=1, hands=[hand])
    assert f"went {whose} way" in str(h.div[result_for(state, "ann")])


def test_a_lessons_hand_that_is_lost_does_not_vouch_for_the_plan(one_down_with_honours):
    text = Shown(PlayOut(one_down_with_honours)).text
    assert "see if another plan works" in text
    assert "against the tips" not in text
