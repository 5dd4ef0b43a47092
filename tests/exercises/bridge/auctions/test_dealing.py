from random import Random

import pytest

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.coach.bridge import choose_call
from oversix.engine.coach.bridge.call_maxims import taught_by
from oversix.exercises.bridge.auctions.dealing import bid_on, worth_bidding
from oversix.exercises.session.my_rules import MyRules

USUAL = MyRules.standard("bridge")


def auctions(count, competing):
    deals = (worth_bidding(Random(seed), USUAL, competing=competing) for seed in range(count))
    return [(deal, bid_on(deal, competing=True, for_you=True).auction) for deal in deals]


@pytest.mark.parametrize("competing", [False, True])
def test_the_learner_has_something_to_say_and_silent_opponents_have_nothing(competing):
    for deal, auction in auctions(6, competing):
        spoke = {seat for seat, call in auction.record if call != PASS}
        assert (deal.actor, "S" in spoke, bool(spoke & {"E", "W"})) == ("S", True, competing)


def test_there_are_part_scores_games_and_slams():
    contracts = [auction.contract for _, auction in auctions(24, False)]
    games = [each for each in contracts if bridge.score(each, each.tricks_needed).game]
    slams = [each for each in games if each.bid.level >= 6]
    assert 0 < len(slams) < len(games) / 2
    assert len(contracts) / 3 < len(games) < len(contracts)


def test_a_seed_gives_one_deal_under_the_learners_rules():
    mine = USUAL.with_choices({"vulnerable_side": "non-dealer", "no_trump": "12-14"})
    deals = [worth_bidding(Random(seed), mine, competing=False) for seed in (*range(8), 0)]
    assert deals[0] == deals[-1] != deals[1]
    assert {deal.system.no_trump for deal in deals} == {"12-14"}
    one_side = [deal for deal in deals if deal.vulnerable in (Vulnerable.NS, Vulnerable.EW)]
    assert one_side
    assert not any(deal.vulnerable.includes(deal.dealer.side) for deal in one_side)


@pytest.mark.parametrize(("lesson", "competing"), [(7, False), (7, True), (12, False)])
def test_every_bid_that_is_needed_has_been_taught(lesson, competing):
    for seed in range(3):
        deal = worth_bidding(Random(seed), USUAL, competing=competing, lesson=lesson)
        while not deal.auction.over:
            call = choose_call(view := deal.view("S"))
            assert call == PASS or any(call in each for each in taught_by(lesson, view).values())
            deal = bid_on(deal.apply(call), competing=competing)
