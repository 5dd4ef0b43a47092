"""What a table tells each person in company: results, names, and who is there."""

import re
import time

import pytest

from oversix.app.tables.game import presence
from oversix.app.tables.screens.names import told_apart
from oversix.engine import bridge, whist

pytestmark = pytest.mark.usefixtures("unreviewed")
RUBBISH = "♠9876 ♥987 ♦876 ♣87"
SOUTH_FAILS = whist.deal(1, hands={"S": RUBBISH}, dealer="E").after(["7NT", "pass", "pass", "pass"])


def play(deal, host, *others):
    """From the first deal of a game, with `deal` in its place, to the end of that hand."""
    host.press("deal").stack(deal)
    while not host.computer().deal.over:
        assert any(person.look().take_turn() for person in (host, *others))
    for person in others:
        person.look()


def test_play_again_leaves_the_finished_game_with_those_still_reading_it(family):
    ann, bob = family()
    watcher = ann.guest()
    play(SOUTH_FAILS, ann, bob, watcher)
    ann.press("anew", "same").stack(whist.deal(2, dealer="S"))
    assert "win the game" not in ann.text
    assert "East–West win the game" in watcher.look().text
    for words in ("You win the game!", "Total 0 −14", "A new game has begun. It is your turn."):
        assert words in bob.look().text
    assert SOUTH_FAILS.kitty.label in bob.press("review", "1").text
    assert bob.press("review").press("onward").offered("move")

    bob = bob.reload().press("tab", "score").press("last_game")
    assert "Total 0 −14" in bob.text
    assert SOUTH_FAILS.kitty.label in bob.press("review", "1").text
    assert bob.press("review").press("tab", "table").offered("move")


def test_the_next_hand_waits_for_a_player_s_tap_but_not_for_a_watcher_s(family):
    ann, bob = family("bridge")
    watcher = ann.guest()
    play(bridge.deal(1, dealer="W").after(["pass"] * 3), ann, bob, watcher)
    ann.press("deal")
    assert "Next hand The next hand has been dealt." in bob.look().text
    assert "Last hand:" in watcher.look().text
    assert set(bob.press("onward").cards) == set(ann.deal.hand("W"))


def test_a_watcher_is_on_nobody_s_side_even_after_taking_a_seat(family):
    ann, bob = family()
    watcher = ann.guest()
    ann.press("deal").stack(whist.deal(1, dealer="E", standing=(3, 1)))
    assert "Score: N–S 3, E–W 1" in watcher.look().text
    ann.stack(SOUTH_FAILS).take_turn()
    assert "Books: N–S 1 (need 13), E–W 0" in watcher.look().text
    play(SOUTH_FAILS, ann, bob, watcher)
    assert "East–West win the game Bob & the computer That one went to East–West" in watcher.text
    screens = [watcher.text, watcher.press("review", len(ann.state.hands) - 1).text]
    assert "All cards up" in screens[1]
    screens.append(watcher.press("review").press("sit", "E", player="Cy").text)
    for text in screens:
        assert not re.search(r"\b(You|you|your|We|we|They|their way|Skill|Luck)\b(?! name)", text)


def test_each_side_keeps_its_place_from_screen_to_screen(family):
    ann, bob = family()
    watcher = ann.guest()
    assert re.findall(r'<li data-key="(\w)"', watcher.html) == list("NESW")
    play(SOUTH_FAILS, ann, bob, watcher)
    for person, ours, theirs in ((ann, "−14", 0), (bob, 0, "−14"), (watcher, "−14", 0)):
        assert f"Score {ours} : {theirs}" in person.text
        assert f"Total {ours} {theirs}" in person.press("tab", "score").text
    assert "Result We They" in bob.text


@pytest.mark.parametrize(
    ("vulnerable", "words", "seats"),
    [("None", "None", ""), ("NS", "N–S", "NS"), ("EW", "E–W", "EW"), ("All", "Both", "NESW")],
)
def test_vulnerability_stays_on_the_felt_during_play(alone, vulnerable, words, seats):
    deal = bridge.deal(1, dealer="S", vulnerable=vulnerable).after(["1NT", *["pass"] * 3])
    person = alone("bridge").stack(deal).computer()
    assert f"1NT by South {words} vulnerable" in person.text
    assert re.findall(r'o6-vulnerable" data-seat="(\w)"', person.html) == list(seats)


def test_the_table_shows_who_is_connected(family, monkeypatch):
    monkeypatch.setattr("oversix.app.tables.page.RECHECK", -1)
    monkeypatch.setattr(presence, "EVERY", 0)
    ann, bob = family()
    ann.press("deal").stack(whist.deal(1, dealer="S"))
    assert "Bob connected" in ann.text
    later = time.time() + presence.LAPSE + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert "Bob not connected" in ann.look().text
    assert "Waiting for Bob, who is not connected." in ann.text
    assert "Take a seat" not in bob.look().press("move", "9U").text
    refusal = bob.panel.problem
    assert refusal in bob.press("time").text
    assert "Bob connected" in ann.look().text


def test_only_a_page_in_company_reports_in(family, alone):
    assert "data-countdown" in family()[0].html
    assert "data-countdown" not in alone().html


def test_two_of_one_name_are_told_apart_at_the_table_and_on_its_ladder(family):
    ann, bob = family()
    other = ann.guest().press("sit", "N", player="ann")
    assert "ann #2 (you)" in other.text
    other.press("remark", "Ha!")
    assert "ann #2: Ha!" in bob.look().panel.shown["frames"][-1]["say"]
    play(SOUTH_FAILS, ann, bob, other)
    ann.press("stand", "S")
    for words in ("Ann 0 1", "ann #2 0 1", "Ann & ann #2 0 1", "ann #2 connected"):
        assert words in bob.look().text


def test_no_label_is_anybody_else_s():
    names = dict(enumerate(["Ann", "Ann #2", "ANN", "East", "Bo"]))
    assert list(told_apart(names).values()) == ["Ann", "Ann #2", "ANN #3", "East #2", "Bo"]


def test_a_closed_table_s_games_stay_on_the_ladder_and_its_cards_go(each_database, family, records):
    ann, bob = family()
    play(SOUTH_FAILS, ann, bob)
    closed, log = ann.press("anew", "same").panel.table.id, ann.panel.log
    assert not ann.press("close").offered("return")
    assert "has been closed" in ann.press("return", closed).text
    assert "has been closed" in bob.press("move", "pass").text
    assert {event.kind for event in log.outline(closed).values()} == {"sit", "result"}
    assert not log.read(closed, 0)

    ann.press("open", "family").press("sit", "S")
    bob.passes = re.findall(r"/join/(\S+)", ann.text)
    bob.reload().press("sit", "N")
    assert "Bob 1 0 Ann 0 1" in ann.look().press("tab", "score").text
    records.delete(bob.panel.me)
    assert "Bob" not in ann.reload().press("tab", "score").text
