"""Opening leads. They are slow to solve, so plain rules choose them and few deals are tried."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from oversix.engine.bridge import Deal, View
from oversix.engine.bridge.auction import Auction
from oversix.engine.cards import Card, Suit
from oversix.engine.coach import Advice, Verdict
from oversix.engine.coach.bridge import explain
from oversix.engine.coach.bridge.play.facts import ACE, TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.maxims import taught
from oversix.engine.position import Phase
from oversix.exercises.bank.making.bridge.cards import CHANCE_TO_BEAT
from oversix.exercises.bank.making.cards import CardPlay
from oversix.exercises.bank.making.deals import bridge_deal, turns
from oversix.exercises.bank.making.judgement import UNFIT, is_right

FEWEST_WRONG, MOST_BIDS = 4, 7
HABIT = "guess: fourth of the longest"


def fourth_of_the_longest(view: View) -> Card:
    """The lead of a player who looks at neither the auction nor the contract."""
    holdings = (Facts(view).mine(suit) for suit in Suit)
    return max(holdings, key=lambda cards: (len(cards), sum(map(height, cards))))[3]


def _is_plain_game(auction: Auction) -> bool:
    """A part-score is slower still to solve, and turns less on the lead."""
    assert auction.contract
    bid, said = auction.contract.bid, explain(auction)
    if auction.contract.doubles or bid.level < (4 if bid.trump else 3):
        return False
    return 1 < len(auction.bids) <= MOST_BIDS and not said[auction.calls.index(bid)].artificial


class Leads(CardPlay[View]):
    skill = "leads"
    glance, look, effort = 0.25, 0.25, 1.0
    shares: ClassVar = {"idea": 0.8, "guess": 0.5, "strain": 0.8}

    def positions(self, random: Random) -> Iterator[Deal]:
        while True:
            for deal in turns(bridge_deal(random), Phase.PLAY):
                assert isinstance(deal, Deal)
                yield deal
                break

    def grade(self, view: View, effort: float, seed: int) -> Advice:
        """At a glance nothing is clear of the noise, so only a large cost counts against a card."""
        advice = super().grade(view, effort, seed)
        if effort > self.glance:
            return advice
        options = [
            replace(each, verdict=Verdict.DOUBTFUL) if each.cost >= self.blunder else each
            for each in advice
        ]
        usual = self.usual(view)
        options.sort(key=lambda each: not (each.move == usual and is_right(each)))
        return replace(advice, options=tuple(options))

    def about(self, view: View, answer: str) -> Iterable[str]:
        assert view.ranking
        for maxim, cards in taught(view).items() if _is_plain_game(view.auction) else ():
            if cards == (answer,):
                yield f"idea: {maxim.name}"
                yield f"strain: {'suit' if view.ranking.trump else 'no trumps'}"

    def alike(self, view: View, answer: str, other: str) -> bool:
        """The solver cannot tell which card of a suit partner expects."""
        return Card(answer).suit is Card(other).suit

    def lures(self, view: View) -> Iterable[str]:
        return (fourth_of_the_longest(view), *super().lures(view))

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        habit = [HABIT] if fourth_of_the_longest(view) in right else []
        return (*habit, *super().guesses(view, right))

    def likely_levels(self, view: View, usual: str) -> tuple[int, ...]:
        """Level 3 asks for the auction to be read, or for a lead that goes against the grain."""
        facts, lead = Facts(view), Card(usual)
        cards, longest = facts.mine(suit_of(lead)), fourth_of_the_longest(view).suit
        inner = lead != cards[0] and height(lead) >= TEN
        if lead.suit in facts.bid_by(facts.seat.partner):
            return (3,) if height(cards[0]) == ACE or len(cards) < 3 else (1, 2)
        if len(cards) == 1 or inner or (not facts.trump and lead.suit is not longest):
            return (3,)
        return (1, 2) if height(lead) > TEN or len(cards) > 4 else ()

    def level(self, view: View, advice: Advice) -> int:
        best, wrong = advice[0], {option.move for option in advice if not is_right(option)}
        right = [option.move for option in advice if option.move not in wrong]
        in_reach = 1 - (best.make_chance or 0) >= CHANCE_TO_BEAT
        if not (in_reach and len(wrong) >= FEWEST_WRONG and wrong & set(self.lures(view))):
            return UNFIT
        levels = self.likely_levels(view, best.move)
        if not levels:
            return UNFIT
        one_suit = all(self.alike(view, best.move, card) for card in right)
        return levels[0] if one_suit else levels[-1]
