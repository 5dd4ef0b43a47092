import re
from random import Random

import pytest
from support.people import Person

from oversix.app import caller
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.page import CardTable
from oversix.app.tables.screens import scene
from oversix.exercises.records import open_records


@pytest.fixture(autouse=True)
def no_trick_lingers(monkeypatch):
    monkeypatch.setattr(scene, "GATHERING", -100)


@pytest.fixture(autouse=True)
def seeded_shuffles(monkeypatch):
    chance = Random("1")
    chance.randbits, chance.token_hex = chance.getrandbits, lambda: str(chance.random())
    for module in ("oversix.app.tables.game.requests", "oversix.engine.dealing"):
        monkeypatch.setattr(f"{module}.secrets", chance)


@pytest.fixture
def records(empty_records):
    with open_records() as opened:
        yield opened


@pytest.fixture
def unreviewed(monkeypatch):
    """For tests of many hands, which need no coach."""
    monkeypatch.setattr("oversix.app.tables.game.review.choices", lambda before, moves: [])


@pytest.fixture
def alone(empty_records):
    def sit_down(game="whist", /, **settings):
        person = Person(CardTable, address=f"#{game}")
        person.press("change", **{"level": "beginner"} | settings)
        return person.press("open", "alone")

    return sit_down


@pytest.fixture
def family(records):
    """Ann, the host, sits South and Bob sits West. `ann.guest()` brings somebody else."""

    def gather(game="whist", **settings):
        ann = Person(
            CardTable, passes=[caller.host_key(records)], address=f"#{game}", reach="network"
        )
        ann.press("change", **{"level": "beginner"} | settings).press("open", "family")
        ann.press("sit", "S", player="Ann")
        token = re.search(r"/join/(\S+)", ann.text)[1]

        def guest(passes=(token,)):
            return Person(CardTable, None, passes, f"?table={ann.panel.table.id}", "network")

        ann.guest = guest
        return ann, guest().press("sit", "W", player="Bob")

    return gather


@pytest.fixture
def daily_player():
    return lambda game="whist": Person(DailyDeal, address=f"#{game}")
