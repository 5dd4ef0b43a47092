"""A friend who opens a link gets the same thing, and keeps their own rules."""

from copy import deepcopy
from dataclasses import replace

import pytest
from support.pressing import Browser, Shown

from oversix.engine import bridge, coach
from oversix.engine.bridge import files
from oversix.exercises import bank, quiz
from oversix.exercises.bridge.auctions.page import WholeAuctions
from oversix.exercises.bridge.own_deals import OwnDeals
from oversix.exercises.links.code import read_code, write_code
from oversix.exercises.my_table import MyTable
from oversix.exercises.practice import Practice
from oversix.exercises.quiz import Quiz
from oversix.exercises.session.visit import this_visit
from oversix.exercises.what_to_bid import WhatShouldIBid

pytestmark = pytest.mark.usefixtures("empty_records")
NOT_IT = "This is not what your friend sent"
MARKUP = '<img src=x onerror="alert(1)">'


def playing(game="whist", /, **rules):
    page = Browser().open(MyTable, f"app/my-table.ipynb#{game}")
    for name, value in rules.items():
        page.press("change", name, **{name: value})
    return page.browser


def practise(browser, skill):
    return browser.open(lambda: Practice(skill, seed=1), f"exercises/drills/{skill}.ipynb")


def marks(page):
    question = page.panel.attempt.question
    return question.data, [question.mark(move) for move in question.view.legal_moves()]


def adviser(browser, address="what.ipynb"):
    """Its tabs, and the adviser under them."""
    made = []
    tabs = browser.open(lambda: made.append(WhatShouldIBid()) or made[0].children[0], address)
    tabs.below = lambda: Shown(made[0].children[1], browser)
    return tabs


def here(browser):
    return browser.address.removeprefix("http://127.0.0.1/")


@pytest.mark.parametrize("skill", ["bidding", "signals", "sure-books"])
def test_a_practice_hand_is_the_same_under_other_rules_and_after_a_reload(skill):
    sender = practise(Browser(), skill)
    assert "link=" not in sender.html
    link, asked = sender.share(), sender.panel.attempt.question
    theirs = playing(jokers="0")
    begun = practise(theirs, "opening").answer()
    for page in theirs.open(Practice, link + ")."), theirs.reload(Practice):
        question = page.panel.attempt.question
        assert question.data == asked.data
        assert question.mark(asked.solution()) == asked.mark(asked.solution())
        assert "This question does not go by" in page.text or skill != "bidding"
    assert "1 of 1 right" in page.answer().press("next").text
    assert this_visit().my_rules("whist").rules.jokers == 0
    assert practise(theirs, "opening").panel.round.id == begun.panel.round.id


@pytest.mark.parametrize(
    "skill", ["opening", pytest.param("leads", marks=pytest.mark.slow), "stayman-and-transfers"]
)
def test_a_hand_made_for_the_senders_system_is_marked_as_it_was_for_them(skill):
    sender = practise(playing("bridge", texas="True"), skill)
    assert sender.panel.item.advice
    link, sent = sender.share(), marks(sender)
    friend = Browser().open(Practice, link)
    assert marks(friend) == sent == marks(friend.browser.reload(Practice))
    assert "question does not go by your table's rules. Here: Texas" in friend.text


def test_a_hand_that_has_left_the_bank_is_graded_again(monkeypatch):
    sender = practise(Browser(), "responding")
    link, gone = sender.share(), sender.panel.item.key
    lines = {id: line for id, line in bank._lines("responding").items() if id != gone}
    monkeypatch.setattr(bank, "_lines", lambda skill: lines)
    data, found = marks(Browser().open(Practice, link))
    assert data == marks(sender)[0]
    assert [mark.right for mark in found] == [mark.right for mark in marks(sender)[1]]


@pytest.mark.parametrize(
    ("source", "page", "offered"),
    [("table", "app/table.ipynb", True), ("table", "app/daily.ipynb", False), ("class", "", False)],
)
def test_a_past_mistake_has_no_link_if_others_have_yet_to_play_it(answer, source, page, offered):
    asked, browser = bank.entries("opening")[0], playing(jokers="0")
    missed = {"game": "bridge", "skill": "opening", "right": False, "credit": 0}
    given = answer(source=source, page=page, key=asked.id, question=asked.question, **missed)
    this_visit().records.add(this_visit().learner.id, given)
    retry = browser.open(Practice, "exercises/practice.ipynb#mistakes")
    assert bool(retry.offered("share")) == ("link=" in retry.press("share").html) == offered


@pytest.mark.parametrize("kept", [-1, -30, "#"])
def test_a_link_that_is_cut_short_says_so_until_the_next_press(kept):
    link = practise(Browser(), "opening").share()
    cut = link.partition(kept)[0] if kept == "#" else link[:kept]
    page = Browser().open(lambda: Practice("opening"), cut)
    assert f"{NOT_IT} That link has been cut short" in page.text
    assert this_visit().learner is None
    assert NOT_IT not in page.press("hint").text


def test_a_link_on_the_wrong_page_says_so():
    link = Browser().open(lambda: Quiz("rules")).share()
    for other in Practice, lambda: Quiz("terms"), OwnDeals, WholeAuctions:
        assert "for another page" in Browser().open(other, link).text


def test_a_quiz_says_when_its_seed_no_longer_gives_the_same_questions(monkeypatch):
    sender = Browser().open(lambda: Quiz("scoring"), "quiz.ipynb#bridge")
    link = sender.press("change", "level", level="3").share()
    friend = playing("bridge", scoring="duplicate").open(lambda: Quiz("scoring"), link)
    assert friend.panel.item.key == sender.panel.item.key
    assert "may not be" not in friend.text
    monkeypatch.setattr(quiz, "_random", lambda settings, number: quiz.Random(number))
    assert "may not be your friend's" in Browser().open(lambda: Quiz("scoring"), link).text


def test_a_whole_auction_starts_again_for_the_friend_in_the_senders_system():
    sender = playing("bridge", texas="True").open(lambda: WholeAuctions(seed=1))
    start = sender.press("anew", opponents="competing").panel.attempt.question.deal
    friend = Browser().open(WholeAuctions, sender.share())
    for page in friend, friend.browser.reload(WholeAuctions):
        assert page.panel.attempt.question.deal == start
        assert page.panel.round.settings["opponents"] == "competing"
        assert page.text.startswith("As your friend plays it: Texas")


def test_a_board_keeps_its_authors_words_as_text_and_names_no_player():
    deal = bridge.deal(1).play_on(coach.player("beginner").choose)
    board = replace(
        files.Board.of(deal, number="7"), commentary=f"Look {MARKUP}", players=("Ann Lee",) * 4
    )
    link = Browser().open(OwnDeals).press("paste", text=files.write_pbn([board])).share()
    friend = Browser().open(OwnDeals, link).press("step", "on")
    for page in friend, friend.browser.reload(OwnDeals):
        assert page.panel._board == board
        assert "Look" in page.text
        assert "<img" not in page.html
        assert "Ann" not in page.text
    assert "Open a PBN" in page.press("close").browser.reload(OwnDeals).text


def test_a_bridge_position_brings_its_system_until_the_friend_wants_their_own():
    sender = adviser(playing("bridge", texas="True"), "what.ipynb#bridge").below()
    fields = {"hand": "KQJ972 84 A63 75", "calls": "1NT pass", "vulnerable": "EW"}
    assert "4♥ best" in sender.press("ask", **fields).text
    link, friend = sender.share(), Browser()
    for address in link, None:
        tabs = adviser(friend, address or here(friend))
        assert "As your friend plays it: Texas" in tabs.text
        assert "4♥ best" in tabs.below().text
        assert tabs.below().panel.values == sender.panel.values
    assert "2♥ best" in tabs.press("game", "bridge").below().text
    assert "2♥ best" in adviser(friend).below().text


@pytest.mark.slow
def test_a_bid_whist_position_brings_its_seat_score_and_rules():
    sender = adviser(playing(table="bold")).below().press("change", "game", game="11")
    sender.press("ask", seat="2", partner="4U", we="9", they="-3")
    tabs = adviser(playing(jokers="0"), sender.share())
    assert tabs.below().panel.state == sender.panel.state
    assert tabs.below().panel._advice.options == sender.panel._advice.options
    assert this_visit().my_rules("whist").changes == {"jokers": "0"}


def test_a_position_that_could_not_happen_gets_no_link():
    page = adviser(Browser(), "what.ipynb#bridge").below().press("share", calls=MARKUP)
    assert page.panel.problem
    assert "link=" not in page.html
    assert "<img" not in page.html


def spoiled(data):
    """With each value in turn left out, or replaced by one of another sort."""
    for name, value in data.items():
        yield {other: data[other] for other in data if other != name}
        inner = spoiled(value) if isinstance(value, dict) else ()
        for wrong in (None, MARKUP, -1e99, [[]], {"game": 1}, *inner):
            yield deepcopy(data) | {name: wrong}


SENDERS = {
    "bid": (Practice, lambda: practise(Browser(), "bidding")),
    "call": (Practice, lambda: practise(Browser(), "opening")),
    "count": (Practice, lambda: practise(Browser(), "sure-books")),
    "round": (lambda: Quiz("rules"), lambda: Browser().open(lambda: Quiz("rules"))),
    "auction": (WholeAuctions, lambda: Browser().open(WholeAuctions).press("anew")),
    "board": (OwnDeals, lambda: Browser().open(OwnDeals).press("paste", text=BOARD)),
    "position": (None, lambda: adviser(Browser(), "what.ipynb#bridge").below()),
}
BOARD = files.write_pbn([files.Board.of(bridge.deal(1))])


@pytest.mark.slow
@pytest.mark.parametrize("sent", SENDERS)
def test_whatever_a_link_holds_the_page_stays_whole_and_text_stays_text(sent):
    make, sender = SENDERS[sent]
    kind, data = read_code(sender().share().partition("#")[2])
    refused = 0
    for wrong in spoiled(data):
        link = f"page.ipynb#{write_code([kind, wrong])}"
        page = Browser().open(make, link) if make else adviser(Browser(), link)
        refused += NOT_IT in page.text
        assert "<img" not in page.html
    assert refused > 10
