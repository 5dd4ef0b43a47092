"""A page that plays the computer's seats itself, with slow work run as the site runs it."""

import re

import pytest
from support.people import Person
from support.turns import Loop

from oversix.app import caller
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.game import computer, daily
from oversix.app.tables.page import CardTable
from oversix.engine import coach
from oversix.engine.games import GAMES


@pytest.fixture
def loop(monkeypatch, empty_records):
    monkeypatch.setattr(caller, "is_served", lambda: False)
    monkeypatch.setattr(computer, "pause", lambda state: 0)
    monkeypatch.setattr(daily, "_experts", {})
    return Loop(monkeypatch)


def finish(loop, person):
    while not person.deal.over:
        loop.tick()
        person.press("insist") if person.offered("insist") else person.take_turn()
        loop.settle()
    loop.tick()
    loop.tick()


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_a_coached_hand_in_two_tabs_and_its_review_use_only_the_coachs_worker(loop, caplog, game):
    one = Person(CardTable, address=f"#{game}")
    one.press("change", level="club", coach="on").press("open", "alone")
    assert one.state.settings.coach
    two = one.reload(f"?table={one.panel.table.id}")
    finish(loop, one)
    assert two.deal == one.deal
    assert re.search(r"Skill\. .*decision", one.press("review", "0").text)
    assert any(job[0].startswith("advise") for job in loop.asked)
    assert caplog.text == ""


def test_the_computer_keeps_its_pace(loop, monkeypatch):
    monkeypatch.setattr(computer, "pause", lambda state: 1000)
    person = Person(DailyDeal, address="#bridge").press("day", daily.today())
    person.take_turn()
    before, later = person.deal, computer.time.monotonic() + 1001
    for _ in range(3):
        loop.tick()
    assert (person.deal, person.state.computer_due) == (before, True)
    monkeypatch.setattr(computer.time, "monotonic", lambda: later)
    loop.tick()
    assert len(person.deal.moves) == len(before.moves) + 1


def test_the_daily_expert_keeps_its_place_and_begins_again_on_the_next_page(loop, monkeypatch):
    day, chosen, choose = daily.today(), [], coach.Player.choose
    monkeypatch.setattr(coach.Player, "choose", lambda *args: chosen.append(1) or choose(*args))
    daily.expert("whist", day)
    loop.turns.leave_page()
    job = daily.expert("whist", day)
    loop.settle()
    played = job.result(0)
    assert (played.over, played.dealt) == (True, GAMES["whist"].daily(day).dealt)
    assert len(chosen) <= 2 * len(played.moves)
