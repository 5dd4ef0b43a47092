import pytest
from support.bidding import view

from oversix.engine import bridge, coach
from oversix.engine.coach.bridge import choose_call, meaning
from oversix.engine.serialise import pack, unpack

STRONG = "Q4.AKJ85.KQ6.A93"


@pytest.mark.parametrize(
    ("hand", "calls", "carried", "call"),
    [
        (STRONG, "1H p 2H p", 0, "4H"),
        (STRONG, "1H p 2H p", 30, "3H"),
        (STRONG, "1H p 2H p", 60, "pass"),
        (STRONG, "p 1H p 2H p", 60, "pass"),
        (STRONG, "1H p 2H 2S", 60, "3H"),
        ("K84.QJ93.A852.86", "1H p", 60, "2H"),
        ("K84.QJ9.A852.J86", "1NT p", 30, "2NT"),
        ("K84.QJ9.A852.J86", "1NT p", 60, "pass"),
        ("AQ4.KQ9.AK52.J86", "1NT p", 60, "6NT"),
        ("AQ4.KJ3.Q952.A83", "1NT p 2H p", 60, "2S"),
        ("KQJ842.J9.A52.86", "1NT p 2H p 2S p", 40, "pass"),
    ],
)
def test_nobody_bids_past_game_at_the_score(hand, calls, carried, call):
    assert choose_call(view(hand, calls, carried=carried)) == call


@pytest.mark.parametrize("scoring", ["chicago", "rubber"])
def test_the_marks_and_meanings_follow_the_score(scoring):
    seen = view(STRONG, "1H p 2H p", carried=60, scoring=scoring)
    advice = coach.advise(seen, also=["4H"])
    assert advice[0].move == "pass"
    assert "2♥ is game already, with 60 on" in advice[0].reason
    assert advice.option("4H").verdict in ("doubtful", "mistake")
    assert "risks it for nothing" in advice.option("4H").reason
    raised = meaning(view(STRONG, "1S p", carried=60, scoring=scoring).auction, "2S")
    assert (raised.low, raised.high) == (6, 12)


def test_only_our_own_part_score_counts_and_never_at_duplicate():
    assert choose_call(view(STRONG, "1H p 2H p", carried=60, scoring="duplicate")) == "4H"
    deal = bridge.deal(1, hands={"N": STRONG}, part_scores=(0, 60)).after(["1H", "p", "2H", "p"])
    assert choose_call(deal.view("N")) == "4H"
    assert unpack(pack(deal)) == deal
