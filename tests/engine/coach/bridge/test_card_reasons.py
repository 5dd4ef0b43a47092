"""What the reasons for Bridge cards claim is checked against the cards and the sampled deals."""

import re
from functools import cache

import pytest
from support.bridge_play import positions

from oversix.engine import coach
from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play import adviser, club
from oversix.engine.coach.bridge.play.expert import Trial
from oversix.engine.coach.bridge.play.facts import Facts, height
from oversix.engine.coach.bridge.play.maxims import taught
from oversix.engine.notation import read_hand
from oversix.engine.seats import SEATS
from oversix.exercises import bank
from oversix.exercises import bridge as ask

CARD, CARDS = r"[♠♥♦♣](?:10|[2-9JQKA])", r"[♠♥♦♣](?:10|[2-9JQKA])(?: (?:10|[2-9JQKA])\b)*"
WHO = "(North|East|South|West|declarer|partner|dummy|your hand)"
SUITS = {suit.plural: suit for suit in Suit}
EFFORT = 0.2


@cache
def phrases():
    """Everything that the rules of thumb say of every card, through ten deals."""
    return [
        (facts, card, phrase)
        for facts in map(Facts, positions("claims", 10))
        for card, note in club.with_signal(facts, club.notes(facts)).items()
        for phrase in (note.does, note.risk, note.otherwise, note.brief, note.signal)
    ]


def claims(pattern, fewest=5):
    found = [(f, card, said) for f, card, text in phrases() if (said := re.search(pattern, text))]
    assert len(found) >= fewest
    return found


def seat_called(facts, who):
    return next(seat for seat in SEATS if facts.who(seat) == who)


def test_no_card_that_has_gone_is_spoken_of():
    for facts, _, said in claims(r"^(?!.*(come-on|discouraging)).*[♠♥♦♣].*"):
        named = {card for text in re.findall(CARDS, said[0]) for card in read_hand(text)}
        assert not named & {card for trick in facts.play.finished for card in trick.cards}, said[0]


def test_a_card_that_is_kept_is_in_the_hand():
    for facts, card, said in claims(f"keep(?:s|ing)? the ({CARDS})"):
        assert set(read_hand(said[1])) <= set(facts.view.hand_to_play) - {card}, said.string


def test_a_player_who_might_have_a_card_has_not_shown_out():
    for facts, _, said in claims(f"(?:if|when) {WHO} (?:has|plays) the ({CARD})"):
        [card] = read_hand(said[2])
        assert card in facts.may_hold(seat_called(facts, said[1]), card.suit), said.string


def test_a_player_said_to_be_out_of_a_suit_is():
    for facts, _, said in claims(rf"{WHO},? (?:who |which )?has no (\w+s)\b"):
        assert not facts.may_hold(seat_called(facts, said[1]), SUITS[said[2]]), said.string


def test_a_hold_up_is_at_no_trumps_in_the_opponents_suit_while_both_may_hold_it():
    for facts, card, _ in claims("holds up", fewest=1):
        assert not facts.trump
        assert facts.trick.leader.side is not facts.seat.side
        assert all(card.suit not in facts.voids[s] for s in (facts.seat.left, facts.seat.right))


def test_a_duck_in_ones_own_suit_is_not_a_hold_up():
    hands = {"S": "♠AK4 ♥A953 ♦64 ♣A752", "N": "♠753 ♥84 ♦AK7532 ♣63"}
    view = ask.contract("3NT", hands, played="♠Q ♠3 ♠2 ♠A ♦4 ♦9").view("S")
    assert club.notes(Facts(view))[Card("2D")].does.startswith("ducks a round now")


def test_a_suit_said_to_have_no_sure_stopper_has_no_top_card():
    for facts, _, said in claims(r"no sure stopper in (\w+)", fewest=1):
        suit = SUITS[said[1]]
        assert not facts.trump
        assert not any(map(facts.is_master, (*facts.mine(suit), *facts.partners(suit))))


def test_a_suit_too_short_to_set_up_is_compared_with_a_long_one_that_could_be_led():
    def risk(hand, calls):
        deal = ask.contract("3NT", {"S": hand}, by="E", after=calls)
        return club.notes(Facts(deal.view("S")))[Card("2H")].risk

    assert "too few to set up" in risk("♠Q9753 ♥K42 ♦863 ♣75", "1NT pass 3NT")
    assert "away from the ♥K" in risk("♠Q9753 ♥K42 ♦863 ♣75", "1S pass 2C pass 2NT pass 3NT")


def test_an_honour_led_toward_a_top_card_is_not_said_to_force_one_out():
    hands = {"S": "♠A42 ♥Q1064 ♦986 ♣KQ7", "N": "♠K73 ♥AK9 ♦Q1054 ♣932"}
    view = ask.contract("2H", hands, played="♠Q ♠3 ♠5 ♠A").view("S")
    assert club.notes(Facts(view))[Card("TH")].does == "leads an honour toward dummy's ♥A"


def test_a_card_said_to_win_or_overtake_beats_what_is_there():
    for facts, card, said in claims("^(wins|overtakes|covers|captures|beats|ruffs|overruffs)"):
        assert facts.trick.after(card).best == card, said.string


def test_a_card_said_to_stay_under_another_does():
    for facts, card, said in claims(
        r"^(stays low under|goes under|is wasted|follows low|lets .* run)"
    ):
        assert facts.trick.after(card).best != card, said.string


def test_fourth_best_has_three_cards_above_it():
    for facts, card, _ in claims("^is fourth best"):
        assert sum(height(each) > height(card) for each in facts.mine(card.suit)) == 3


@cache
def advised():
    views = list(positions("reasons", 6, most_left=7))[::2]
    return [coach.advise(view, effort=EFFORT) for view in views]


def test_a_wrong_card_is_compared_with_the_best_in_few_words():
    poor = [(advice, each) for advice in advised() for each in advice if each.verdict.is_poor]
    assert len(poor) > 20
    for advice, option in poor:
        assert f"he {option.label} " in option.reason
        assert f"The {advice[0].label} is better" in option.reason
        assert len(option.reason.split()) <= 42
        broken = any(option.move in cards for cards in taught(advice.view).values())
        assert option.reason.startswith("An exception to") == broken
        if "the contract" in option.reason.partition(", and ")[2]:
            assert advice[0].make_chance != option.make_chance


def test_the_lie_that_is_named_holds_in_most_deals_that_gain():
    named = 0
    # Few reasons name a lie, so look where the bank's do.
    likely = [e for e in bank.entries("defence") if "mostly when" in str(e.advice)]
    views = sorted((entry.ask().view for entry in likely), key=lambda view: len(view.hand))[:5]
    for advice in (*advised(), *(coach.advise(view, effort=EFFORT) for view in views)):
        facts, top = Facts(advice.view), advice[0].move
        for option in advice[1:]:
            if said := re.search(f"mostly when {WHO} has the ({CARD})", option.reason):
                trial, place = (
                    Trial(facts, 1, adviser.EFFORT * EFFORT),
                    seat_called(facts, said[1]).place,
                )
                rows = zip(trial.layouts, trial.worth[top], trial.worth[option.move], strict=True)
                held = [read_hand(said[2])[0] in hands[place] for hands, a, b in rows if a > b]
                assert sum(held) > len(held) / 2
                named += 1
    assert named


@pytest.mark.parametrize(("cost", "forgiven"), [(0.6, True), (0.9, False)])
def test_the_taught_card_gets_the_benefit_of_the_doubt(cost, forgiven, monkeypatch):
    """A solver that makes third hand high lose a trick on this share of the deals."""
    hands = {"S": "♠K32 ♥742 ♦A765 ♣1083", "E": "♠764 ♥KJ5 ♦KQ104 ♣Q94"}
    view = ask.contract("4H", hands, by="W", played="♠5 ♠4").view("S")

    def solved(layouts, trick):
        lost = round(cost * len(layouts))
        return [{"KS": 1 - (n < lost), "3S": 1, "2S": 1} for n in range(len(layouts))]

    monkeypatch.setattr("oversix.engine.coach.bridge.play.expert.card_values", solved)
    king = adviser.advise(view, 1, effort=0.5).option("KS")
    assert king.verdict.is_poor != forgiven
    assert king.reason.startswith("An exception to “third hand high”") != forgiven
