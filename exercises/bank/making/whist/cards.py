"""Hands about the play of a Bid Whist card."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import ClassVar

from oversix.engine.cards import Card
from oversix.engine.coach import Advice
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.position import Phase
from oversix.engine.whist import Deal, View
from oversix.exercises.bank.making.cards import CardPlay, undecided
from oversix.exercises.bank.making.deals import turns, whist_deal
from oversix.exercises.bank.making.judgement import is_right
from oversix.exercises.bank.making.whist import ideas, lessons
from oversix.exercises.questions.decision import skill_of

EARLY = 10  # cards in hand; with more, grading is slow
FEWEST_CARDS = 5  # so that there is a hand left to play
# The goal must be within reach. Defenders are used to long odds.
CHANCE_TO_MAKE, CHANCE_TO_SET = 0.3, 0.08


class _WhistCards(CardPlay[View]):
    no_trump, effort = False, 1.0

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            named = next(turns(whist_deal(random), Phase.BURYING))
            if named.ranking and (named.ranking.trump is None) == self.no_trump:
                yield from undecided(named, FEWEST_CARDS)

    def about(self, view: View, answer: str) -> Iterable[str]:
        if skill_of(view) != self.skill or self.choices(view) < 2:
            return
        facts = Facts(view)
        if (idea := ideas.idea(facts, Card(answer))) and self.suits(facts):
            yield f"idea: {idea}"
            yield f"side: {'bidding' if facts.declaring else 'defending'}"
            yield f"choices: {min(self.choices(view), 3)}"
            yield f"stage: {'early' if len(view.hand) > EARLY else 'later'}"
            yield f"direction: {facts.ranking.direction}"
            yield from lessons.traits(view, answer)

    def level(self, view: View, advice: Advice) -> int:
        return lessons.fair_level(advice, super().level(view, advice))

    def suits(self, facts: Facts) -> bool:
        return True

    def is_advanced(self, view: View, answer: str) -> bool:
        return ideas.idea(Facts(view), Card(answer)) in ideas.ADVANCED

    def is_sound(self, view: View, advice: Advice) -> bool:
        facts, makes = Facts(view), advice[0].make_chance or 0
        right = [Card(option.move) for option in advice if is_right(option)]
        idea = ideas.idea(facts, right[0])
        if idea in ideas.ONE_SUIT and len(set(map(facts.ranking.suit_of, right))) > 1:
            return False
        if idea == "keep a guard" and set(right) & set(ideas.guards(facts)):
            return False
        in_reach = makes >= CHANCE_TO_MAKE if facts.declaring else 1 - makes >= CHANCE_TO_SET
        return in_reach and super().is_sound(view, advice)


class DrawingTrump(_WhistCards):
    skill = "drawing-trump"
    shares: ClassVar = {
        "idea": 0.4,
        "guess": 0.5,
        "direction": 0.6,
        "stage: early": 0.3,
        "exception": 0.2,
    }

    def suits(self, facts: Facts) -> bool:
        return not facts.trick.cards

    def lures(self, view: View) -> Iterable[str]:
        """The best trump, and any side winner."""
        return [view.hand[0], *filter(Facts(view).is_boss, view.hand)]

    def is_sound(self, view: View, advice: Advice) -> bool:
        """To teach pulling trump no side winner may do, and to teach stopping no trump."""
        facts, right = Facts(view), [Card(each.move) for each in advice if is_right(each)]
        trumps = facts.ranking.trumps(right)
        rivals = [c for c in right if c not in trumps and facts.is_boss(c)]
        return not (rivals if right[0] in trumps else trumps) and super().is_sound(view, advice)


_MIXED = {
    "idea": 0.24,
    "guess": 0.47,
    "side": 0.64,
    "direction": 0.6,
    "stage: early": 0.3,
    "choices: 2": 0.27,
    "exception": 0.2,
}


class Partner(_WhistCards):
    skill = "partner"
    reserved: ClassVar = {1: ("idea: return trump", 0.1), 2: ("idea: return trump", 0.17)}
    shares: ClassVar = _MIXED


class NoTrump(_WhistCards):
    skill, no_trump = "no-trump", True
    shares: ClassVar = _MIXED
