import csv
import hashlib
import subprocess
import sys
from random import Random

import pytest

from oversix.engine import IllegalMove, bridge
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import read_call
from oversix.engine.coach import bridge as sayc
from oversix.engine.coach.bridge.call_advice import advise
from oversix.engine.seats import SEATS, Seat


def auction(calls):
    so_far = Auction(Seat.NORTH)
    for call in calls.split():
        so_far = so_far.after(call)
    return so_far


def view(hand, calls="", vulnerable="None"):
    seat = SEATS[len(calls.split()) % 4]
    deal = bridge.deal(1, hands={seat: hand}, vulnerable=vulnerable)
    for call in calls.split():
        deal = deal.apply(call)
    return deal.view(seat)


def test_valuing_a_hand():
    hand = "AKJ752.Q8643.4.K"
    assert (sayc.high_card_points(hand), sayc.length_points(hand)) == (13, 3)
    assert sayc.shape(hand) == (6, 5, 1, 1)
    assert not sayc.is_balanced(hand)
    assert sayc.is_balanced("AKJ75.Q86.43.K52")


@pytest.mark.parametrize(
    ("hand", "calls", "call"),
    [
        ("AQ4.KJ3.Q952.A83", "", "1NT"),
        ("AQ742.KJ853.K5.8", "", "1S"),
        ("AQ42.KJ53.K52.83", "", "1D"),
        ("AQ42.KJ5.K52.853", "", "1C"),
        ("AKQ42.AKJ.AK5.83", "", "2C"),
        ("83.KQJ852.952.73", "", "2H"),
        ("83.5.952.KQJ8752", "", "3C"),
        ("Q842.J53.K52.Q83", "", "pass"),
        ("KQ42.J5.A852.983", "1NT p", "2C"),
        ("42.J8653.852.983", "1NT p", "2D"),
        ("AQ4.KJ3.Q952.A83", "1NT p 2H p", "2S"),
        ("AQ43.KJ32.Q95.A8", "1NT p 2C p", "2H"),
        ("AQ4.KJ3.Q952.A83", "1NT p", "4NT"),
        ("K42.J53.Q852.Q83", "1S p", "2S"),
        ("KJ42.A53.KQ52.83", "1S p", "2NT"),
        ("KJ42.Q853.852.83", "1C p", "1H"),
        ("A2.KQ53.AKJ52.83", "1D p 1S p", "2H"),
        ("A2.KJ53.KQ52.983", "1D p 1S p", "1NT"),
        ("AQJ42.953.K52.83", "1D", "1S"),
        ("AQ42.KJ53.5.K983", "1D", "X"),
        ("842.8653.852.983", "1D X p", "1H"),
        ("42.KJ53.Q852.K83", "1C 1S", "X"),
        ("A42.KJ5.Q852.Q83", "1H p p", "1NT"),
        ("A842.K53.A52.J83", "1S p 3S p 4NT p", "5H"),
        ("KQJ952.KQ.KQJ.A8", "1S p 3S p 4NT p 5D p", "5S"),
        ("KQJ952.KQ.KQJ.A8", "1S p 3S p 4NT p 5H p", "6S"),
        ("A7.KT942.J2.AT85", "1S p", "2H"),
        ("K84.Q93.AJ72.J95", "p p 1C p", "2NT"),
        ("84.J853.AQJ4.953", "1C p", "1D"),
        ("KQ842.J53.K52.Q8", "p p p", "1S"),
        ("8.KJ853.AQ852.83", "p p p", "pass"),
        ("AKQJ85.AK4.K52.8", "", "2C"),
        ("AQ84.K5.AJ3.KJ52", "1C p 1H p", "2NT"),
        ("AKJ952.A832.9.92", "1S p 2C p", "2H"),
        ("AKJ952.A832.9.92", "1S p 1NT p", "2H"),
        ("AJT75.KT92.KQ65.", "1S p 2D p", "2H"),
        ("AK975.KT92.KQ65.", "1S p 1NT p", "2H"),
        ("AQJ963.K3.J2.K85", "1S p 2C p", "2S"),
        ("AKJ85.843.A5.J82", "1S p 2D p", "2S"),
        ("AK5.J7.K2.KJ9543", "1C p 1H p", "2C"),
        ("K5.82.AKQJ85.AQ4", "1D p 1H p", "3NT"),
        ("J8.K8.A942.A9642", "1C p 1H p", "1NT"),
        ("KQ4.8.AJ852.Q853", "1D p 1S p", "2S"),
        ("KQ84.QJ2.AQ9.AJ5", "1C p 3C p", "3NT"),
        ("84.AK6.AK763.KQT", "1D p 1H p 2NT p 3D p", "3H"),
        ("J652.A73.A95.AT9", "1H p 1S p 3S p", "4S"),
        ("K97.82.A87.AQJ64", "1S p 2C p 2H p", "3S"),
        ("Q7.852.J87.AKJ64", "1S p 2C p 2H p", "2S"),
        ("AT76.KT.Q852.862", "1H p 1S p 2C p", "2H"),
        ("QT.K42.QT987.T74", "1S p 1NT p 2H p", "2S"),
        ("K84.A952.J52.853", "1S p 2S p 3C p", "3S"),
        ("KQ7.KQ93.Q52.AT9", "1NT p 2NT p", "3NT"),
        ("K8.KQ93.Q52.AJ92", "1NT p 2H X", "pass"),
        ("Q9752.84.J63.853", "1NT p 2H X p p", "2S"),
        ("98762.K5.985.K97", "1NT p 2H p 3S p", "4S"),
        ("AQJ85.K4.KQ3.J72", "1NT p 2H p 2S p", "4NT"),
        ("AQ85.K42.KQ3.Q72", "1NT p 2C p 2H p", "4NT"),
        ("AQJ854.K4.KQ3.A2", "1NT p 2H p 2S p", "4C"),
        ("K73.AQ5.AJ52.K83", "1NT p 2H p 2S p 4NT p", "6S"),
        ("Q4.AQ95.AJ74.K87", "1NT p 2H p 2S p 3D p", "3NT"),
        ("K73.AQ52.AJ5.Q53", "1NT p 2H p 2S p 3H p", "4H"),
        ("K2.84.AQJ852.KJ3", "1NT p", "2C"),
        ("2.AKQJ43.KQ4.AK2", "2C p 2D p 2H p 2NT p", "4H"),
        ("AKJ85.AKQ4.A2.K3", "2C p 2D p 2S p 2NT p", "3H"),
        ("K5.8.AQJ852.K953", "1D p 2NT p", "3C"),
        ("43.KQ.Q76532.AT2", "1D p 1S 2H", "pass"),
        ("T8.QT2.AQT7.KJ96", "1D p 1H 1S", "pass"),
        ("AQ5.J2.AK85.AJ74", "1D p 1S 2H", "3H"),
        ("KJ98.7.A987.KQ65", "1D p 1S p 2H p", "3D"),
        ("KJ84.Q53.A852.83", "1NT 2C", "X"),
        ("AQ4.KJ3.Q952.A83", "1NT 2C X p", "2D"),
    ],
)
def test_textbook_calls(hand, calls, call):
    assert sayc.choose_call(view(hand, calls)) == call


def test_meanings():
    opening = sayc.meaning(auction(""), "1♥")
    assert opening.text == "12 to 21 points and at least five hearts"
    assert (opening.name, opening.forcing) == ("", False)
    stayman = sayc.meaning(auction("1NT p"), "2C")
    assert (stayman.name, stayman.forcing, stayman.low) == ("Stayman", True, 8)
    assert sayc.meaning(auction("1S p 3S p"), "4NT").name == "Blackwood"
    assert sayc.meaning(auction("1NT p"), "4NT").name == "Quantitative raise"
    assert not sayc.meaning(auction("p p 1H p"), "1S").forcing
    with pytest.raises(IllegalMove, match="does not outrank"):
        sayc.meaning(auction("1NT"), "1C")


@pytest.mark.parametrize(
    ("calls", "call"), [("1S p 2C p", "2H"), ("1S p 2C p", "2S"), ("2C p 2D p 2H p", "2NT")]
)
def test_calls_that_may_not_be_passed(calls, call):
    assert sayc.meaning(auction(calls), call).forcing


def test_a_passed_hand_promises_no_second_bid():
    assert not sayc.meaning(auction("p p 1S p 2C p"), "2H").forcing


def test_what_a_seat_has_shown():
    calls = auction("1H p 1S p 2H p")
    assert sayc.shown(calls, "N").text == "12 to 15 points and at least six hearts"
    assert sayc.shown(calls, "S").text == "6 or more points and at least four spades"
    assert sayc.shown(auction("1H"), "W").text == "nothing yet"
    assert sayc.shown(auction("1NT p 2D p 2H p"), "S")["D"] == 0


@pytest.mark.parametrize("wildness", [0, 0.35])
def test_any_auction_gets_a_legal_call_and_forcing_bids_are_kept_open(wildness):
    chance = Random(7)
    for seed in range(70):
        deal = bridge.deal(seed, dealer=SEATS[seed % 4], vulnerable=("None", "All")[seed % 2])
        while deal.auction.turn:
            seen, said = deal.view(deal.auction.turn), sayc.explain(deal.auction)
            call = sayc.choose_call(seen)
            if len(said) > 1 and said[-2].forcing and said[-1].call == "pass":
                assert call != "pass", deal
            if chance.random() < wildness:
                call = chance.choice(seen.legal_moves()[: chance.choice((5, 9, 38))])
                assert advise(seen, [call]).option(call).reason.endswith(".")
            deal = deal.apply(call)
        assert wildness or len(deal.auction.calls) < 25


def test_advice_says_what_a_wrong_call_promises():
    advice = advise(view("AQ42.KJ5.K52.853"), ["7NT"])
    assert (advice[0].move, advice[0].verdict) == ("1C", "best")
    wrong = advice.option("1NT")
    assert wrong.verdict == "mistake"
    assert wrong.reason == "1NT promises 15 to 17 points and a balanced hand; you have 13."
    assert advice.option("pass").verdict == "mistake"
    assert advice[-1].move == "7NT"
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)


def test_advice_accepts_a_matter_of_style():
    advice = advise(view("AQ742.KJ3.K5.K83"))
    assert [(each.move, each.verdict) for each in advice[:2]] == [("1NT", "best"), ("1S", "fine")]


def test_advice_on_passing_a_forcing_bid():
    reason = advise(view("A2.KJ53.KQ52.983", "1D p 1S p")).option("pass").reason
    assert reason == "Partner's 1♠ is forcing, so you may not pass."


def test_calls_need_neither_numba_nor_numpy():
    script = (
        "import sys; from oversix.engine import bridge, coach\n"
        "view = bridge.deal(1).view('N')\n"
        "coach.advise(view); coach.player('expert').choose(view)\n"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_agreement_with_published_calls(outside_data):
    with (outside_data / "bridge" / "sayc_calls.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    held_out = [r for r in rows if hashlib.sha256(",".join(r.values()).encode()).digest()[0] % 2]
    matches = [
        sayc.choose_call(view(row["hand"], row["auction"], row["vulnerable"]))
        == read_call(row["expected_call"])
        for row in held_out
    ]
    assert sum(matches) / len(matches) > 0.65
