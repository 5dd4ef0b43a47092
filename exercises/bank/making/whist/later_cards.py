"""Bid Whist cards that turn on the advice of one of the later lessons."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import ClassVar

from oversix.engine import games
from oversix.engine.cards import Card, Suit
from oversix.engine.coach import Advice
from oversix.engine.coach.whist.maxims.boston import IN_SIGHT
from oversix.engine.position import Phase
from oversix.engine.seats import Side
from oversix.engine.whist import Deal, View
from oversix.exercises.bank.making.cards import CardPlay, undecided
from oversix.exercises.bank.making.deals import turns, whist_deal
from oversix.exercises.bank.making.judgement import UNFIT, is_right
from oversix.exercises.bank.making.whist import lessons
from oversix.exercises.whist.decision import Decide

FEWEST_CARDS = 3
MOST_CARDS = 11  # with a full hand there is nothing to count yet, and grading is slow
NEARLY_HOME = 4  # the defenders' score, so that a Boston from nothing is worth the whole game


class _LessonCards(CardPlay[View]):
    lesson: int
    advanced: tuple[str, ...]  # the ideas that go to level 3, unless the answer is a plain one
    size = 15
    glance, look, effort = 0.1, 0.4, 1.0
    clear, subtle, blunder = 0.35, 0.7, 1.1
    shares: ClassVar = {"idea": 0.6}
    limits: ClassVar = {"guess": 0.55}

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            yield from undecided(whist_deal(random), FEWEST_CARDS)

    def usual(self, view: View) -> str:
        followed = lessons.ideas(view, self.lesson).values()
        return next((cards[0] for cards in followed), view.hand[0])

    def about(self, view: View, answer: str) -> Iterable[str]:
        ideas = lessons.ideas(view, self.lesson)
        names = [name for name, cards in ideas.items() if answer in cards]
        if names and len(view.hand) <= MOST_CARDS and self.choices(view) > 1:
            yield from (f"idea: {name}" for name in names)

    def is_advanced(self, view: View, answer: str) -> bool:
        return any(name in self.advanced for name in lessons.ideas(view, self.lesson))

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        if self.is_advanced(view, usual):
            return (1, 3)
        return (1, 2) if self.alike(view, usual, self.obvious(view)) else (1, 2, 3)

    def level(self, view: View, advice: Advice) -> int:
        """At 1 anything else loses much. At 3 habit loses a little, or the idea is harder."""
        best, wrong = advice[0].move, [option for option in advice if not is_right(option)]
        if not (wrong and self.is_sound(view, advice) and lessons.holds(advice, self.lesson)):
            return UNFIT
        if (least := min(option.cost for option in wrong)) < self.clear:
            return UNFIT
        if least >= self.blunder and all(
            self.alike(view, best, option.move) for option in advice if is_right(option)
        ):
            return 1
        is_subtle = least < self.subtle and advice.option(self.obvious(view)) in wrong
        return 3 if is_subtle or self.is_advanced(view, best) else 2


class Finessing(_LessonCards):
    skill, lesson = "finessing", 14
    advanced = ("keep_a_promoted_card", "give_partner_a_cut")

    def positions(self, random: Random) -> Iterator[Deal]:
        """Club players seldom lead small into a fork, so the bidder's other leads are tried too."""
        for deal in super().positions(random):
            yield deal
            for card in _small_side_leads(deal):
                yield deal.apply(card)


class TrumpControl(_LessonCards):
    skill, lesson = "trump-control", 15
    advanced = ("force_the_bidder", "make_them_cut")
    shares: ClassVar = {"idea": 0.4, "idea: make_them_cut": 0.6}


class Boston(_LessonCards):
    skill, lesson = "boston", 16
    blunder = 0.8
    advanced = ("loser_last", "throw_a_dead_suit")
    shares: ClassVar = {"idea": 0.45}
    limits: ClassVar = {"guess": 0.7}  # the plain hands are nearly all about going up

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            for deal in takewhile(_is_a_sweep, turns(whist_deal(random), Phase.PLAY)):
                assert deal.actor
                assert deal.bidder
                if FEWEST_CARDS <= len(deal.hand(deal.actor)) <= IN_SIGHT:
                    ours = deal.bidder.side is Side.NS
                    yield replace(deal, standing=(0, NEARLY_HOME) if ours else (NEARLY_HOME, 0))

    def question(self, deal: games.Deal, advice: Advice) -> Decide:
        assert isinstance(deal, Deal)
        assert deal.bidder
        who = "You" if deal.bidder.side is Side.NS else "They"
        story = f"{who} trail 0 to {NEARLY_HOME}, but have every book so far."
        return Decide(deal, f"{story} Which card do you play?", advice=advice)


def _small_side_leads(deal: Deal) -> Iterator[Card]:
    """From the third book, the bidder's lowest card in each side suit that the next player tops."""
    assert deal.play
    assert deal.bidder
    if deal.actor is not deal.bidder or deal.play.trick.cards or len(deal.play.finished) < 2:
        return
    ranking, bidder = deal.play.ranking, deal.bidder
    for suit in Suit:
        ours, theirs = (ranking.holding(deal.hand(seat), suit) for seat in (bidder, bidder.left))
        is_side = ranking.trump not in (None, suit) and ours and len(theirs) > 1
        if is_side and ranking.strength(theirs[0]) > ranking.strength(ours[0]):
            yield ours[-1]


def _is_a_sweep(deal: Deal) -> bool:
    """With a trump suit, since in No Trump fewer books would win the game."""
    assert deal.bidder
    return bool(deal.ranking and deal.ranking.trump) and not deal.books(deal.bidder.side.other)
