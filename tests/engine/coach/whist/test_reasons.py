"""What a reason for a name, a bury or a card claims is checked against the position."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from oversix.engine import coach, whist
from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.buries import bury_reason
from oversix.engine.coach.whist.reasons.follows import either
from oversix.engine.coach.whist.reasons.phrases import spelled
from oversix.engine.notation import read_hand
from oversix.engine.ranking import Ranking
from oversix.engine.seats import SEATS
from oversix.exercises import whist as ask

CLUB = coach.player("club")
SUITS = {suit.singular: suit for suit in Suit}
SUIT, SEAT = "(spade|heart|diamond|club)", "(North|East|South|West|[Pp]artner)"
RUN = r"[♠♥♦♣](?:10|[2-9AKQJ])(?: (?:10|[2-9AKQJ])\b(?! time))*"
CARDS = rf"((?:(?:both jokers|(?:the )?(?:Big Joker|Little Joker|{RUN}))(?: and |, | )?)+)"


def cards_in(text):
    for words, card in (("both jokers", "BJ LJ"), ("Big Joker", "BJ"), ("Little Joker", "LJ")):
        text = text.replace(words, card)
    return set(read_hand(re.sub(r"\b(the|and)\b|,", " ", text)))


def named(bid, seed):
    return whist.deal(seed).after(["pass", "pass", "pass", bid])


@cache
def advice_in_play():
    cut = ask.bought("5U", "spades", {"S": "BJ LJ ♠AK84 ♥AKQ9 ♦75"}, played="♥A ♦9 ♥7 ♥8")
    given = [coach.advise(cut.view("S"), effort=0.03)]
    for seed, bid in enumerate(["4U", "4NT", "5D"]):
        deal = named(bid, seed).play_on(CLUB.choose, lambda deal: deal.play)
        while deal.actor:
            view = deal.view(deal.actor)
            if len(view.legal_moves()) > 1:
                given.append(coach.advise(view, effort=0.03))
            deal = deal.apply(CLUB.choose(view))
    return given


@cache
def advice_at_the_kitty():
    deals = [named(["4U", "4NT", "4D"][seed % 3], seed) for seed in range(6)]
    deals += [deal.apply(CLUB.choose(deal.view("N"))) for deal in deals]
    return [coach.advise(deal.view("N"), effort=0.03) for deal in deals]


def test_a_reason_is_short_and_compares_two_choices():
    for advice in (*advice_in_play(), *advice_at_the_kitty()):
        for option in advice:
            assert len(option.reason.split()) <= 40, option.reason
            assert not re.search(r"plays worse|works out better|None", option.reason)
            if option.verdict.is_poor and advice.view.play:
                assert option.label in option.reason
                assert f"{advice[0].label} is better: it " in option.reason


def seat_of(view, word):
    return next((seat for seat in SEATS if seat.label == word), view.seat.partner)


def is_out(view, seat, suit):
    return suit in view.play.voids(seat) or not view.ranking.holding(view.unseen, suit)


def tops(view, cards):
    (card,) = cards_in(cards)
    return view.play.trick.after(card).best == card


def is_ahead(view, seat, card):
    return (view.play.trick.winner, {view.play.trick.best}) == (seat_of(view, seat), cards_in(card))


CLAIMS = {
    rf"{SEAT}(?:, who)? has no {SUIT}": lambda view, seat, suit: is_out(
        view, seat_of(view, seat), SUITS[suit]
    ),
    r"(\w+) trumps? still out": lambda view, number: (
        number == spelled(len(view.ranking.trumps(view.unseen)))
    ),
    r"(?:opponents have none|nothing left to pull)()": lambda view, _: all(
        is_out(view, seat, view.ranking.trump) for seat in (view.seat.left, view.seat.right)
    ),
    r"(?:is cut|pulls trump)()": lambda view, _: (
        not all(
            is_out(view, seat, view.ranking.trump) for seat in (view.seat.left, view.seat.right)
        )
    ),
    rf"{SEAT}'s {CARDS}": is_ahead,
    rf"[Tt]he {CARDS}(?:beats|cuts|overtakes) ": tops,
    rf"[Tt]he {CARDS}(?:can't beat|goes under) ": lambda view, card: not tops(view, card),
    rf"(?:[Yy]our|saves|saving|you hold|keeps) {CARDS}": lambda view, cards: (
        cards_in(cards) <= set(view.hand)
    ),
    rf"(?:falls to|drive out|lose only to|them spend) {CARDS}": lambda view, cards: (
        cards_in(cards) <= set(view.unseen)
    ),
    r"(?:for a cut|can cut them|could cut with)()": lambda view, _: view.ranking.trump,
    rf"empties your {SUIT}": lambda view, suit: len(view.hand.of(SUITS[suit])) == 1,
}


def test_what_is_said_of_a_card_is_true():
    checked = Counter()
    for advice in advice_in_play():
        for reason in {option.reason for option in advice}:
            for claim, holds in CLAIMS.items():
                for found in re.finditer(claim, reason):
                    assert holds(advice.view, *found.groups()), (found[0], str(advice.view))
                    checked[claim] += 1
    assert set(checked) == set(CLAIMS)


def test_what_is_said_of_any_bury_is_true():
    random, checked = Random(1), Counter()
    for advice in (each for each in advice_at_the_kitty() if each.view.phase == "burying"):
        view, best = advice.view, advice[0]
        for _ in range(40):
            bury = Hand(random.sample(view.hand, len(best.plan)))
            reason = bury_reason(
                view, replace(best, plan=bury, verdict=coach.Verdict.MISTAKE), advice
            )
            kept, ideal = view.hand.without(bury), view.hand.without(best.plan)
            assert cards_in(re.search(rf"Burying {CARDS}", reason)[1]) <= {*bury} & {*ideal}
            assert cards_in(re.search(rf"Keeping {CARDS}", reason)[1]) <= {*kept} - {*ideal}
            for suit in re.findall(rf"cutting the first {SUIT}", reason):
                assert kept.of(SUITS[suit])
                assert not ideal.of(SUITS[suit])
                checked["cut"] += 1
            if found := re.search(rf"Burying {CARDS}throws away (\w+) sure", reason):
                sure = whist.sure_books(ideal, view.ranking.trump, view.ranking.direction)
                assert found[2] == spelled(len(cards_in(found[1]) & {*sure}))
                checked["sure"] += 1
        for option in advice:
            for suits in re.findall(r"empties (.*?) for you to cut", option.reason):
                voids = [SUITS[suit] for suit in re.findall(SUIT, suits)]
                assert not any(map(view.hand.without(option.plan).of, voids))
                checked["void"] += 1
    assert len(checked) == 3


def test_trumps_and_sure_books_are_counted_right_when_naming():
    checked = Counter()
    for advice in (each for each in advice_at_the_kitty() if each.view.phase == "naming"):
        hand, way = advice.view.hand, advice[0].direction
        for reason in (option.reason.lower() for option in advice):
            for suit, number in re.findall(rf"{SUIT}s give you (?:only )?(\w+) trump", reason):
                trumps = Ranking(SUITS[suit], way).trumps(hand)
                assert number == (spelled(len(trumps)) if trumps else "no")
                checked["trumps"] += 1
            for going, number in re.findall(r"going (\w+) you have (\w+) sure", reason):
                sure = whist.sure_books(hand, None, going)
                assert number == (spelled(len(sure)) if sure else "no")
                checked["sure"] += 1
    assert len(checked) == 2


def test_a_seat_that_is_out_of_trumps_is_no_threat_to_partners_trump():
    hands = {"S": "LJ ♥QJ9 ♣92 ♦Q982 ♠92"}
    played = "BJ ♥2 ♥9 ♥6 ♥A ♥3 ♥J ♣3 ♥5 ♥4"
    view = ask.bought("5U", "hearts", hands, by="N", played=played).view("S")
    advice = coach.advise(view, effort=0.1)
    assert advice[0].move == "QH"
    assert "West" not in str(advice)
    assert Facts(view).partner_has_it


@pytest.mark.parametrize("bury", ["♣J64 ♦98 ♥3", "♣J64 ♦83 ♥3"])
def test_a_bury_that_was_not_valued_is_told_about_its_own_cards(bury):
    deal = ask.with_kitty("BJ LJ ♠AK84 ♥AK95 ♦9 ♣J", "♠7 ♥3 ♦83 ♣64", "5U", "spades")
    (kept,) = read_hand("♦983").without(read_hand(bury))
    mark = ask.Decide(deal).mark(str(read_hand(bury)))
    assert not mark.right
    assert f"Keeping the {kept.label} instead" in mark.reason


def test_a_reason_owns_up_when_a_lessons_advice_loses():
    deal = ask.with_kitty("BJ LJ ♥AK874 ♠KQ ♦A83", "♦42 ♣KQ75", "5U", "hearts")
    advice = coach.advise(deal.view("S"), effort=0.2)
    (followed,) = (
        option for option in advice if option.verdict.is_poor and "exception" in option.reason
    )
    assert followed.reason.startswith("An exception to “keep your best side suit”: burying the")
    assert advice[0].reason.startswith("An exception to")


def test_the_order_of_cards_and_buries_is_that_of_the_points_shown():
    for advice in (*advice_in_play(), *advice_at_the_kitty()):
        assert [o.value for o in advice] == pytest.approx([o.points for o in advice])
        assert [o.value for o in advice] == sorted((o.value for o in advice), reverse=True)


def test_the_stronger_of_a_suit_is_never_the_natural_card_to_part_with():
    hand = {"S": "♠74 ♥632 ♦KQ109 ♣832"}
    facts = Facts(ask.bought("5U", "spades", hand, by="E", played="♦A").view("S"))
    nine, queen = read_hand("♦9 ♦Q")
    played = SimpleNamespace(card=nine, wins={queen: 0.2})
    kept = SimpleNamespace(card=queen, wins={nine: 0.5})
    assert either(facts, played, kept).endswith(
        "♦Q is the one more likely to win later, so keep it."
    )
    assert "♦9 is the natural card to part with" in either(facts, kept, played)
