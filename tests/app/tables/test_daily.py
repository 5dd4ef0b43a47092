"""The daily deal."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from support.pressing import Browser

from oversix.app.record import MyRecord
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.game import daily
from oversix.engine import BadInput, bridge, serialise, whist
from oversix.engine.bridge.comparing import imps
from oversix.engine.games import GAMES
from oversix.exercises.records import open_records
from oversix.exercises.records.tables import Listing, TableLog

NEW_YEAR = date(2027, 1, 1)
YEAR = [NEW_YEAR + timedelta(n) for n in range(0, 365, 5)]


@pytest.mark.parametrize(("game", "frozen"), [(whist, "4806ae9d1235"), (bridge, "135f39d6b6fc")])
def test_the_deals_never_change(game, frozen):
    deals = [game.daily(day) for day in YEAR]
    assert serialise.fingerprint([serialise.pack(deal) for deal in deals]) == frozen
    assert len(set(deals)) == len(YEAR)
    assert game.daily(datetime(2027, 1, 1, 23)) == deals[0]
    with pytest.raises(BadInput, match="needs a date"):
        game.daily("tomorrow")


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_two_who_play_alike_get_the_same_hand_and_are_compared(daily_player, game, unreviewed):
    today = str(daily.today())
    first = daily_player(game).press("day", today).finish_hand()
    second = daily_player(game).press("day", today).finish_hand()
    assert first.deal == second.deal
    assert first.state.hand.positions[0] == GAMES[game].daily(daily.today())

    expert = daily.expert(game, daily.today()).result()
    assert expert.dealt == first.deal.dealt
    assert "You beat 0 of 1 other, and tied with 1." in second.look().text
    assert "Your streak: 1 day" in second.text
    line = re.search(r"oversix daily .*?(?= http\S+ Copy for friends)", second.text)[0]
    assert "the expert" in line
    assert not re.search("[♠♥♦♣]|town|Trump|NT|book|trick", line)


def test_the_first_try_counts_with_no_help(each_database, daily_player, unreviewed):
    today = str(daily.today())
    person = daily_player().press("day", today).computer()
    assert "o6-hint" not in person.press("hint").html
    person.take_turn()
    moves = person.deal.moves
    assert person.press("undo").deal.moves == moves
    assert person.reload().press("game", "whist").press("day", today).deal.moves == moves
    finished = person.finish_hand().deal
    assert person.press("game", "whist").press("day", today).deal == finished


def test_past_days_can_be_played_but_not_future_ones(daily_player, unreviewed):
    person = daily_player("bridge")
    assert "not out yet" in person.press("day", daily.today() + timedelta(1)).text
    assert "Choose a day" in person.press("day", "soon").text
    person.press("day", daily.today() - timedelta(1)).finish_hand().press("game", "bridge")
    assert "Your side:" in person.text
    assert "streak" not in person.text


def test_a_streak_counts_days_played_on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: NEW_YEAR)

    def tried(ago, *, late=0, points=0):
        begun = (datetime(2027, 1, 1, 12) - timedelta(ago - late)).astimezone(UTC)
        return Listing("", "", "whist", NEW_YEAR - timedelta(ago), 0, points, begun)

    assert daily.streak([tried(0), tried(1), tried(3)]) == 2
    assert daily.streak([tried(1), tried(2), tried(0, points=None)]) == 2
    assert daily.streak([tried(0), tried(1, late=1), tried(2)]) == 1
    assert daily.streak([tried(2)]) == 0


def test_the_list_grows_as_others_finish_and_calls_nobody_guest(
    daily_player, unreviewed, monkeypatch
):
    monkeypatch.setattr("oversix.app.tables.daily_page.RECHECK", -1)
    first, second, third = (daily_player("bridge").press("day", daily.today()) for _ in range(3))
    first.finish_hand().press("name", player="Ann")
    played = daily.expert("bridge", daily.today()).result()
    assert "Nobody else has finished" in first.look().text
    second.finish_hand()
    assert "1 player gave no name" in first.look().text
    second.press("name", player="Ann")
    third.finish_hand()
    for words in ("Ann (you)", "Ann #2", "tied with 2", "1 player gave no name"):
        assert words in first.look().text
    assert "Guest" not in first.text
    assert "The expert is the computer at its best. It held your cards" in first.text
    assert f"The expert {played.contract.label} by {played.declarer.label}" in first.text
    assert (imps(20), imps(500)) == (1, 11)
    assert "20 points is 1, and 500 is 11" in first.text


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_a_finished_try_moves_with_a_saved_record(daily_player, game, unreviewed):
    today = daily.today()
    played = daily_player(game).press("day", today).finish_hand().state
    with open_records() as records:
        (who,) = played.seats.values()
        daily.begin(TableLog(records), who, game, today - timedelta(1))
        saved = records.export(who)
    (tried,) = saved["dailies"]  # the unfinished one has cards that are still a secret

    def offer(browser, **spoilt):
        file = json.dumps(saved | {"dailies": [tried | spoilt]}).encode()
        return browser.open(MyRecord).press("upload", len(file), file=file)

    elsewhere = Browser()
    assert "stops before its end" in offer(elsewhere, moves=tried["moves"][:-5]).text
    assert "can't be played again" in offer(elsewhere, moves=tried["moves"][::-1]).text
    assert "should be text" in offer(elsewhere, moves=[7]).text
    assert "and 1 daily deal." in offer(elsewhere).press("add").text
    assert "daily deal." not in offer(elsewhere).press("add").text
    page = elsewhere.open(DailyDeal, f"app/daily.ipynb?game={game}")
    assert daily.streak(page.panel.log.dailies(page.panel.me, game)) == 1
    there, here = page.panel.state.hand, played.hand
    assert (there.positions, there.taken_over) == (here.positions, here.taken_over)
    assert [*map(bool, there.chosen_by)] == [*map(bool, here.chosen_by)]
