"""Whole games against the computer."""

import pytest

from oversix.app.tables.game.settings import Settings
from oversix.engine import bridge, whist
from oversix.engine.seats import Side

pytestmark = pytest.mark.usefixtures("unreviewed")
NORTH_DECLARES = ["1NT", "pass", "pass", "pass"]


def play_game(person, most=60):
    deals = [person.finish_hand().deal]
    while person.offered("deal") and len(deals) < most:
        deals.append(person.press("deal").finish_hand().deal)
    return deals


def test_a_game_of_whist_runs_to_its_end_under_the_house_rules(alone):
    person = alone(lowest_bid="4", name_before_kitty="True")
    deals = play_game(person)
    assert {deal.rules for deal in deals} == {whist.Rules(lowest_bid=4, name_before_kitty=True)}
    assert [deal.dealer for deal in deals] == [deals[0].dealer.after(n) for n in range(len(deals))]
    totals = [sum(deal.score().points(side) for deal in deals) for side in Side]
    assert max(map(abs, totals)) >= 7 > max(map(abs, deals[-1].standing))
    we_won = totals[0] >= 7 or totals[1] <= -7
    assert ("You win the game" if we_won else "They win the game") in person.text

    person.press("anew", "same")
    assert (len(person.state.hands), person.deal.standing) == (1, (0, 0))
    assert person.reload().state.settings.rules == deals[0].rules


def test_a_game_of_two_hands_without_jokers_ends_after_them(alone):
    person = alone(game="2 hands", jokers="0", lowest_bid="1", set_to_defenders="True")
    deals = play_game(person)
    assert [(deal.hands_left, len(deal.buried)) for deal in deals] == [(2, 4), (1, 4)]
    assert sum(deals[1].standing) == abs(deals[0].score().total)
    assert person.offered("anew") == ["same"]
    assert [hand.deal for hand in person.reload().state.hands] == deals


def test_a_chicago_is_four_deals_that_were_played(alone):
    person = alone("bridge")
    played = [deal for deal in play_game(person) if deal.contract]
    assert [str(deal.vulnerable) for deal in played[::3]] == ["None", "All"]
    assert person.offered("anew") == ["same"]
    assert not person.offered("stop")


@pytest.mark.parametrize("scoring", ["duplicate", "rubber"])
def test_an_open_ended_method_can_be_finished_between_hands(alone, scoring):
    person = alone("bridge", scoring=scoring).press("stop")
    assert (person.deal.scoring, person.state.match.over) == (scoring, False)
    assert person.finish_hand().press("stop").reload().state.match.over


def test_the_game_is_there_tomorrow(alone):
    person = alone().computer()
    person.take_turn()
    assert person.computer().reload().html == person.html
    assert person.panel.visit.places()["table"]["done"] is False
    assert "Deal me in" in person.reload("#bridge").text


def test_rules_wait_for_a_new_game_and_the_rest_do_not(alone):
    person = alone().press("tab", "settings").press("change", game="11", level="club")
    assert (person.state.settings.level, person.state.settings.rules.game) == ("club", 7)
    person.press("change", level="grandmaster", pace="<b>").press("anew")
    assert (person.state.settings.level, person.deal.rules.game) == ("club", 11)


def test_undo_goes_back_one_choice_at_a_time(alone):
    person = alone().stack(whist.deal(3, dealer="S").after(["pass"] * 3))
    before = []
    while len(before) < 5:
        before.append(person.computer().deal)
        person.take_turn()
    assert [str(deal.phase) for deal in before[:3]] == ["auction", "naming", "play"]
    for deal in reversed(before):
        assert person.computer().press("undo").deal == deal
    assert "nothing that you can take back" in person.press("undo").text


def test_the_last_book_and_a_hint_come_on_request(alone):
    person = alone()
    while not (person.computer().deal.play and person.deal.play.finished):
        person.take_turn()
    last = person.deal.play.finished[-1].cards
    assert not set(last) & set(person.cards)
    assert set(last) <= set(person.press("last").cards)
    assert not person.offered("move")
    assert "o6-hint" in person.press("last").press("hint").html


def test_a_forced_card_is_played_only_by_choice(alone):
    def forced_turns(person):
        person.stack(whist.deal(5).after(["7NT", "pass", "pass", "pass"]))
        count = 0
        while not person.computer().deal.over:
            count += len(person.offered("move")) == 1
            person.take_turn()
        return count

    assert forced_turns(alone()) > 0
    hurried = alone().press("tab", "settings").press("change", "hurry", hurry="on")
    assert forced_turns(hurried.press("tab", "table")) == 0


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_lone_dummy_may_take_over(alone, answer):
    deal = bridge.deal(4).after(NORTH_DECLARES)
    person = alone("bridge").stack(deal).computer()
    assert person.deal == deal
    assert set(person.cards) == set(deal.hand("S"))
    person.press("takeover", answer)
    assert (set(person.cards) == set(deal.hand("N"))) == (answer == "yes")
    chosen = person.finish_hand().state.hand.chosen_by
    assert sum(map(bool, chosen)) == (26 if answer == "yes" else 0)


def test_a_page_with_nothing_new_is_not_redrawn(alone, daily_player):
    waiting, lobby = alone().computer(), alone().press("lobby").look()
    for person in (waiting, lobby, daily_player().press("game", "bridge").look()):
        drawn = person.panel.shown["drawn"]
        assert person.look().look().panel.shown["drawn"] == drawn


def test_settings_stored_by_the_first_release_still_load():
    old = {"game": "bridge", "rules": {}, "scoring": "rubber", "level": "club", "pace": "brisk"}
    old["coach"] = True
    rubber = Settings.unpack(old)
    assert rubber == Settings("bridge", bridge.Rules(scoring="rubber"), "club", "brisk", True)
    eleven = Settings.unpack(old | {"game": "whist", "rules": {"game": 11, "boston_wins": True}})
    assert eleven.rules == whist.Rules(game=11, boston_wins=True)
    assert [Settings.unpack(each.pack()) for each in (rubber, eleven)] == [rubber, eleven]


def test_home_chicago_with_the_non_dealer_vulnerable(alone):
    person = alone("bridge", scoring="home-chicago", vulnerable_side="non-dealer")
    played = [deal for deal in play_game(person) if deal.contract]
    assert [deal.vulnerable for deal in played[1:3]] == [d.dealer.side.other for d in played[1:3]]
    assert {(deal.scoring, deal.part_scores) for deal in played} == {("home-chicago", (0, 0))}
    assert person.reload().state.match.rules.vulnerable_side == "non-dealer"


def test_a_new_hash_changes_the_game_and_keeps_the_table(alone):
    person = alone()
    table = person.panel.table.id
    person.browser.address = person.browser.address.partition("#")[0] + "#bridge"
    assert (person.press("link").panel.game, person.panel.table) == ("bridge", None)
    assert [each.id for each in person.panel.log.of_learner(person.panel.me)] == [table]
