import csv
import hashlib
import subprocess
import sys
from collections import Counter
from itertools import count, islice
from random import Random

import pytest
from support.bidding import auction, view

from oversix.engine import IllegalMove, bridge
from oversix.engine.bridge.calls import PASS, read_call
from oversix.engine.bridge.system import PRESETS
from oversix.engine.coach import bridge as sayc
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.marks.advice import advise
from oversix.engine.coach.bridge.spot import TOO_STRONG
from oversix.engine.coach.bridge.valuation import Valued
from oversix.engine.seats import SEATS, Side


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
        ("KQ84.K73.A962.85", "1S p 3S p 4C p", "4D"),
        ("KQ84.K73.J962.85", "1S p 3S p 4C p", "4S"),
        ("AJ9752.AQ4.83.AK", "1S p 3S p", "4S"),
        ("AKJ752.AKJ.83.AQ", "1S p 3S p", "4C"),
        ("84.9752.J8642.73", "2C p 2D p 2S p", "3C"),
        ("84.9752.J8642.73", "2C p 2D p 2S p 3C p 3H p", "4H"),
        ("KQ84.K73.J962.85", "1S p 3S p 4NT 5D", "X"),
        ("KQ84.A73.J962.85", "1S p 3S p 4NT 5D", "pass"),
        ("KQ84.K73.J962.85", "1S p 3S p 5NT p", "7S"),
        ("K984.K73.QJ92.Q5", "1S p 3S p 5S p", "pass"),
        ("AKJ85.AQJ74.K5.8", "1C 2C p 2S p", "4S"),
        ("K84.Q73.K962.853", "1NT p", "pass"),
        ("Q.AK9854.T542.96", "1D 1S", "2H"),
        ("KQJ8765.84.T2.QJ", "1D 2C", "2S"),
        ("85.KQJ83.9532.73", "1C 1S X p 2C p", "2H"),
        ("8.AK764.QJT84.A8", "1H 2D X p", "pass"),
        ("AQ2.7.AKQJT7.KQ3", "1D 2C X p", "3C"),
        ("Q943.A763.T4.AK5", "1C p 1H 2D p p", "2S"),
        ("AQ43.J943.AQ2.54", "1D p p X p", "2S"),
        ("AQ83.KJ52.5.K973", "1D X p 1S p", "pass"),
        ("AQ83.KJ52.5.K973", "1D X p 2NT p", "3NT"),
        ("AKQ95.Q.K4.AK754", "1C", "1S"),
        ("AKQ82.AT742.K4.7", "1D 1S p 1NT p", "3H"),
        ("52.Q73.842.AKQ74", "1NT p 2C", "X"),
        ("K83.AQ52.K85.Q73", "1S 2D 3D p 3S p", "4S"),
        ("AKJ954.A6.8.6543", "1S p 2C p", "2S"),
        ("AKT7543.86.K43.2", "1S p 2H p 2S p 2NT p", "3S"),
        ("J93.KT9.J5.AKQ42", "1C p 1H p 1NT p 2NT p", "3H"),
        ("AQJ983.A52.K5.73", "1D p 1S p 2C p 2H p 2NT p", "3S"),
        ("Q.Q8765.7.KT8763", "1S p 1NT p 2D p", "3C"),
        ("KJ532.A4.KQ93.Q4", "1S p 1NT p 2D p 3C p", "pass"),
        ("AKJ852.KQJ5..K73", "1S p 3S p", "4D"),
        ("A9.Q9.K53.AJ9754", "1S p 2C p 3H p", "6NT"),
        ("AQ5.K84.KJ73.K92", "1NT p 3H p", "4H"),
        ("AQ5.K84.KJ73.K92", "1NT p 5NT p", "6NT"),
        ("AQJ2.JT3.AKT.JT3", "1NT p 2H p 2S p 5NT p", "6S"),
        ("AKJ.AQ42.KQ5.AK2", "2C p 2D p 3NT p 4C p", "4H"),
        ("KQJ985.Q4.973.92", "2S p 3H p", "4H"),
        ("A3.AK52.A985.973", "3S p", "4S"),
        ("KQ852.K.AK63.A62", "1C 2H 2S 3H p p", "X"),
        ("KJ842.KJ.AJT.843", "1C p 1S p 2C p", "2D"),
        ("QT7.Q3.74.AKQT75", "1C p 1S p 2C p 2D p", "2S"),
        ("KJ842.KJ.AJT.843", "1C p 1S p 2C p 2D p 2S p", "4S"),
        ("J9752.KT9654..K6", "1C 1D p", "1H"),
        (".AKQJ864.QT87.K9", "1H 2S p 4S", "5H"),
        ("96543.5.J74.AT94", "2C p 2D p 2S p", "3S"),
        ("AK3.A.A765.AKQ32", "2C 2H p p", "3C"),
        ("AK954.JT.Q3.T986", "1D X XX 1H p p", "1S"),
        ("QT75.62.AK2.Q754", "1D p 1S 2H p p", "X"),
        ("A3.A74.T98543.A2", "1D p 1S 2H p p X p", "3D"),
        (".975.AT864.AKJ97", "2H 2S p", "3D"),
        ("Q.T2.AQJ654.Q963", "2S 3C 4S", "5C"),
        ("A.AKQJ9532.982.6", "1H 1S 2C 4S", "5H"),
        ("AJ87.AJT5.AKQ9.J", "1D 2H p p X p 3C p", "3NT"),
        ("AJ98732.K.QT.T73", "p p 1S p 3S p", "4S"),
        ("8.Q76.75.QJT8763", "1S p 1NT p 2NT p", "3C"),
        ("KQ3.KQ75432.T5.T", "2C p 2H p 3C p", "3H"),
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
    for seed in range(40):
        deal = bridge.deal(seed, dealer=SEATS[seed % 4], vulnerable=("None", "All")[seed % 2])
        while deal.auction.turn:
            seen, said = deal.view(deal.auction.turn), sayc.explain(deal.auction)
            call = sayc.choose_call(seen)
            for rule in bidder.rules(deal.auction):
                assert not rule.prefer or rule.prefer(bidder.valued(seen)) in (True, False)
            if len(said) > 1 and said[-2].forcing and said[-1].call == "pass":
                assert call != "pass", deal
            if chance.random() < wildness:
                call = chance.choice(seen.legal_moves()[: chance.choice((5, 9, 38))])
                if seed < 12:
                    assert advise(seen, [call], effort=0.01).option(call).reason.endswith(".")
            deal = deal.apply(call)
        assert wildness or len(deal.auction.calls) < 25


@pytest.mark.parametrize("calls", ["1NT p 2D p 2NT p", "2C 3D 3NT 4H X p p 6C X 6S"])
def test_every_rule_can_be_tried_after_odd_calls(calls):
    hand = Valued("AJ4.KQ952.A83.K7")
    assert all(rule.fits(hand) in (True, False) for rule in bidder.rules(auction(calls)))


def test_an_odd_call_does_not_wipe_what_is_known():
    slip = view("A64.AT865.KQ7.J9", "1NT p 2D p 2S p")
    assert sayc.choose_call(slip) in ("3H", "3NT")
    chance = Random(3)
    for seed in range(40):
        deal = bridge.deal(seed)
        while seat := deal.auction.turn:
            seen, before = deal.view(seat), sayc.shown(deal.auction, seat)
            odd = chance.choice(seen.legal_moves()[:12])
            deal = deal.apply(odd if chance.random() < 0.3 else sayc.choose_call(seen))
            after = sayc.shown(deal.auction, seat)
            assert before.low <= after.low <= after.high <= before.high, deal
            if sayc.explain(deal.auction)[-1].name != TOO_STRONG:
                assert all(after[suit] >= before[suit] for suit in "SHDC"), deal


def test_a_double_followed_by_a_new_suit_promises_no_support():
    assert sayc.shown(auction("1C X p 1S p"), "E")["S"] == 3
    assert sayc.shown(auction("1C X p 1S p 2D"), "E").fewest == (0, 0, 5, 0)


@pytest.mark.parametrize("system", PRESETS.values(), ids=str)
def test_no_double_hides_a_long_major_or_is_for_penalties_without_a_trump(system):
    doubles = Counter()
    for seed in range(120):
        deal = bridge.deal(seed, system=system)
        hands, calls = {seat: Valued(deal.hand(seat)) for seat in SEATS}, deal.auction
        while seat := calls.turn:
            hand, at = hands[seat], bidder.spot(calls)
            rule = bidder.pick(bidder.rules(calls), hand)
            doubles[rule.name] += 1
            if rule.name == "Negative double":
                assert hand.longest(s for s in "SH" if s in at.unbid) < 6, (seed, str(calls))
            if rule.name == "Penalty double" and at.standing.trump and at.their_suits:
                assert hand[at.standing.strain], (seed, str(calls))
            calls = calls.after(rule.call)
    assert doubles["Negative double"]
    assert doubles["Penalty double"]


EVERYTHING = bridge.System(**dict.fromkeys(list(bridge.System.described())[1:], True))
NOTHING = bridge.System(no_trump="12-14", **dict.fromkeys(list(EVERYTHING.described())[1:], False))


@pytest.mark.parametrize("system", [bridge.System(), EVERYTHING, NOTHING], ids=str)
def test_an_uncontested_auction_means_something_to_its_end(system):
    strong = (deal for seed in count() if points_of(deal := bridge.deal(seed, system=system)) > 23)
    for deal in islice(strong, 60):
        auction = deal.auction
        while seat := auction.turn:
            call = PASS
            if seat.side is Side.NS:
                hand = Valued(deal.hand(seat))
                rule = bidder.pick(bidder.rules(auction), hand)
                call = rule.call
                assert rule.miss(hand) <= 1, (deal, str(auction))
                assert sayc.meaning(auction, call).text != "nothing more to say", str(auction)
            auction = auction.after(call)
        if auction.contract and (trump := auction.contract.bid.trump):
            trumps = sum(len(deal.hand(seat).of(trump)) for seat in "NS")
            assert trumps >= 6 or auction.contract.bid.level == 1, (deal, str(auction))


def points_of(deal):
    return sum(sayc.high_card_points(deal.hand(seat)) for seat in "NS")


def test_an_opening_needs_neither_numba_nor_numpy():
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
    assert sum(matches) / len(matches) > 0.72
