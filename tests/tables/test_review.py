"""The coach at the table, and the review afterwards."""

from pressing import Browser

from oversix.engine import bridge, whist
from oversix.exercises import stored
from oversix.exercises.mistakes import open_mistakes
from oversix.exercises.practice import Practice

RUBBISH = "♠9876 ♥987 ♦876 ♣87"
MONSTER = "♠AKQJ2 ♥AK3 ♦Q32 ♣42"


def test_a_costly_move_counts_only_when_it_is_meant(alone):
    person = alone(coach="on").stack(whist.deal(1, hands={"S": RUBBISH}, dealer="E"))
    assert "Think again?" in person.press("move", "7NT").text
    assert not person.deal.moves
    assert person.press("rethink").press("insist").deal.moves == ()
    assert person.press("move", "pass").deal.moves == ("pass",)
    assert person.press("undo").press("move", "7NT").press("insist").deal.moves == ("7NT",)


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
    assert bob.panel._reviewing._again.deal.moves[0] == "pass"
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
    assert set(retry.cards) == set(stored.unpack(bid.question["deal"]).hand("W"))
    retry.press("answer", "pass").press("out")
    assert set(final.dealt[3]) - set(retry.panel._hand.deal.moves) <= set(retry.cards)
    assert bid.key not in {each.key for each in open_mistakes(records.answers(bob.panel.me))}
