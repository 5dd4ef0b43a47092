from functools import reduce

import pytest

from oversix.engine import BadInput, IllegalMove, coach, whist
from oversix.engine.notation import read_hand
from oversix.engine.ranking import read_ranking
from oversix.engine.seats import Seat
from oversix.engine.tricks import Trick
from oversix.exercises.whist import bought, to_bid, with_kitty

HAND = "BJ ♠AK84 ♥A75 ♦92 ♣J6"
KITTY = "♠Q7 ♥3 ♦8 ♣94"


def after(moves, **rules):
    deal = whist.deal(seed=1, dealer="N", rules=whist.Rules(**rules))
    return reduce(whist.Deal.apply, moves.split(), deal)


@pytest.mark.parametrize(
    ("calls", "rules", "first_four"),
    [
        ("", {}, "pass 3U 3D 3NT"),
        ("", {"lowest_bid": 4}, "pass 4U 4D 4NT"),
        ("4U", {}, "pass 4D 4NT 5U"),
        ("4U", {"downtown_outranks": False}, "pass 4NT 5U 5D"),
        ("4NT pass pass", {}, "pass 4U 4D 4NT"),
        ("pass 4NT pass", {}, "pass 4U 4D 4NT"),
        ("4D pass pass", {"dealer_needs": "same bid"}, "pass 4D 4NT 5U"),
        (
            "4D pass pass",
            {"dealer_needs": "same bid", "downtown_outranks": False},
            "pass 4U 4D 4NT",
        ),
        ("4D pass pass", {"dealer_needs": "higher bid"}, "pass 4NT 5U 5D"),
        ("7NT pass pass", {"dealer_needs": "higher bid"}, "pass"),
        ("pass pass pass", {}, "3U 3D 3NT 4U"),
    ],
)
def test_legal_calls(calls, rules, first_four):
    assert " ".join(after(calls, **rules).legal_moves()[:4]) == first_four


@pytest.mark.parametrize(
    ("moves", "move", "why"),
    [
        ("pass pass pass", "pass", "dealer must bid"),
        ("4D", "4U", "4 Uptown does not outrank 4 Downtown"),
        ("5U pass pass", "4NT", "must match the number"),
        ("", "8U", "1 to 7"),
        ("4U pass pass pass", "high", "name trump"),
        ("4NT pass pass pass", "S", "name high or low"),
    ],
)
def test_refusals_say_why(moves, move, why):
    with pytest.raises(IllegalMove, match=why):
        after(moves).apply(move)


def test_the_dealer_takes_the_kitty_buries_and_leads():
    deal = after("4NT pass pass 4U")
    assert (deal.bidder, deal.turn, len(deal.hand("N"))) == ("N", "N", 18)
    deal = deal.apply("H")
    for card in deal.hand("N")[:6]:
        deal = deal.apply(card)
    assert (deal.turn, len(deal.hand("N")), deal.books(Seat.NORTH.side)) == ("N", 12, 1)


def test_naming_before_the_kitty():
    deal = after("4U pass pass pass", name_before_kitty=True)
    assert (len(deal.hand("E")), deal.view("E").kitty) == (12, ())
    assert len(deal.apply("S").hand("E")) == 18


@pytest.mark.parametrize(
    ("cards", "trump", "direction", "best"),
    [
        ("KH 3H 9H JH", "C", "uptown", "KH"),
        ("KH 3H 9H JH", "C", "downtown", "3H"),
        ("2H AH 3H 4H", "C", "downtown", "AH"),
        ("AH KC 2H 2S", "C", "downtown", "KC"),
        ("AC LJ 2C KC", "C", "downtown", "LJ"),
        ("AH LJ BJ AC", "C", "uptown", "BJ"),
        ("2H BJ AS LJ", None, "high", "2H"),
        ("BJ 2D AS LJ", None, "high", "2D"),
        ("BJ LJ KD 2D", None, "low", "2D"),
    ],
)
def test_who_wins(cards, trump, direction, best):
    assert Trick(read_ranking(trump, direction), Seat.WEST, read_hand(cards)).best == best


def to_play(bid, name, led, rules=whist.Rules()):  # noqa: B008
    """South, with a joker, one heart and no diamonds, is next after East's lead."""
    hands = {"S": "BJ ♥4 ♣23456789TJ", "E": "LJ ♠A2 ♥A2 ♦A23456 ♣A"}
    deal = whist.deal(1, hands=hands, dealer="N", rules=rules)
    return reduce(whist.Deal.apply, [bid, *["pass"] * 3, name, *deal.kitty, led], deal)


def test_jokers_follow_as_trumps_and_never_as_anything_else():
    assert to_play("4U", "S", "AS").legal_moves() == ("BJ",)
    assert set(to_play("4U", "H", "LJ").legal_moves()) == {"BJ", "4H"}
    assert to_play("4U", "S", "AH").legal_moves() == ("4H",)
    assert to_play("4NT", "high", "AH").legal_moves() == ("4H",)
    assert len(to_play("4NT", "high", "LJ").legal_moves()) == 12
    with pytest.raises(IllegalMove, match=r"hearts were led, and you hold the ♥4\. A joker is not"):
        to_play("4NT", "high", "AH").apply("BJ")


def test_a_no_trump_joker_goes_at_the_first_chance_only_by_house_rule():
    strict = whist.Rules(joker_goes_first=True)
    assert len(to_play("4NT", "low", "AD").legal_moves()) == 12
    assert to_play("4NT", "low", "AD", strict).legal_moves() == ("BJ",)
    assert len(to_play("4U", "S", "AD", strict).legal_moves()) == 12


@pytest.mark.parametrize(
    ("bid", "books", "points", "bid_only"),
    [
        ("4U", 10, 4, 4),
        ("3D", 12, 6, 3),
        ("5D", 10, -5, -5),
        ("4NT", 11, 10, 8),
        ("4NT", 1, -8, -8),
        ("3U", 13, 7, 3),
    ],
)
def test_scores(bid, books, points, bid_only):
    assert whist.score(bid, books=books).total == points
    assert whist.score(bid, books, rules=whist.Rules(extra_books_score=False)).total == bid_only


@pytest.mark.parametrize("books", [0, 14, 9.5, "ten", True])
def test_impossible_books_are_refused(books):
    with pytest.raises(BadInput, match="from 1 to 13"):
        whist.score("4U", books)


def test_the_game_ends_at_either_end():
    game = whist.Match().record("4U", "S", 10)
    assert (game.standing, game.dealer, game.winner) == ((4, 0), "E", None)
    assert game.record("3U", "N", 9).winner == "NS"
    assert game.record("4NT", "E", 9).winner == "NS"
    assert whist.Match(rules=whist.Rules(game=11)).record("4NT", "S", 11).winner is None
    with pytest.raises(IllegalMove, match="North–South have won"):
        game.record("3U", "N", 9).record("3U", "E", 9)


def test_a_boston_wins_only_by_house_rule():
    for wins, winner in [(False, None), (True, "EW")]:
        game = whist.Match(rules=whist.Rules(game=21, boston_wins=wins))
        assert game.record("3U", "W", 13).winner == winner


def test_an_unknown_house_rule_is_refused():
    with pytest.raises(BadInput, match=r"game is 7, 5, 11, 21, .1 hand., .* or .8 hands., not 9"):
        whist.Rules(game=9)


@pytest.mark.parametrize(
    ("trump", "direction", "sure"),
    [
        ("S", "uptown", "LJ AS KS AH AD KD QD"),
        ("H", "uptown", "LJ AS AH KH AD KD QD"),
        ("C", "downtown", "LJ AS AH AD 2D"),
        (None, "high", "AS KS AH KH AD KD QD"),
    ],
)
def test_sure_books(trump, direction, sure):
    counted = whist.sure_books("LJ ♠AK ♥AK2 ♦AKQ2 ♣KQ", trump, direction)
    assert set(counted) == set(sure.split())


def beginner(deal):
    return coach.player("beginner").choose(deal.view(deal.actor))


def test_the_beginner_counts_before_speaking():
    strong = "BJ LJ ♠AKQ4 ♥A7 ♦952 ♣J"
    assert beginner(to_bid("♠Q94 ♥J86 ♦T75 ♣K93")) == "3U"
    assert beginner(to_bid(strong)) == "5U"
    assert beginner(to_bid(strong, "3NT pass pass")) == "3U"
    assert beginner(to_bid(strong, "5U pass")) == "pass"


def test_the_beginner_buries_to_make_a_void():
    deal = with_kitty(HAND, KITTY, "4U")
    for _ in range(7):
        deal = deal.apply(beginner(deal))
    kept = deal.hand("S")
    assert deal.ranking.trump == "S"
    assert set(read_hand("BJ ♠AKQ874 ♥A")) <= set(kept)
    assert not [card for card in kept if card.suit == "D"]


def test_the_beginner_pulls_trump_from_the_top():
    assert beginner(bought("4D", "S", {"S": "BJ LJ ♠A284 ♥A27 ♦A95"})) == "BJ"


@pytest.mark.parametrize(("bid", "weakest"), [("4U", "3H"), ("4D", "KH")])
def test_the_beginner_spends_nothing_on_partners_book(bid, weakest):
    hands = {"N": "♠23456789 ♥A ♦234", "S": "BJ LJ ♥K73 ♣2345678", "E": "♥9 ♠TJQKA ♦56789T"}
    assert beginner(bought(bid, "S", hands, by="N", played="AH 9H")) == weakest


def test_a_player_is_never_given_the_whole_deal():
    with pytest.raises(BadInput, match="only a view"):
        coach.player("beginner").choose(whist.deal(seed=1))
