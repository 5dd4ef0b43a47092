"""Several people at one table: what each sees, and what each may do."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.spotting import cards_in

from oversix.app.tables.game import requests
from oversix.app.tables.game.live import LiveTable
from oversix.engine import IllegalMove, bridge, whist
from oversix.exercises.records import open_records
from oversix.exercises.records.tables import TableLog

pytestmark = pytest.mark.usefixtures("unreviewed")


def mentioned(person):
    return cards_in(str(person.panel.shown))


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_each_page_shows_its_own_cards_and_no_others(family, game):
    ann, bob = family(game)
    watcher = ann.guest()
    ann.press("deal").stack(whist.deal(2, dealer="E") if game == "whist" else bridge.deal(2))
    while not ann.computer().deal.over:
        deal = ann.deal
        public = {
            *(deal.play.cards if deal.play else ()),
            *getattr(deal.view("S"), "dummy_hand", ()),
        }
        for person, own in ((ann, deal.hand("S")), (bob, deal.hand("W")), (watcher, ())):
            assert set(own) <= mentioned(person.look()) <= {*own, *public}
        assert ann.take_turn() or bob.take_turn()
    assert "Next hand" in bob.look().text or "Play again" in bob.text


def test_only_the_player_on_turn_can_move_and_only_once(family):
    ann, bob = family()
    ann.press("deal").stack(whist.deal(1, dealer="E"))
    assert "not your turn" in bob.look().press("move", "pass").text
    assert "Take a seat first" in ann.guest().press("move", "pass").text
    other_tab, step = ann.reload(), ann.panel.shown["step"]
    ann.press("move", "7NT").press("move", "pass", step=step)
    bob.look().press("move", "pass")
    ann.computer()
    assert "moved on" in other_tab.press("move", "pass").text
    assert ann.look().deal.moves[:2] == ("7NT", "pass")


def test_a_card_from_another_hand_is_refused(family):
    ann, bob = family("bridge")
    deal = bridge.deal(1, dealer="S").after(["1NT", "pass", "pass", "pass"])
    ann.press("deal").stack(deal)
    assert "not in your hand" in bob.look().press("move", deal.hand("E")[0]).text
    bob.press("move", deal.hand("W")[0])
    assert "not your turn" in bob.press("move", deal.hand("N")[0]).text
    assert set(ann.look().offered("move")) == set(ann.deal.legal_moves()) <= set(deal.hand("N"))


def test_of_many_racing_to_make_one_move_one_does(each_database, family):
    ann, _ = family()
    ann.press("deal").stack(whist.deal(1, dealer="E"))
    who, turn = ann.panel.me, str(ann.state.turn)

    def race(bid):
        with open_records() as records:
            table = LiveTable(TableLog(records), ann.panel.table.id)
            try:
                table.ask(lambda state: requests.move(state, who, turn, [bid]))
            except IllegalMove:
                return None
        return bid

    with ThreadPoolExecutor(6) as threads:
        made = list(filter(None, threads.map(race, ["3U", "4U", "5U", "3D", "4D", "5D"])))
    assert list(ann.look().deal.moves) == made
    assert len(made) == 1


def test_company_gets_no_hint_or_undo(family):
    ann, _ = family()
    ann.press("deal").stack(whist.deal(1, dealer="E"))
    assert "o6-hint" not in ann.press("hint").html
    assert ann.press("move", "pass").press("undo").deal.moves == ("pass",)


def test_the_host_hands_a_seat_to_the_computer_and_its_player_takes_it_back(family):
    ann, bob = family()
    ann.press("deal").stack(whist.deal(1, dealer="S"))
    assert not ann.computer().deal.moves
    assert len(ann.press("away", "W").computer().deal.moves) == 3
    assert "just taken that seat" in ann.guest().press("sit", "W", player="Bob").text
    bob = bob.reload().press("sit", "W")
    assert bob.state.seat_of(bob.panel.me) == "W"
    assert not bob.state.away


def test_a_guest_can_do_the_same_for_a_host_who_keeps_them_waiting(family, monkeypatch):
    ann, bob = family()
    ann.press("deal").stack(whist.deal(1, dealer="E"))
    assert not bob.look().offered("away")
    monkeypatch.setattr("oversix.app.tables.screens.tabs.ABSENT", -1)
    assert bob.look().offered("away") == ["S"]
    assert len(bob.press("away", "S").computer().deal.moves) == 1
    assert "The computer is playing for you" in ann.look().text


def test_the_host_needs_no_seat_to_deal_and_watchers_are_nobody_s_partner(family):
    ann, bob = family()
    assert ann.press("stand", "S").offered("deal")
    assert not re.search(r"\b(you|partner)\b", ann.press("deal").text)
    assert len(mentioned(bob.look())) == 12


def test_a_closed_table_says_so_unasked(family, monkeypatch):
    monkeypatch.setattr("oversix.app.tables.page.RECHECK", -1)
    ann, bob = family()
    ann.press("close")
    assert "That table has been closed" in bob.look().text


def test_nobody_sees_a_second_hand_by_changing_seats(family):
    ann, bob = family()
    ann.press("deal")
    assert "You have seen West's cards" in bob.press("stand", "W").press("sit", "E").text
    assert not mentioned(bob)
    cat = ann.guest().press("sit", "E", player="<b>Cat</b>")
    assert mentioned(cat) == set(cat.deal.hand("E"))
    assert "&lt;b&gt;Cat" in ann.look().html


@pytest.mark.parametrize(
    ("act", "value"),
    [
        ("away", "S"),
        ("stand", "S"),
        ("deal", ""),
        ("anew", ""),
        ("close", ""),
        ("invite", ""),
        ("change", "level"),
        ("stop", ""),
    ],
)
def test_a_guest_does_not_run_the_table(family, act, value):
    ann, bob = family()
    before = ann.look().state
    assert "/join/" not in bob.press("tab", "settings").html
    assert "Only the table's host" in bob.press(act, value, level="expert").text
    assert ann.look().state == before


def test_a_guest_invites_nobody_and_a_withdrawn_invitation_shuts_them_out(family):
    ann, bob = family()
    table = ann.panel.table.id
    assert "Only the table's host" in bob.press("withdraw", table).text
    assert "only its host can make one" in ann.guest().press("lobby").press("open", "family").text
    assert "no invitation to that table" in ann.guest(passes=[]).text
    ann.press("withdraw", table).press("deal")
    assert "no invitation to that table" in bob.look().text
    assert not mentioned(bob.press("return", table))

    bob.passes = re.findall(r"/join/(\S+)", ann.press("tab", "settings").press("invite").text)
    assert mentioned(bob.reload()) == set(ann.deal.hand("W"))


def test_table_talk_is_the_buttons_and_nothing_else(family):
    ann, bob = family()
    bob.press("remark", "Nice book!").press("remark", "Ha!")
    assert "Only the remarks" in bob.press("remark", "Lead a spade").text
    assert [said.text for said in ann.look().state.remarks] == ["Nice book!"]
    assert "Bob: Nice book!" in ann.panel.shown["frames"][-1]["say"]


def test_a_deleted_learner_leaves_their_seat_to_the_computer(each_database, family, records):
    ann, bob = family()
    ann.press("deal").stack(whist.deal(1, dealer="S"))
    bob.look().press("move", "pass")
    exported = records.export(bob.panel.me)["at_tables"]
    assert [each["data"] for each in exported] == [{"seat": "W"}, {"move": "pass"}]
    records.delete(bob.panel.me)
    assert "Bob" not in ann.reload().finish_hand().text
