import pytest

from oversix.engine import BadInput, bridge, whist
from oversix.engine.cards import Suit
from oversix.engine.coach import bridge as system
from oversix.exercises.to_order.search import deal_to_order, understood

points = system.high_card_points


def lengths(hand):
    return sorted(system.shape(hand), reverse=True)


def jokers(hand):
    return len(hand.of(None))


def sure(hand, way):
    longest = max(Suit, key=lambda suit: len(hand.of(suit)))
    return len(whist.sure_books(hand, longest, way))


@pytest.mark.parametrize(
    ("game", "wishes", "fits"),
    [
        ("whist", "six trumps, no joker", lambda h: (lengths(h)[0], jokers(h)) == (6, 0)),
        ("whist", "Both jokers!", lambda h: jokers(h) == 2),
        ("whist", "eight trumps and both jokers", lambda h: (lengths(h)[0], jokers(h)) == (6, 2)),
        ("whist", "void in clubs", lambda h: not h.of(Suit.CLUBS)),
        (
            "whist",
            "at least 4 sure books, downtown",
            lambda h: sure(h, "down") >= max(4, sure(h, "up")),
        ),
        ("whist", "6-4", lambda h: lengths(h)[:2] == [6, 4]),
        ("whist", "two aces", lambda h: sum(card.rank == "A" for card in h) == 2),
        ("whist", "big joker but no little joker", lambda h: h.of(None) == ("BJ",)),
        ("whist", "7 trumps in hearts", lambda h: len(h.of(Suit.HEARTS)) + jokers(h) == 7),
        ("whist", "no trump, low", lambda h: len(whist.sure_books(h, None, "low")) >= 5),
        ("bridge", "15 to 17, balanced", lambda h: 15 <= points(h) <= 17 and system.is_balanced(h)),
        ("bridge", "22 to 24 balanced", lambda h: 22 <= points(h) <= 24 and system.is_balanced(h)),
        (
            "bridge",
            "five spades, 12–14 points",
            lambda h: system.shape(h)[0] == 5 and 12 <= points(h) <= 14,
        ),
        ("bridge", "5-4-3-1, 12+", lambda h: lengths(h) == [5, 4, 3, 1] and points(h) >= 12),
        ("bridge", "3=4=3=3", lambda h: system.shape(h) == (3, 4, 3, 3)),
        ("bridge", "4-4 in the majors", lambda h: system.shape(h)[:2] == (4, 4)),
        ("bridge", "no five-card major", lambda h: max(system.shape(h)[:2]) < 5),
        ("bridge", "singleton heart, ♠AK", lambda h: system.shape(h)[1] == 1 and "KS" in h),
        ("bridge", "fewer than 3 hcp", lambda h: points(h) < 3),
        ("bridge", "unbalanced", lambda h: not system.is_balanced(h)),
        ("bridge", "eleven clubs", lambda h: system.shape(h)[3] == 11),
        ("bridge", "thirty-seven points", lambda h: points(h) == 37),
    ],
)
def test_south_is_to_speak_with_a_hand_that_fits(game, wishes, fits):
    deals = [deal_to_order(game, wishes, seed) for seed in range(4)]
    for deal in deals:
        assert (deal.turn, deal.moves) == ("S", ())
        assert fits(deal.hand("S")), deal.hand("S").label
    assert len({deal.dealt for deal in deals}) == len(deals)
    assert deal_to_order(game, wishes, 0) == deals[0]


def test_a_range_is_dealt_across_its_width():
    dealt = {points(deal_to_order("bridge", "15-17", seed).hand("S")) for seed in range(20)}
    assert dealt == {15, 16, 17}


def test_other_hands_can_be_wished_for():
    deal = deal_to_order("bridge", "partner has 6 to 9, four hearts; 26 points between us", 1)
    assert 6 <= points(deal.hand("N")) <= 9
    assert len(deal.hand("N").of(Suit.HEARTS)) == 4
    assert points(deal.hand("N")) + points(deal.hand("S")) == 26
    deal = deal_to_order("whist", "both jokers in the kitty, void in spades", 1)
    assert (jokers(deal.kitty), deal.hand("S").of(Suit.SPADES)) == (2, ())


@pytest.mark.parametrize("bid", ["1NT", "1S", "2H", "2C"])
def test_partner_opens_as_the_coach_would_and_south_responds(bid):
    deal = deal_to_order("bridge", f"partner opens {bid}; 8 to 9", 3)
    assert (deal.turn, deal.moves) == ("S", (bid, "pass"))
    start = type(deal)(**vars(deal) | {"auction": type(deal.auction)(deal.dealer)})
    assert system.choose_call(start.view("N")) == bid
    assert system.choose_call(start.apply(bid).view("E")) == "pass"
    assert points(deal.hand("S")) in (8, 9)


def test_the_rules_and_scoring_travel_with_the_deal():
    rules = whist.Rules(lowest_bid=4)
    assert deal_to_order("whist", "a joker", 1, rules=rules).rules == rules
    deal = deal_to_order(
        "bridge", "vulnerable, 7 hearts", 1, rules=bridge.Rules(scoring="duplicate")
    )
    assert (deal.scoring, deal.vulnerable) == ("duplicate", "NS")


@pytest.mark.parametrize(
    ("game", "wishes", "words"),
    [
        ("bridge", "a balanced 15-17", "South: balanced, 15 to 17 high-card points."),
        ("bridge", "no more than 5", "South: at most 5 high-card points."),
        (
            "bridge",
            "partner has 6 to 9. 2 aces",
            "South: 2 aces. Partner: 6 to 9 high-card points.",
        ),
        (
            "whist",
            "six trumps, no joker",
            "South: 6 trumps (South's longest suit, counting jokers), no jokers.",
        ),
    ],
)
def test_the_wishes_are_said_back(game, wishes, words):
    assert understood(game, wishes) == words


@pytest.mark.parametrize(
    ("game", "wishes", "cause"),
    [
        ("whist", " ", "Say what kind of hand"),
        ("whist", "six trumps, nice weather", "can't read “nice weather”"),
        ("whist", "15 to 17", "of what"),
        ("whist", "12 points", "belongs to Bridge"),
        ("whist", "three jokers", "impossible.*3 jokers"),
        ("whist", "no trump, six trumps", r"has no trumps\. Wish for one or the other"),
        ("whist", "both jokers, two kings, no big joker", r"South: both jokers, no Big Joker\.$"),
        ("bridge", "both jokers", "belongs to Bid Whist"),
        ("bridge", "an ace in the kitty", "no kitty"),
        ("bridge", "under 5 or more hearts", "limit twice"),
        ("bridge", "17-15", "backwards"),
        ("bridge", "five spades or five hearts", "can't read “or 5 hearts”"),
        ("bridge", "4 or 7 clubs", "one lot with 4"),
        ("bridge", "38 points", "impossible.*38"),
        ("bridge", "two aces, balanced, club void", r"South: balanced, a void in clubs\.$"),
        ("bridge", "balanced between us", "one player's hand"),
        ("bridge", "5 spades, partner", "after “partner”"),
        ("bridge", "2 aces " * 13, "more than 12 wishes"),
        ("bridge", "2 aces " * 100, "too long"),
        ("poker", "2 aces", "The games are"),
    ],
)
def test_refusals_name_their_cause(game, wishes, cause):
    with pytest.raises(BadInput, match=cause):
        deal_to_order(game, wishes, 1)
