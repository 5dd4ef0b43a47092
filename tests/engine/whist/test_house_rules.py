"""Jokers, low bids, a set for the defenders, a fixed number of hands, spellings and reneges."""

import pytest

from oversix.engine import BadInput, IllegalMove, coach, serialise, whist
from oversix.engine.whist.bids import read_call


@pytest.mark.parametrize(("jokers", "in_pack"), [(2, {"BJ", "LJ"}), (1, {"BJ"}), (0, set())])
def test_the_kitty_is_what_is_left_and_is_one_book(jokers, in_pack):
    deal = whist.deal(3, rules=whist.Rules(jokers=jokers))
    cards = [*deal.kitty, *(card for hand in deal.dealt for card in hand)]
    assert {card for card in cards if card.is_joker} == in_pack
    assert len(deal.kitty) == deal.cards_face_down == 4 + jokers
    deal = deal.after(["pass", "pass", "pass", "4U", "S", *deal.kitty[1:]])
    assert (deal.phase, deal.cards_held("N")) == ("burying", 13)
    deal = deal.apply(deal.kitty[0])
    assert (deal.phase, deal.books("NS")) == ("play", 1)
    view = deal.view("E")
    assert len(deal.ranking.trumps((*view.hand, *view.unseen))) == 13 + jokers


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"hands": {"S": "LJ ♠AKQJT98765 ♥2"}}, "Little Joker, but .* only the Big Joker"),
        ({"kitty": "♠AKQJT9"}, "5"),
        ({"hands_left": 2}, "played to 7"),
    ],
)
def test_a_deal_that_the_table_could_not_have_is_refused(terms, cause):
    with pytest.raises(BadInput, match=cause):
        whist.deal(1, rules=whist.Rules(jokers=1), **terms)


@pytest.mark.parametrize("house", [{"jokers": 3}, {"jokers": True}, {"game": "9 hands"}])
def test_a_rule_that_is_not_offered_is_refused(house):
    with pytest.raises(BadInput, match=f"house rule {next(iter(house))} is"):
        whist.Rules(**house)


@pytest.mark.parametrize("lowest", [1, 2, 3, 4])
def test_the_lowest_bid(lowest):
    rules = whist.Rules(lowest_bid=lowest)
    assert whist.deal(1, rules=rules).legal_moves()[:2] == ("pass", f"{lowest}U")
    assert whist.score(f"{lowest}NT", 6 + lowest, rules=rules).total == 2 * lowest
    assert whist.score(f"{lowest}D", 5 + lowest, rules=rules).total == -lowest
    with pytest.raises(IllegalMove, match=r"lowest bid at this table|0 can't be bid"):
        whist.deal(1, rules=rules).apply(f"{lowest - 1}U")


@pytest.mark.parametrize(
    ("said", "bid"),
    [
        ("four", "4U"),
        ("4", "4U"),
        ("4 straight", "4U"),
        ("Five Special!", "5D"),
        ("4 special in spades", "4D"),
        ("four no", "4NT"),
    ],
)
def test_table_spellings(said, bid):
    assert read_call(said) == bid
    assert whist.deal(1).apply(said).moves == (bid,)
    assert whist.Match().record(said, "N", 11).results[0].bid == bid


def test_a_set_can_be_added_to_the_defenders():
    match = whist.Match(rules=whist.Rules(set_to_defenders=True)).record("3NT", "N", 8)
    assert (match.standing, match.over) == ((0, 6), False)
    assert match.record("4U", "S", 10).standing == (4, 6)
    assert match.record("4U", "S", 9).winner == "EW"
    with pytest.raises(BadInput, match="from 0 to 6"):
        whist.deal(standing=(-3, 0), rules=match.rules)


def test_a_fixed_number_of_hands_goes_to_the_higher_score_or_is_a_tie():
    match = whist.Match(rules=whist.Rules(game="2 hands")).record("5NT", "N", 11)
    assert (match.standing, match.winner, match.over) == ((10, 0), None, False)
    assert match.record("5NT", "E", 12).winner == "EW"
    assert match.record("4U", "S", 9).winner == "NS"
    tie = match.record("5NT", "E", 11)
    assert (tie.over, tie.winner, str(tie)[-6:]) == (True, None, "A tie.")
    with pytest.raises(IllegalMove, match="it is a tie"):
        tie.deal()


def test_a_deal_carries_the_hands_left_and_the_coach_plays_to_them():
    rules = whist.Rules(game="3 hands", extra_books_score=False)
    deal = whist.Match(rules=rules).record("4U", "N", 10).deal(1)
    assert serialise.unpack(serialise.pack(deal)).view("S").hands_left == 2

    def best(standing):
        hands = {"S": "BJ LJ ♠AKQJ95 ♥AK ♦A4"}
        last = whist.deal(1, hands=hands, dealer="S", rules=rules, standing=standing, hands_left=1)
        return coach.advise(last.after(["pass"] * 3).view("S"), effort=0.2)[0].move

    assert best((0, 5)) in {"6U", "3NT"}  # nothing less overtakes them
    assert best((9, 0))[0] < "7"


@pytest.mark.parametrize(
    ("books", "renege", "after", "points", "says"),
    [
        (12, "bidders", 9, -4, "give up 3 books"),
        (13, "bidders", 10, 4, "With 10 books"),
        (3, "bidders", 1, -4, "give up 2 books"),
        (8, "defenders", 11, 5, "it is made"),
        (12, "defenders", 13, 7, "give up 1 book."),
        (13, "defenders", 13, 7, "no book, having won none"),
    ],
)
def test_a_renege_moves_three_books_or_as_many_as_were_won(books, renege, after, points, says):
    (result,) = whist.Match().record("4U", "N", books, renege=renege).results
    assert (result.books, result.score.total) == (after, points)
    assert says in result.score.summary


def test_a_renege_is_by_the_bidders_or_the_defenders():
    with pytest.raises(BadInput, match="bidders or defenders, not “NS”"):
        whist.score("4U", 10, renege="NS")
