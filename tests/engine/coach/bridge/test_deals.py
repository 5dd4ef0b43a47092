from support.bidding import view

from oversix.engine.cards import PACK, Suit
from oversix.engine.coach.bridge import high_card_points, is_balanced
from oversix.engine.coach.bridge.marks.deals import deals_to_fit


def dealt(hand, calls, seed=1):
    seen = view(hand, calls)
    return deals_to_fit(seen.auction, {seen.seat: seen.hand}, seen.vulnerable, 10, seed)


def test_the_hidden_hands_are_ones_that_would_have_made_the_calls():
    deals = dealt("KQ84.J3.A962.853", "1NT p 2C p 2H p")
    assert len({hands["N"] for hands in deals}) == 10
    for hands in deals:
        assert sorted(card for hand in hands.values() for card in hand) == sorted(PACK)
        assert is_balanced(hands["N"])
        assert 15 <= high_card_points(hands["N"]) <= 17
        assert len(hands["N"].of(Suit.HEARTS)) >= 4


def test_calls_that_no_deal_fits_still_get_the_nearest():
    assert len(dealt("AKQ4.AKQ.AKQ2.85", "2NT p")) == 10


def test_the_seed_decides():
    position = "KQ84.J3.A962.853", "1S p"
    assert dealt(*position) == dealt(*position) != dealt(*position, seed=2)
