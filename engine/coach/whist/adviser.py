"""Advice on a Bid Whist decision: try the options, rank them, and give each its reason."""

from collections.abc import Sequence

from oversix.engine.cards import Hand
from oversix.engine.coach.advice import Advice
from oversix.engine.coach.whist import call_advice
from oversix.engine.coach.whist.options import BATCHES
from oversix.engine.coach.whist.play_advice import (
    CARD_BUDGET,
    PLAN_BUDGET,
    bury_options,
    card_options,
    name_options,
)
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.position import Phase
from oversix.engine.whist.view import View

Choices = Sequence[str | Hand]


def advise(view: View, seed: int, *, also: Choices, effort: float, table: str) -> Advice:
    """`also` has been checked. Only the bury needs it: elsewhere every legal move is valued."""
    if view.phase is Phase.AUCTION:
        return call_advice.advise(view, seed, effort, table)
    at = Situation(view, seed)
    if view.phase is Phase.NAMING:
        options, budget = name_options(at, effort), PLAN_BUDGET
    elif view.phase is Phase.BURYING:
        options, budget = (
            bury_options(at, [Hand(c) for c in also if isinstance(c, Hand)], effort),
            PLAN_BUDGET,
        )
    else:
        options, budget = card_options(at, effort), CARD_BUDGET
    return Advice(tuple(options), view, BATCHES * budget.times(effort).size)
