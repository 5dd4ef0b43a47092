"""Bid Whist's questions, tools and dealing to order under a table's own rules."""

from random import Random

import pytest
from support.houses import mixed
from support.pressing import Shown

from oversix.engine import BadInput, whist
from oversix.exercises import whist as ask
from oversix.exercises.questions.question import question_from
from oversix.exercises.to_order.search import deal_to_order
from oversix.exercises.whist import quiz, rules_quiz
from oversix.widgets import BiddingBox

STANDARD, NO_JOKERS, ONE_JOKER = whist.Rules(), whist.Rules(jokers=0), whist.Rules(jokers=1)
LAST_HAND, CONCEDING = whist.Rules(game="4 hands"), whist.Rules(set_to_defenders=True)
HAND = "♠AK8432 ♥A32 ♦Q9 ♣7"
SHEET = [("4U", "S", 9), ("3D", "E", 8)]
SHORTEST_GAMES = [whist.Rules(game="1 hand"), whist.Rules(game=5, set_to_defenders=True)]


@pytest.mark.parametrize("rules", mixed(10) + SHORTEST_GAMES, ids=str)
def test_the_quizzes_ask_only_what_the_table_plays(rules):
    random = Random(str(rules))
    asked = [quiz.question(random, topic, "3", rules) for topic in quiz.TOPICS if topic != "house"]
    asked += [rules_quiz.question(random, topic, rules) for topic in [*rules_quiz.TOPICS] * 3]
    for question in asked:
        stored = question_from(question.data)
        assert stored.rules == rules
        assert not stored.departures(rules)
        assert stored.mark(question.solution()).right
        assert str(stored.printed())


@pytest.mark.parametrize(
    ("question", "rules", "before", "after"),
    [
        (ask.LowestBid("pass"), whist.Rules(lowest_bid=1), "3U", "1U"),
        (ask.LowestBid("pass pass 4 special"), whist.Rules(dealer_needs="same bid"), "4U", "4D"),
        (
            ask.NotAllowed("", ["2U", "3U"]),
            whist.Rules(lowest_bid=2),
            "2 Uptown",
            "All are allowed",
        ),
        (ask.WhichCards("BJ ♥4", "♠K", None), whist.Rules(joker_goes_first=True), "4H BJ", "BJ"),
        (ask.WhoWins("♥K LJ ♠A ♥A", "S"), ONE_JOKER, "LJ", "BJ"),
        (ask.WhoHasWon("4U", 9, standing=(0, 3)), CONCEDING, "Play on", "They win"),
        (ask.WhoHasWon("4U", 10, standing=(0, 4)), LAST_HAND, "Play on", "A tie"),
        (
            ask.WhoHasWon("4U", 13, standing=(-4, 0)),
            whist.Rules(boston_wins=True),
            "Play on",
            "We win",
        ),
        (ask.BooksToWin("4U", (0, 4)), LAST_HAND, "13 books", "11 books"),
        (ask.BooksToWin("4U", (6, 0)), LAST_HAND, "10 books", "Even a set wins it"),
        (ask.WholeSheet(SHEET), CONCEDING, "-4", "3"),
        (ask.FindTheMistake(SHEET, 1, 4), CONCEDING, "Hand 1", "Hand 1"),
    ],
)
def test_a_question_is_refitted_and_says_which_rule_it_plays(question, rules, before, after):
    fitted = question.under(rules)
    assert (question.solution(), fitted.solution()) == (before, after)
    assert question.departures(rules)
    assert not fitted.departures(rules)
    assert question.under(STANDARD).key == question.key != fitted.key
    if not isinstance(question, ask.WhoWins):  # the cards on show are all that it needs
        assert str(rules) in f"{fitted.prompt} {fitted.printed()}"


@pytest.mark.parametrize(("lowest", "keys", "row"), [(4, 15, ""), (3, 15, ""), (1, 21, " o6-many")])
def test_the_bidding_box_starts_at_the_lowest_bid_or_at_three(lowest, keys, row):
    box = Shown(BiddingBox(whist.deal(1, dealer="E", rules=whist.Rules(lowest_bid=lowest))))
    assert box.html.count('data-careful="Bid') == keys
    assert box.html.count(f'class="o6-kind{row}"') == 3
    assert box.offered("move")[0] == f"{lowest}U"


def test_bids_that_rank_level_are_both_the_lowest():
    question = ask.LowestBid("3NT", rules=whist.Rules(downtown_outranks=False))
    assert [question.mark(bid).right for bid in ("4U", "4D", "4NT")] == [True, True, False]


def test_the_pack_matters_only_to_a_question_that_shows_a_missing_joker():
    assert not ask.WhoWins("♥K ♥3 ♠A ♥A", "S").departures(NO_JOKERS)
    for question in (ask.WhoWins("♥K BJ ♠A ♥A", "S"), ask.SureBooks("BJ ♠AK", "S")):
        assert not question.departures(ONE_JOKER)
        assert question.departures(NO_JOKERS) == ["there are two jokers and a kitty of 6"]
        with pytest.raises(BadInput, match="Big Joker, but this game is played without jokers"):
            question.under(NO_JOKERS)


def test_a_call_is_dealt_again_from_the_tables_pack_and_a_bury_is_not():
    deal = ask.Decide(ask.to_bid(HAND, "pass four")).under(NO_JOKERS).deal
    assert (deal.hand("S").label, deal.moves) == ("♠A K 8 4 3 2 ♥A 3 2 ♦Q 9 ♣7", ("pass", "4U"))
    assert len(deal.kitty) == 4
    with pytest.raises(BadInput, match="kitty of 6"):
        ask.Decide(ask.with_kitty(HAND, "♣65432 ♦2", "4U", "S")).under(NO_JOKERS)


def test_a_kitty_of_four_is_asked_about_as_four():
    question = ask.Decide(ask.with_kitty(HAND, "♣5432", "4U", "S", rules=NO_JOKERS))
    assert question.prompt == "Which four do you bury?"
    assert question.read_text("♣5432") == "5C 4C 3C 2C"
    with pytest.raises(BadInput, match="Bury exactly 4"):
        question.read_text("♣75432 ♦9")
    trial = Shown(ask.KittyTrial(ask.to_bid(HAND, rules=NO_JOKERS), "4U")).press("another")
    assert "pick four to bury" in trial.text
    assert len(trial.cards) == 16


def test_trumps_are_counted_from_the_tables_pack():
    question = ask.TrumpsLeft(ask.bought("4U", "S", {"S": HAND}, rules=ONE_JOKER))
    assert question.mark("8").reason == "14 trumps less your 6, leaves 8."
    assert question.mark("7").slip
    assert not question.mark("6").slip


def test_a_set_for_the_defenders_is_worked_as_their_points():
    question = ask.Score("4NT", 9, standing=(1, 0), rules=CONCEDING)
    assert question.right_answer == "They score 8"
    working = "".join(map(str, question.working("-8")))
    assert "To the defenders</th><td>8<" in working
    assert "takes them from 0 to 8, and they win the game" in working


def test_dealing_to_order_uses_the_tables_pack():
    deal = deal_to_order("whist", "a joker, six trumps", 1, rules=ONE_JOKER)
    assert ("BJ" in deal.hand("S"), len(deal.kitty)) == (True, 5)
    with pytest.raises(BadInput, match="This table has no jokers and a kitty of 4"):
        deal_to_order("whist", "a joker", 1, rules=NO_JOKERS)


def test_the_adviser_follows_a_change_of_rules():
    page = Shown(ask.Adviser()).press("change", jokers="0", lowest_bid="1", game="2 hands")
    assert "Big Joker, but this game is played without jokers" in page.text
    assert "BJ" not in page.press("pick").html
    page.press("cancel").panel.take({"seat": "1", "right": "1D", "hands": "1"})
    page.panel.hand = ask.to_bid(HAND).hand("S")
    deal = page.panel.deal()
    assert (deal.moves, deal.hands_left, len(deal.kitty)) == (("1D",), 1, 4)
