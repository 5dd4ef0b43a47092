"""The advice of lessons 11 to 16, as functions."""

import pytest

from oversix.engine import coach, whist
from oversix.engine.coach.whist.maxims import in_force, taught
from oversix.exercises.whist import bought, to_bid


def advised(deal, lesson):
    return {maxim.name: set(moves) for maxim, moves in in_force(deal.view("S"), lesson).items()}


@pytest.mark.parametrize(
    "rules",
    [whist.Rules(jokers=0, lowest_bid=1), whist.Rules(lowest_bid=4, dealer_needs="higher bid")],
)
def test_the_advice_is_legal_under_other_rules(rules):
    lessons = set()
    for seed in range(12):
        deal = whist.deal(seed, rules=rules)
        while deal.actor:
            view = deal.view(deal.actor)
            for maxim, moves in taught(view).items() if not view.at_kitty else ():
                assert set(moves) <= set(view.legal_moves()), maxim.name
                lessons.add(maxim.lesson)
            deal = deal.apply(coach.player("beginner").choose(view))
    assert lessons >= {11, 13, 15, 16}


def test_a_later_lesson_takes_the_place_of_advice_that_it_contradicts():
    hands = {"N": "BJ ♠AK965 ♥AKQ ♦AK9", "S": "LJ ♠103 ♥763 ♦87 ♣J984"}
    deal = bought("5U", "spades", hands, by="N", played="BJ ♠2 ♠3 ♣2 ♠5 ♠7")
    assert advised(deal, 13) == {"third_hand_high": {"LJ"}}
    assert advised(deal, 14) == {"marked_finesse": {"TS"}}


def test_a_level_hand_goes_against_them_until_the_score_matters():
    hand = "BJ ♠A765 ♥Q83 ♦J92 ♣7"
    assert advised(to_bid(hand, "pass pass 4U"), 11) == {"go_against_them": {"4D"}}
    assert advised(to_bid(hand, "pass pass 4D"), 11) == {"go_against_them": {"4U"}}
    assert advised(to_bid(hand, "pass pass 4D", standing=(-3, 0)), 16) == {}
