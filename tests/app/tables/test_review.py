"""The coach at the table, and the review afterwards."""

import re

from support.pressing import Browser

from oversix.engine import bridge, coach, serialise, whist
from oversix.exercises.practice import Practice
from oversix.exercises.study.mistakes import open_mistakes

RUBBISH = "♠9876 ♥987 ♦876 ♣87"
MONSTER = "♠AKQJ2 ♥AK3 ♦Q32 ♣42"


def test_a_costly_move_counts_only_when_it_is_meant(alone):
    person = alone(coach="on").stack(whist.deal(1, hands={"S": RUBBISH}, dealer="E"))
    assert "Think again?" in person.press("move", "7NT").text
    assert not person.deal.moves
    assert person.press("rethink").press("insist").deal.moves == ()
    assert person.press("move", "pass").deal.moves == ("pass",)
    assert person.press("undo").press("move", "7NT").press("insist").deal.moves == ("7NT",)


def test_a_bad_trump_and_a_bad_bury_are_each_questioned(alone):
    deal = whist.deal(1, hands={"S": "BJ LJ ♠AKQJT9 ♥AK ♦2 ♣2"}, kitty="♦3456 ♣34", dealer="E")
    person = alone(coach="on").stack(deal.after(["6U", "pass", "pass", "pass"]))
    person.press("bury", name="C", picked=["BJ", "LJ", "AS", "KS", "AH", "KH"])
    assert "Naming clubs looks costly" in person.text
    assert "That bury looks costly" in person.press("insist").text
    assert person.press("insist").deal.cards_buried == 6


def test_the_figures_of_luck_add_up(alone):
    person = alone().stack(whist.deal(4, dealer="E"))
    while not person.computer().deal.over:  # the first card in the hand, however poor
        moves = person.offered("move")
        person.press("move", moves[0]) if moves and person.deal.play else person.take_turn()
    review = person.reviewed().panel.review_of(1)
    words = review.luck()

    def figure(before):
        return sum(map(int, re.findall(rf"{before} (\d+)", words)))

    luck = figure("gave you about") - figure("cost you about")
    assert figure("taking about") - figure("gave up about") + luck == figure("took")
    assert figure("took") == person.deal.books("NS")
    total, *kinds = map(int, re.findall(r"\d+", review.skill()))
    assert total == sum(kinds) == len(review.decisions)


def test_the_same_choice_gets_the_same_verdict_however_the_cards_lay(alone):
    found = []
    for seed in (1, 2):
        person = alone("bridge").stack(bridge.deal(seed, hands={"S": MONSTER}, dealer="S"))
        person.press("move", "pass").finish_hand().reviewed()
        review = person.panel.review_of(len(person.state.hands) - 1)
        found.append((review.that_mattered()[0].mark, person.deal.dealt))
    assert found[0][0] == found[1][0]
    assert not found[0][0].right
    assert found[0][1] != found[1][1]


def test_a_review_shows_all_cards_replays_a_mistake_and_keeps_it_once(family, records):
    ann, bob = family()
    ann.press("deal").stack(whist.deal(1, hands={"W": RUBBISH}, dealer="S"))
    assert "All cards up" not in bob.look().press("review", "1").text
    bob.press("move", "7NT")
    while not ann.computer().deal.over:
        assert ann.take_turn() or bob.look().take_turn()
    final = ann.deal

    bob.look().reviewed().press("review", "1")
    assert "Your call: 7 No Trump. That one costs" in bob.text
    assert "good play makes 7 No Trump hardly ever" in bob.text
    assert len(bob.offered("review_open")) <= 4
    assert final.kitty.label in bob.text
    for _ in range(2):
        bob.press("review_step", "on")
    assert set(bob.cards) == set(final.play.finished[0].cards)

    bob.press("review_open", "0").press("review_again").press("play_move", "pass")
    assert bob.panel._reviewing.again.deal.moves[0] == "pass"
    assert bob.state.hand.deal == final

    kept = records.answers(bob.panel.me)
    assert bob.reload().reviewed().panel.me == bob.panel.me
    assert records.answers(bob.panel.me) == kept
    (bid,) = [each for each in open_mistakes(kept) if each.skill == "bidding"]
    assert (bid.source, bid.answer) == ("table", "7NT")

    browser = Browser()
    browser.tokens = bob.browser.tokens
    retry = browser.open(Practice, "exercises/practice.ipynb#mistakes")
    while retry.panel.item.key != bid.key:
        retry.answer().press("next")
    assert set(retry.cards) == set(serialise.unpack(bid.question["deal"]).hand("W"))
    retry.press("answer", "pass").press("out")
    assert set(final.dealt[3]) - set(retry.panel._hand.deal.moves) <= set(retry.cards)
    assert bid.key not in {each.key for each in open_mistakes(records.answers(bob.panel.me))}


def test_calls_are_ranked_for_the_learner_s_own_kind_of_table(alone):
    person = alone().stack(whist.deal(1, hands={"S": RUBBISH}, dealer="E"))
    visit = person.panel.visit
    visit.keep_rules(person.panel, "whist", visit.my_rules("whist").with_choices({"table": "bold"}))
    person.press("move", "pass").finish_hand().reviewed().press("review", "1")
    call = person.panel.review_of(1).decisions[0]
    assert call.advice == coach.advise(call.before.view("S"), table="bold")
    assert "ranked for a bold table like yours" in person.text
