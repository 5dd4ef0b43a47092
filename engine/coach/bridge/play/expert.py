"""The expert's card: the best over sampled layouts, each solved exactly. This loads numba."""

from statistics import fmean

from oversix.engine.bridge.view import View
from oversix.engine.cards import Card
from oversix.engine.coach.bridge.play import club
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.sampling import layouts
from oversix.engine.coach.comparison import PLACES
from oversix.engine.coach.solver import card_values

CONTRACT = 8  # making or beating it is worth this many tricks
# By tricks left. A layout costs about half as much with each trick played.
SAMPLES = {13: 16, 12: 16, 11: 20, 10: 28, 9: 36}
SAMPLES_IN_AN_ENDING = 48
# The solver never misguesses, so it sees no harm in putting things off; card sense does.
HABIT = 0.08


class Trial:
    """Every legal card, tried on the same layouts."""

    def __init__(self, facts: Facts, seed: int, effort: float = 1.0) -> None:
        self.facts, self.notes = facts, club.notes(facts)
        self.count = max(2, round(effort * SAMPLES.get(facts.tricks_left, SAMPLES_IN_AN_ENDING)))
        self.layouts = layouts(facts, self.count, seed)
        solved = card_values(self.layouts, facts.trick)
        # Our side's tricks from here on, layout by layout.
        self.tricks = {card: [row[card] for row in solved] for card in self.notes}
        self.worth = {
            card: [float(n + CONTRACT * (n >= facts.wanted)) for n in tricks]
            for card, tricks in self.tricks.items()
        }
        signalled = club.with_signal(facts, self.notes)
        signal, plain = (self.tricks[next(iter(notes))] for notes in (signalled, self.notes))
        if all(one >= other for one, other in zip(signal, plain, strict=True)):
            self.notes = signalled

    def ranked(self) -> list[Card]:
        """Best first; card sense decides among equals, and keeps its card against a slight gain."""
        usual = next(iter(self.notes))
        return sorted(
            self.notes,
            key=lambda card: -round(fmean(self.worth[card]) + HABIT * (card == usual), PLACES),
        )


def choose_card(view: View, seed: int) -> Card:
    facts = Facts(view)
    if set(facts.run(facts.legal[0])) >= set(facts.legal):
        return club.choose_card(view)
    return Trial(facts, seed).ranked()[0]
