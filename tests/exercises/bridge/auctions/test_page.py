"""Whole auctions, by presses."""

import re

import pytest
from support.pressing import Browser

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS
from oversix.engine.coach import bridge as system
from oversix.engine.coach import jobs
from oversix.exercises.bridge.auctions import page as module
from oversix.exercises.bridge.auctions import review
from oversix.exercises.bridge.auctions.dealing import bid_on
from oversix.exercises.my_table import MyTable
from oversix.exercises.practice import Practice
from oversix.exercises.session.visit import this_visit

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("empty_records")]
# 1♠ 3♠. Spades take nine tricks when West holds the king of diamonds, and otherwise eight.
FINESSE = {
    "S": "AKQJ2.A32.32.432",
    "N": "T987.K54.AQ4.J65",
    "E": "43.QJT9.T98.KT98",
    "W": "65.876.KJ765.AQ7",
}
FLAT = {
    "S": "A432.K32.Q32.J32",
    "N": "K65.Q654.J54.A54",
    "E": "Q87.J87.A876.K76",
    "W": "JT9.AT9.KT9.QT98",
}


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch):
    monkeypatch.setattr(review, "LAYOUTS", 4)


@pytest.fixture
def dealt(monkeypatch):
    def open_with(hands, dealer="S", opponents="silent"):
        start = bid_on(bridge.deal(1, hands=hands, dealer=dealer), competing=opponents != "silent")
        monkeypatch.setattr(module, "worth_bidding", lambda *_, **__: start)
        return visit(Browser()).press("anew", opponents=opponents)

    return open_with


def visit(browser):
    return browser.open(lambda: module.WholeAuctions(seed=1), "exercises/whole-auctions.ipynb")


def bid(page, *calls):
    """These calls, and then the computer's own to the end."""
    for call in calls:
        page.press("answer", call)
    while page.offered("answer"):
        page.press("answer", system.choose_call(page.panel._deal.view("S")))
    return page


def stored():
    return [(each.skill, each.answer, each.right) for each in this_visit().answers()]


def test_only_the_learners_cards_are_sent_until_the_auction_ends(dealt):
    """Whatever the others hold, the same calls bring the same messages."""
    others = {"S": FINESSE["S"], "N": "T987.KQ4.AJ4.765"}
    one, other = (dealt(hands).press("answer", "1S") for hands in (FINESSE, others))
    assert one.panel.shown | {"panel": ""} == other.panel.shown | {"panel": ""}
    assert sorted(one.cards) == sorted(one.panel._deal.hand("S"))
    assert "Partner bids 3♠. Your call?" in one.text
    assert re.search(
        r"In all, partner has shown 10 to 1\d points and at least \w+ spades", one.text
    )


def test_the_review_and_the_record(dealt):
    page = bid(dealt(FINESSE), "1S", "4S")
    for words in ("4♠ by you", "♠10 9 8 7", "Well bid", "North, 3♠", "the same calls in your seat"):
        assert words in page.text
    assert "As the cards lie, it goes down 1, for 50 to you once honours are counted." in page.text
    assert stored() == [("opening", "1S", True), ("rebidding", "4S", True)]
    assert visit(page.browser).text == page.text
    assert len(stored()) == 2


def test_a_reload_resumes_the_auction_and_a_refusal_changes_nothing(dealt):
    page = dealt(FINESSE).press("answer", "1S")
    before = page.text
    assert "does not outrank 3♠" in page.press("answer", "2C").text
    assert page.press("next").press("out").text == before == visit(page.browser).text
    assert stored() == []


def test_one_slip_is_punished_once_and_comes_back_as_a_past_mistake(dealt):
    page = bid(dealt(FINESSE), "1C", "7NT")
    assert "Look again at your 1♣" in page.text
    assert "not marked" in page.text
    assert "In your seat, the computer ends in 4♠ by you" in page.text
    assert stored() == [("opening", "1C", False)]
    again = page.browser.open(Practice, "exercises/practice.ipynb#mistakes")
    assert "The best choice" in again.press("answer", "1S").text


def test_a_pass_of_partners_game_is_shown_but_not_counted(dealt):
    page = bid(dealt({"S": "AK2.KQ2.A432.432", "N": "Q43.A43.KQ5.J765"}), "1NT", PASS)
    assert "3NT by you" in page.text
    assert page.html.count("o6-best") == 2
    assert stored() == [("opening", "1NT", True)]


def test_a_deal_that_is_passed_out(dealt):
    page = bid(dealt(FLAT), PASS)
    assert "Passed out" in page.text
    assert "nobody plays or scores" in page.text
    assert "layouts" not in page.text
    assert not page.offered("out")


@pytest.mark.parametrize(
    ("by", "here", "elsewhere", "words"),
    [
        ("S", 9, [10, 10, 10, 9], "goes down 1, for 100 to them. That is bad luck"),
        ("S", 10, [9, 9, 9, 9], "just makes, for 590 to you. That is good luck"),
        ("E", 8, [10, 10, 10, 10], "goes down 2, for 300 to you. That is good luck"),
        ("E", 11, [10, 10, 10, 10], "makes with 1 overtrick, for 690 to them. "),
    ],
)
def test_a_doubled_contract_is_told_from_the_learners_side(by, here, elsewhere, words):
    deal = bridge.deal(hands=FLAT, dealer=by).after(["4S", "X", PASS, PASS, PASS])
    fate = review.Fate(deal, here, elsewhere)
    assert f"{fate.this_time} {fate.luck}".startswith(f"As the cards lie, it {words}")
    assert fate.usually.startswith("4♠ doubled" if by == "S" else "Their 4♠ doubled")


def test_the_chances_come_from_other_layouts_of_the_opponents_cards():
    deal = bridge.deal(hands=FINESSE, dealer="S").after(["1S", PASS, "4S", PASS, PASS, PASS])
    south = deal.declarer
    (tricks,) = jobs.run("try_bridge_contracts", deal, south, [("S", south)], 20).values()
    assert len(tricks) == 21
    assert set(tricks[1:]) >= {8, 9}


def test_partners_contract_is_played_from_partners_seat_and_survives_a_reload(dealt):
    page = bid(dealt(FINESSE | {"S": FINESSE["N"], "N": FINESSE["S"]}, dealer="N")).press("out")
    assert "You take partner's seat. Make 4♠" in page.text
    page.press("play_move", page.offered("play_move")[0])
    again = visit(page.browser)
    assert again.text == page.text
    while cards := again.offered("play_move"):
        again.press("play_move", cards[0])
    assert "With best play all round" in again.text
    assert "Call by call" in again.press("review").text


def test_a_round_follows_and_names_the_learners_rules_and_has_a_second_go():
    rules = Browser().open(MyTable, "app/my-table.ipynb#bridge")
    rules.press("change", "no_trump", no_trump="12-14").press("change", "scoring", scoring="rubber")
    page = visit(rules.browser).press("anew", opponents="competing")
    assert "1NT with 12 to 14 points. Rubber scoring." in page.text
    assert (page.panel._deal.system.no_trump, page.panel._deal.scoring) == ("12-14", "rubber")
    hand = page.cards
    bid(page, "7NT").press("next")
    for _ in range(module.DEALS - 1):
        bid(page).press("next")
    assert "4 of 5 right" in page.text
    assert page.press("misses").cards == hand
    assert "Well bid" in bid(page).text
    assert this_visit().answers()[-1].review


def test_the_deals_keep_to_the_lessons_that_the_learner_has_reached(monkeypatch):
    asked, start = [], bridge.deal(1, hands=FINESSE, dealer="S")
    monkeypatch.setattr(
        module, "worth_bidding", lambda *_, lesson, **__: asked.append(lesson) or start
    )
    browser = visit(Browser()).press("anew").press("menu").browser
    browser.open(lambda: Practice("twos"), "exercises/drills/twos.ipynb").press("answer", PASS)
    page = visit(browser).press("anew")
    page.press("menu").press("anew", reach="any")
    visit(browser).press("menu").press("anew", reach="nonsense")
    assert asked == [7, 13, None, None]


def test_bridge_practice_leads_here():
    page = Browser().open(Practice, "exercises/practice.ipynb")
    assert "whole-auctions" not in page.html
    assert 'href="../exercises/whole-auctions.ipynb"' in page.press("game", "bridge").html
