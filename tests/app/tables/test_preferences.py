"""No setting is lost: a rubber stays a rubber."""

import pytest
from support.people import Person

from oversix.app.tables.page import CardTable

pytestmark = pytest.mark.usefixtures("unreviewed")


def choose(person, **chosen):
    visit = person.panel.visit
    visit.keep_rules(person.panel, "bridge", visit.my_rules("bridge").with_choices(chosen))


def test_the_lobby_keeps_its_choices_through_the_other_tab_and_a_reload(empty_records):
    person = Person(CardTable, address="#bridge").press("change", scoring="rubber")
    person.press("game", "bridge").press("game", "whist").press("game", "bridge")
    assert person.reload("?game=bridge").press("open", "alone").deal.scoring == "rubber"


def test_a_new_table_is_like_the_last_even_once_that_is_closed(alone):
    person = alone("bridge", scoring="rubber")
    choose(person, no_trump="12-14")
    person.press("tab", "settings").press("change", pace="brisk", coach="on")
    person.press("change", "hurry", hurry="on").press("close")
    state = person.reload("#bridge").press("open", "alone").state
    chosen = {"scoring": "rubber", "no_trump": "12-14", "pace": "brisk", "coach": "on"}
    assert chosen.items() <= state.settings.choices.items()
    assert (state.settings.level, state.hurried) == ("beginner", {person.panel.me})


def test_the_later_choice_of_scoring_stands(alone):
    person = alone("bridge", scoring="rubber")
    for scoring in ("duplicate", "chicago"):
        choose(person, scoring=scoring)
        assert person.press("lobby").press("open", "alone").deal.scoring == scoring
    person.press("lobby").press("change", scoring="rubber").press("open", "alone")
    assert person.press("lobby").press("open", "alone").deal.scoring == "rubber"
    assert person.press("lobby").press("mine").press("open", "alone").deal.scoring == "chicago"


def test_rules_chosen_before_the_first_deal_apply_to_it(family):
    ann, bob = family("bridge")
    ann.press("tab", "settings").press("change", scoring="rubber").press("tab", "table")
    assert ann.press("deal").deal.scoring == "rubber"
    assert bob.look().state.seat_of(bob.panel.me) == "W"


def test_rules_chosen_during_a_game_are_those_of_play_again(alone):
    person = alone("bridge", scoring="duplicate").press("tab", "settings")
    person = person.press("change", scoring="rubber").press("change", pace="brisk").reload()
    assert person.deal.scoring == "duplicate"
    assert "From the next game: Rubber scoring." in person.finish_hand().press("stop").text
    assert person.press("anew", "same").deal.scoring == "rubber"
    assert person.finish_hand().press("stop").press("anew", "same").deal.scoring == "rubber"
