"""A table's own rules and system, and its ladder."""

import pytest

from oversix.app.tables.game import requests
from oversix.app.tables.game.history import COMPUTER, DELETED, Played, _players, history
from oversix.app.tables.screens.ladder import table_ladder
from oversix.app.tables.screens.names import NAMELESS
from oversix.engine import bridge, whist
from oversix.engine.seats import SEATS, Seat, Side
from oversix.exercises.records.tables import Event
from oversix.exercises.session.my_rules import MyRules

pytestmark = pytest.mark.usefixtures("unreviewed")


def finish(ann, bob):
    """A game of one hand. Its winner."""
    while not ann.computer().deal.over:
        assert ann.take_turn() or bob.look().take_turn()
    return ann.state.match.winner


def ladder(person):
    return person.look().press("tab", "score").text.partition("The ladder ")[2]


@pytest.mark.slow
def test_it_counts_finished_games_across_play_again_and_tables(family, records, monkeypatch):
    ann, bob = family()
    ann.press("tab", "settings").press("change", game="1 hand").press("anew").press("deal")
    assert not ladder(bob)
    winners = [finish(ann, bob.press("tab", "table"))]
    with monkeypatch.context() as first_release:  # which did not note how the last game ended
        new_game = requests.new_game

        def unnoted(state, settings):
            return [requests.game(settings), *new_game(state, settings)[1:]]

        first_release.setattr(requests, "new_game", unnoted)
        ann.press("anew", "same")
        bob.look().press("onward")
    winners.append(finish(ann, bob))
    ann.press("anew", "same").press("tab", "settings").press("anew")  # two left unfinished

    ann.press("lobby").press("open", "alone")
    finish(ann, ann)
    assert "1 finished game." in ladder(ann)
    ann.press("lobby").press("open", "family").press("sit", "S")
    ann.panel.table.ask(lambda state: requests.sit(state, bob.panel.me, "N"))
    won, lost = winners.count(Side.NS), winners.count(Side.EW)
    for row in (f"Ann {won} {lost}", f"Bob & the computer {lost} {won}", "2 finished games."):
        assert row in ladder(ann)
    assert [game.winner for game in history(bob.panel.table)] == winners

    records.delete(bob.panel.me)
    first = ann.reload(f"?table={bob.panel.table.id}")
    assert "Bob" not in ladder(first)
    assert "Two computers" not in ladder(first)
    assert f"Ann & the computer {won} {lost} 2 finished" in ladder(first)


def test_a_player_with_no_name_reads_you_on_the_ladder():
    seats = dict.fromkeys(SEATS, COMPUTER) | {Seat.SOUTH: "me"}
    drawn = str(table_ladder({"me": NAMELESS}, [Played(players=seats, winner=Side.NS)], "me"))
    assert "You &amp; the computer" in drawn


def test_a_seat_counts_for_whoever_was_dealt_most_hands_in_it():
    def sit(seat, who):
        return Event("sit", {"seat": seat}, who)

    deal = Event("deal")
    events = [sit("S", "ann"), sit("W", "bob"), sit("E", None), deal]
    events += [Event("away", {"seat": "W"}), deal, deal, sit("N", "cy"), deal]
    assert _players(events) == {"N": COMPUTER, "E": DELETED, "S": "ann", "W": COMPUTER}
    assert list(_players([sit("S", "ann"), deal, sit("W", "ann"), deal]).values()).count("ann") == 1


def choose(person, game, **chosen):
    person.panel.visit.keep_rules(person.panel, game, MyRules.standard(game).with_choices(chosen))


def test_a_new_table_takes_the_learners_rules_and_an_old_one_keeps_its_own(alone):
    person = alone()
    choose(person, "whist", jokers=0)
    person = person.reload()
    assert person.deal.rules == whist.Rules()
    assert "This game does not go by your table's rules. Here: standard rules." in person.text
    assert person.press("tab", "settings").press("mine").press("anew").deal.rules.jokers == 0
    choose(person, "whist", jokers=1)
    assert person.press("lobby").press("open", "alone").deal.rules.jokers == 1


@pytest.mark.parametrize("scoring", ["chicago", "duplicate"])
def test_the_table_stores_its_system_and_the_computer_bids_by_it(alone, scoring):
    person = alone("bridge")
    choose(person, "bridge", no_trump="12-14", scoring=scoring)
    person.press("lobby").press("change", level="club").press("open", "alone")
    person = person.press("tab", "settings").press("change", texas="True", pace="brisk").reload()
    assert person.deal.system == person.state.settings.system == bridge.System(no_trump="12-14")
    assert "1NT with 12 to 14 points" in person.text
    north = {"N": "♠KQ4 ♥A32 ♦QJ93 ♣753"}
    person.stack(bridge.deal(1, hands=north, system=person.state.match.system)).computer()
    assert person.deal.moves[0] == "1NT"


def test_the_daily_deal_says_that_it_keeps_to_the_standard_rules(daily_player):
    person = daily_player()
    assert "standard rules" not in person.text
    choose(person, "whist", jokers=0)
    assert "plays the daily deal by standard rules" in person.reload().text
