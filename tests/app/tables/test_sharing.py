"""Links to a hand of a game, and to the daily deal."""

from datetime import timedelta

import pytest
from support.people import Person

from oversix.app.tables import page as table_page
from oversix.app.tables.daily_page import DailyDeal
from oversix.app.tables.game import daily, preferences
from oversix.app.tables.page import CardTable
from oversix.engine.games import GAMES
from oversix.exercises.links.code import read_code, write_code

pytestmark = pytest.mark.usefixtures("unreviewed")


def link_of(person):
    return person.share().removeprefix("app/table.ipynb")


@pytest.mark.parametrize(
    ("game", "rules"), [("whist", {"jokers": "1"}), ("bridge", {"texas": "True"})]
)
def test_a_friend_plays_the_same_hand_and_then_sees_both_tries(alone, game, rules):
    sender = alone(game, **rules).finish_hand()
    link = link_of(sender.press("review", "0"))
    friend = Person(CardTable, address=link)
    assert friend.deal == sender.state.hand.positions[0]
    assert set(friend.cards) == set(friend.deal.hand("S"))
    assert friend.text.startswith("As your friend plays it")
    assert sender.deal.score().summary in friend.press("theirs").text
    assert friend.press("review").finish_hand().deal == sender.deal
    assert "Side by side" in friend.text
    assert "All cards up" in friend.press("review", "0").text
    assert friend.reload(link).panel.table.id == friend.panel.table.id
    usual = preferences.usual(friend.panel.visit, game)
    assert (usual.rules, usual.level) == (GAMES[game].standard, "club")
    assert "Deal me in" in friend.press("lobby").text


def test_a_lone_player_may_share_the_hand_in_play_until_others_could_sit_down(alone):
    sender = alone().computer()
    friend = Person(CardTable, address=link_of(sender))
    assert friend.deal.dealt == sender.deal.dealt
    assert not friend.offered("theirs")
    assert "link=" not in sender.press("invite").press("share").html


def test_a_link_has_the_address_that_others_use_and_not_the_hosts_own(alone):
    sender = alone()
    sender.panel.visit.told_root = "https://cards.example.org"
    assert "https://cards.example.org/app/table.ipynb?link=table#v1" in sender.press("share").text
    assert "It opens for anyone who has been let in here." in sender.text


def test_nobody_gets_a_link_to_cards_that_others_are_playing(family):
    ann, bob = family()
    ann.press("deal")
    watcher = ann.guest()
    for person in ann, bob, watcher:
        assert not person.look().offered("share")
        assert "link=" not in person.press("share").html
    while not ann.computer().deal.over:
        assert ann.take_turn() or bob.look().take_turn()
    finished = bob.look().deal
    ann.press("deal")
    friend = Person(CardTable, address=link_of(bob.look()))  # who is still reading the result
    assert friend.deal.dealt == finished.dealt
    assert friend.state.seat_of(friend.panel.me) == "W"


def test_a_friends_hand_gives_way_to_another_table_and_ones_own_game_never_does(alone, monkeypatch):
    own, other = alone(), link_of(alone())
    monkeypatch.setattr(table_page, "MOST_TABLES", 1)
    friend = Person(CardTable, address=link_of(own))
    assert "Deal me in" in friend.reload().text
    assert friend.reload(other).deal.dealt != own.deal.dealt
    assert "Close one" in own.reload(other).text


@pytest.mark.parametrize(
    "wrong", [{"seed": "1"}, {"seed": -1}, {"level": "<b>"}, {"seat": 7}, {"deal": 0}]
)
def test_a_link_that_holds_no_hand_opens_no_table(alone, wrong):
    kind, data = read_code(link_of(alone()).partition("#")[2])
    friend = Person(CardTable, address=f"#{write_code([kind, data | wrong])}")
    assert "not what your friend sent" in friend.text
    assert friend.panel.table is None


def test_the_daily_deals_link_names_the_day_and_no_card(daily_player, empty_records):
    day = daily.today() - timedelta(3)
    link = link_of(daily_player("bridge").press("day", day))
    assert read_code(link.partition("#")[2]) == ["daily", {"day": str(day), "game": "bridge"}]
    assert Person(DailyDeal, address=link).deal == GAMES["bridge"].daily(day)
    early = write_code(["daily", {"day": str(day + timedelta(4)), "game": "whist"}])
    assert "not out yet" in Person(DailyDeal, address=f"#{early}").text
