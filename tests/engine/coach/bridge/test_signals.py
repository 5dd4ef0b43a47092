"""Defenders give and read signals, and everybody knows the Rule of Eleven."""

from statistics import fmean

import pytest
from support.bridge_play import positions

from oversix.engine import coach
from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.bridge.play import club
from oversix.engine.coach.bridge.play.expert import Trial
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.sampling import layouts
from oversix.exercises import bridge as ask

CLUB = coach.player("club")
DUMMY = "♠K864 ♥753 ♦KQ4 ♣J62"


def south(contract, hand, played, by="W", dummy=DUMMY):
    seat = "E" if by == "W" else "W"
    return ask.contract(contract, {"S": hand, seat: dummy}, by=by, played=played).view("S")


def partners(view, suit, count=60):
    return [Hand(layout[0]).of(Suit(suit)) for layout in layouts(Facts(view), count, seed=1)]


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("♠92 ♥Q82 ♦9752 ♣9853", "8H"),
        ("♠92 ♥982 ♦9752 ♣9853", "2H"),
        ("♠92 ♥62 ♦97532 ♣9853", "6H"),  # for a ruff
        ("♠92 ♥Q2 ♦97532 ♣9853", "2H"),  # an honour is never spent on a signal
    ],
)
def test_attitude_on_partners_ace(hand, card):
    assert CLUB.choose(south("4S", hand, "♥A ♥3")) == card


@pytest.mark.parametrize(("diamonds", "card"), [("♦7532 ♣853", "3D"), ("♦732 ♣9853", "2D")])
def test_count_on_declarers_lead(diamonds, card):
    assert CLUB.choose(south("4S", f"♠932 ♥982 {diamonds}", "♥Q ♥3 ♥2 ♥A ♦6 ♦8 ♦K")) == card


@pytest.mark.parametrize(("signal", "continues"), [("♥9", True), ("♥2", False)])
def test_partners_attitude_is_read(signal, continues):
    view = south("4S", "♠92 ♥AJ108 ♦J109 ♣9853", f"♥A ♥3 {signal} ♥6", by="E")
    assert CLUB.choose(view).endswith("H") == continues


def test_samples_follow_partners_signal():
    def has_the_queen(signal):
        view = south("4S", "♠92 ♥AKJ8 ♦J109 ♣9853", f"♥A ♥3 {signal} ♥6", by="E")
        return fmean("QH" in hearts for hearts in partners(view, "H", 100))

    assert has_the_queen("♥9") > has_the_queen("♥2") + 0.25


@pytest.mark.parametrize(
    ("first", "second", "card"),
    [("♦2", "♦7", "AD"), ("♦7", "♦2", "4D")],  # partner has three, or two
)
def test_the_ace_waits_for_declarers_last_card_by_partners_count(first, second, card):
    played = f"♥Q ♥3 ♥2 ♥A ♦5 {first} ♦K ♦3 ♣2 ♣3 ♣A ♣4 ♦9 {second} ♦Q"
    view = south("3NT", "♠J932 ♥982 ♦A43 ♣853", played, dummy="♠864 ♥753 ♦KQJ106 ♣62")
    assert CLUB.choose(view) == card


def test_the_rule_of_eleven_decides_third_hands_card():
    view = south("3NT", "♠AJ9 ♥982 ♦9752 ♣853", "♠7 ♠2", dummy="♠K52 ♥A53 ♦KQ4 ♣J762")
    assert (Facts(view).eleven, CLUB.choose(view)) == (0, "9S")
    assert fmean({"QS", "TS", "8S"} <= set(spades) for spades in partners(view, "S")) > 0.7
    advice = coach.advise(view, effort=0.4)
    assert advice[0].reason == (
        "The ♠9 is enough: by the Rule of Eleven, if the ♠7 is fourth best, "
        "declarer has no higher spade."
    )


def test_the_expert_signals_only_where_it_costs_nothing_on_any_sample():
    signalled = 0
    for view in positions("signals", 12, most_left=8):
        facts = Facts(view)
        plain, signal = next(iter(club.notes(facts))), CLUB.choose(view)
        if plain != signal:
            trial = Trial(facts, seed=1, effort=0.3)
            free = all(map(int.__ge__, trial.tricks[signal], trial.tricks[plain]))
            assert next(iter(trial.notes)) == (signal if free else plain)
            signalled += free
    assert signalled >= 3
