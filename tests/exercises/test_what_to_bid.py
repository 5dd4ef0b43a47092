"""Nothing typed is lost, and advice is always for the hand on show."""

import pytest
from support.pressing import Browser, Shown

from oversix.engine.notation import read_hand
from oversix.exercises import bridge
from oversix.exercises.session.visit import this_visit
from oversix.exercises.what_to_bid import WhatShouldIBid

PAGE = "exercises/what-should-i-bid.ipynb"
TRANSFER = read_hand("♠KJ972 ♥84 ♦Q63 ♣752")


def opened(browser, ending=""):
    this_visit.cache_clear()
    browser.address = f"http://127.0.0.1/{PAGE}{ending}"
    page = WhatShouldIBid()
    Shown(page.children[0], browser).press("greet")
    return page, Shown(page.children[1], browser)


def test_the_auction_outlasts_tapping_swapping_and_dealing():
    shown = Shown(bridge.Adviser()).press("pick", calls="1NT pass")
    assert "2♥ best" in shown.press("picked", picked=TRANSFER).text
    for act, value in [("swap", "2C"), ("swapped", "3C"), ("random", "")]:
        fields = {} if act == "swapped" else {"calls": "1 NT - P"}
        shown.press(act, value, **fields)
        assert act == "swap" or 'value="1 NT - P"' in shown.html
    assert 'value="AK8 half"' in shown.press("pick", hand="AK8 half").press("cancel").html


@pytest.mark.parametrize(
    ("act", "value", "fields"),
    [
        ("change", "hand", {"hand": "KJ972 84 Q63 752"}),
        ("change", "calls", {"calls": "1NT P"}),
        ("ask", "", {"hand": "♠AK"}),
        ("ask", "", {"calls": "1 banana"}),
    ],
)
def test_advice_goes_with_its_hand(act, value, fields):
    shown = Shown(bridge.Adviser()).press("ask")
    assert shown.text.count("1♠ shows") == 1
    assert "1♠ best" in shown.press("swap", "AS").press("cancel").text
    assert "best" not in shown.press(act, value, **fields).text


def test_a_reload_keeps_the_game_the_hand_and_the_advice():
    browser = Browser()
    _, shown = opened(browser, "#bridge")
    before = shown.press("ask", hand="KJxxx xx Qxx xxx", calls="1NT (P)", vulnerable="NS").html
    assert "For x, I took ♠4 3 2 ♥3 2 ♦3 2 ♣4 3 2." in shown.text
    _, shown = opened(browser)
    assert "2♥ best" in shown.text
    assert shown.html.split("o6-note")[0] == before.split("o6-note")[0]
    assert len(opened(browser, "#whist")[1].cards) == 12


@pytest.mark.slow
def test_the_kitty_to_try_goes_with_the_advice_and_house_rules_are_kept():
    browser = Browser()
    page, shown = opened(browser)
    shown.press("ask", hand="AKQxx Axx Qx xx", jokers="0", seat="1", right="4U")
    assert len(page.children) == 3
    shown.press("change", "hand", hand="AKQxx Axx Qx x")
    assert len(page.children) == 2
    assert opened(browser)[1].panel.state == shown.panel.state
