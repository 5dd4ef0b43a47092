"""Hands about the play of a Bridge card."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from random import Random
from typing import ClassVar

from oversix.engine.bridge import Deal, View
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import Card
from oversix.engine.coach import Advice
from oversix.engine.coach.bridge.play import club
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.maxims import taught
from oversix.engine.coach.bridge.play.notes import Note
from oversix.exercises.bank.making.cards import CardPlay, undecided
from oversix.exercises.bank.making.deals import bridge_deal
from oversix.exercises.bank.making.judgement import is_right
from oversix.exercises.bank.making.recipe import Prospect
from oversix.exercises.playing.experts import AnyDeal

FEWEST_CARDS = 6  # so that there is a hand left to play
EARLY = 10  # tricks left; with more, solving is slow
CHANCE_TO_MAKE, CHANCE_TO_BEAT = 0.4, 0.15


class _BridgeCards(CardPlay[View]):
    glance, look, effort = 0.17, 0.4, 1.5
    clear, fair, blunder = 0.5, 0.4, 2.0
    vague = ("a little more often", "now and then")
    ideas: ClassVar[Mapping[str, str]]  # by the words in which card sense speaks of a card
    advanced: ClassVar[set[str]]
    one_suit: ClassVar[set[str]]  # a hand teaches these only if no other suit will do

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            deals = undecided(bridge_deal(random), FEWEST_CARDS)
            yield from takewhile(lambda deal: not (deal.contract and deal.contract.doubles), deals)

    def usual(self, view: View) -> str:
        return next(iter(_notes(view)))

    def prospect(self, position: AnyDeal) -> Prospect | None:
        assert isinstance(position, Deal)
        declaring = position.actor is position.declarer
        return super().prospect(position) if declaring == (self.skill == "declarer") else None

    def idea(self, view: View, answer: str) -> str | None:
        assert view.play
        if view.play.trick.suit_led not in (None, Card(answer).suit):
            return None  # the right discard depends too much on the hidden cards
        note = _notes(view)[Card(answer)]
        return next((idea for words, idea in self.ideas.items() if words in note.does), None)

    def about(self, view: View, answer: str) -> Iterable[str]:
        assert view.play
        if self.choices(view) < 2 or not view.play.tricks:
            return
        if not (idea := self.idea(view, answer)):
            return
        left = HAND_SIZE - len(view.play.finished)
        stage = "later" if left <= EARLY else "early"
        yield from (f"idea: {idea}", f"stage: {stage}", f"choices: {min(self.choices(view), 3)}")
        yield f"strain: {'suit' if view.play.ranking.trump else 'no trumps'}"

    def is_advanced(self, view: View, answer: str) -> bool:
        return self.idea(view, answer) in self.advanced

    def is_sound(self, view: View, advice: Advice) -> bool:
        suits = {Card(option.move).suit for option in advice if is_right(option)}
        if len(suits) > 1 and self.idea(view, advice[0].move) in self.one_suit:
            return False
        followed = (card for cards in taught(view).values() for card in cards)
        if not all(is_right(advice.option(card)) for card in followed):
            return False
        makes, declaring = advice[0].make_chance or 0, view.seat is view.declarer
        in_reach = makes >= CHANCE_TO_MAKE if declaring else 1 - makes >= CHANCE_TO_BEAT
        return in_reach and super().is_sound(view, advice)


@lru_cache(maxsize=1)
def _notes(view: View) -> dict[Card, Note]:
    facts = Facts(view)
    return club.with_signal(facts, club.notes(facts))


_SHARES = {"idea": 0.24, "guess": 0.5, "strain": 0.67, "choices: 2": 0.3, "stage: early": 0.06}


class Declarer(_BridgeCards):
    skill = "declarer"
    reserved: ClassVar = {1: ("idea: finesse", 0.14), 2: ("idea: set up a suit", 0.1)}
    shares: ClassVar = _SHARES
    ideas: ClassVar = {
        "draws trumps": "draw trumps",
        "a finesse that gains": "lead toward an honour",
        "takes the finesse": "finesse",
        "either wins or forces out": "finesse",
        "for an extra trump trick": "ruff in the short hand",
        "on the way to ruffing": "prepare a ruff",
        "short hand first": "short hand first",
        "force out": "set up a suit",
        "to set up": "set up a suit",
        "in top cards": "cash out",
        "holds up": "hold up",
        "overtakes": "overtake",
        "as cheaply as you can": "win cheaply",
        "is high enough that": "win cheaply",
        "goes up with a top": "win cheaply",
        "is second hand low": "second hand low",
    }
    advanced: ClassVar = {"prepare a ruff", "hold up", "overtake", "lead toward an honour"}
    one_suit: ClassVar = {"prepare a ruff", "lead toward an honour", "set up a suit"}


class Defence(_BridgeCards):
    skill = "defence"
    shares: ClassVar = _SHARES
    ideas: ClassVar = {
        "suit that partner": "partner's suit",
        "sequence": "top of a sequence",
        "to set up": "long suit",
        "offers a ruff": "give a ruff",
        "beats the contract": "cash out",
        "to beat the contract": "cash out",
        "winner while you have the lead": "cash out",
        "is second hand low": "second hand low",
        "is third hand high": "third hand high",
        "just high enough": "just beat dummy",
        "over dummy's": "just beat dummy",
        "covers": "cover an honour",
        "captures": "cover an honour",
        "as cheaply as you can": "win cheaply",
    }
    advanced: ClassVar = {"cover an honour", "give a ruff"}
    one_suit: ClassVar = {"partner's suit", "give a ruff"}
