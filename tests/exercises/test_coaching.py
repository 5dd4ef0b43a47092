"""The coach where learners meet it."""

import re

import pytest
from support.pressing import Shown

from oversix.engine import BadInput
from oversix.engine.notation import read_hand
from oversix.exercises import bridge, whist
from oversix.exercises.questions.asking import Asking

STRONG = "BJ LJ ♠AKQ84 ♥A7 ♦95 ♣J"
KITTY_DEAL = ("BJ LJ ♠AK84 ♥AK95 ♦9 ♣J", "♠7 ♥3 ♦83 ♣64", "5U", "spades")


def test_a_teachers_own_hand_is_marked_live_with_part_credit():
    question = whist.Decide(whist.to_bid("BJ LJ ♥AKQ93 ♣A6 ♦84 ♠J", "pass pass 4U"))
    assert question.takes_time("5U")
    best, near, far = (question.mark(call) for call in ("4U", "6U", "pass"))
    assert best.earns(hinted=False) == 1 == 2 * best.earns(hinted=True)
    assert 1 > near.earns(hinted=False) >= far.earns(hinted=False) == 0
    assert far.more.startswith("Better: 4 ")


def test_any_bury_in_a_lesson_is_marked_at_once():
    question = whist.Decide(whist.with_kitty(*KITTY_DEAL))
    silly, best = str(read_hand("BJ ♠A ♥AK ♦9 ♣J")), str(read_hand("♣J64 ♦983"))
    assert not question.takes_time(silly)
    shown = Shown(Asking(question))
    assert "worth" not in shown.text
    shown.press("answer", picked=silly.split())
    assert "That one costs" in shown.text
    assert "Your own bury loses at least" in shown.text
    assert (shown.html.count(", right"), shown.html.count(", missed")) == (2, 4)
    assert question.mark(best).right


def test_the_adviser_follows_the_hand_the_seat_and_the_score():
    shown = Shown(whist.Adviser(STRONG))
    assert "5 Uptown best" in shown.press("ask", hand=STRONG).text
    assert "Books your side takes" in shown.text
    assert "3 Uptown best" in shown.press("change", seat="3", we="4").text
    assert "wins the game" in shown.text
    assert "could not happen" in shown.press("change", left="5U", right="4U").text
    shown.press("change", left="pass", right="pass").press("swap", "BJ").press("swapped", "2C")
    assert "You swapped the Big Joker for the ♣2. Before, 3 Uptown was best" in shown.text
    assert (
        "has 3 cards; it needs 12"
        in shown.press("pick").press("picked", picked=["AS", "KS", "QS"]).text
    )
    assert shown.html.count('aria-pressed="true"') == 3


def test_the_adviser_asks_how_the_table_bids_and_shows_the_loss_at_each():
    shown = Shown(whist.Adviser("BJ ♠852 ♥109 ♦A864 ♣A7", "pass pass"))
    assert "5 Downtown best" in shown.press("ask").text
    assert "4 Downtown best" in shown.press("change", table="careful").text
    assert re.search(r"5 Downtown fine careful table, loses 1\.\d club table, loses 0 ", shown.text)
    verdicts = re.findall(r'o6-verdict o6-(best|fine|doubtful|mistake)"', shown.html)
    assert verdicts == sorted(verdicts, key=["best", "fine", "doubtful", "mistake"].index)
    with pytest.raises(BadInput, match="careful, club or bold"):
        whist.Adviser(table="wild")


def test_trying_a_kitty():
    shown = Shown(whist.KittyTrial(whist.to_bid(KITTY_DEAL[0]), "5U"))
    assert "is in your hand" in shown.press("typed", kitty="BJ ♥3 ♦83 ♣64").text
    shown.press("typed", kitty=KITTY_DEAL[1])
    shown.press("bury", name="S", picked=read_hand("♥53 ♦83 ♣64"))
    assert "Spades fine yours" in shown.text
    assert "Bury ♥5 3 ♣6 4 ♦8 3 mistake yours" in shown.text
    assert len(shown.press("another").cards) == 18


def test_both_ways_keeps_the_cards_down_until_asked():
    shown = Shown(whist.BothWays(whist.with_kitty(*KITTY_DEAL, seed=6), "♣J64 ♦983", "♥53 ♦83 ♣64"))
    assert "♠" not in shown.text
    assert "made, +5 for your side" in shown.press("reveal").text
    assert len(shown.press("step", "on").cards) == 4


@pytest.mark.parametrize(
    ("call", "right", "said"), [("1S", True, "1♠"), ("1NT", False, "15 to 17")]
)
def test_a_bridge_call_is_told_what_it_promises(call, right, said):
    question = bridge.Decide(bridge.to_call("♠AK842 ♥A32 ♦Q9 ♣753"))
    mark = question.mark(call)
    assert (mark.right, question.takes_time(call)) == (right, False)
    assert said in mark.reason


def test_the_bridge_adviser():
    shown = Shown(bridge.Adviser())
    assert "13 high-card points and 1 for length" in shown.press("ask", calls="1♦ pass").text
    assert "1♠ best" in shown.text
    assert "end the auction" in shown.press("ask", calls="1C pass pass pass").text
    assert "without jokers" in shown.press("ask", calls="", hand="BJ ♠AK84 ♥A32 ♦Q9 ♣753").text


def test_a_bid_is_explained_by_the_longest_suit():
    mark = whist.Decide(whist.to_bid("BJ ♥87 ♦QJ94 ♣AT432")).mark("5D")
    assert mark.reason.startswith("With six trumps (BJ ♣A 2 3 4 10)")
