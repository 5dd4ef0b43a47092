"""Advice once the auction is won: what to name, what to bury and which card to play."""

from collections.abc import Sequence
from dataclasses import replace
from math import copysign
from typing import Any

from oversix.engine.cards import Card, Hand
from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import (
    STANDARD_ERRORS,
    Estimate,
    Margins,
)
from oversix.engine.coach.whist.expert import HABIT, in_order_of_habit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.options import BATCHES, explained, figures, ranked
from oversix.engine.coach.whist.reasons.cards import CardReasons
from oversix.engine.coach.whist.reasons.kitty import bury_reason, naming_reason
from oversix.engine.coach.whist.simulation import search
from oversix.engine.coach.whist.simulation.chances import Chances
from oversix.engine.coach.whist.simulation.search import Plan
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget, Trials
from oversix.engine.whist.counting import keeps_a_worse_card
from oversix.engine.words import sentence

PLAN_BUDGET = CARD_BUDGET = Budget(BATCHES, 150)
SCREENING_BUDGET = Budget(BATCHES, 25)
BURIES_SCREENED, BURIES_SHOWN, BURIES_FOR_EACH_NAME = 40, 10, 8
# By cards in hand: the deals solved in each batch, and what they weigh against the play-outs.
SOLVING = {12: (1, 0.15), 11: (1, 0.15), 10: (2, 0.25), 9: (4, 0.35), 8: (8, 0.5)}
SOLVING_AN_ENDING = (16, 0.5)
CONTRACT_MARGINS = Margins(fine=0.25, mistake=0.75)
CARD_MARGINS = Margins(fine=0.15, mistake=0.5)
# A card that goes against card sense must gain this many points to come first.
FROWN = 0.1


def _screened(at: Situation, groups: list[list[Plan]], keep: int, effort: float) -> list[Plan]:
    """The best few of each group. Fresh deals then value them, so that none keeps its luck."""
    plans = [plan for group in groups for plan in group]
    values = search.try_plans(at, plans, SCREENING_BUDGET.times(effort)).values
    worth = {plan: value.mean for plan, value in zip(plans, values, strict=True)}
    return [p for group in groups for p in sorted(group, key=lambda p: -worth[p])[:keep]]


def name_options(at: Situation, effort: float) -> list[Option]:
    groups = [search.plans(at.view.hand, r, BURIES_FOR_EACH_NAME) for r in search.rankings(at)]
    plans = _screened(at, groups, 1, effort)
    trials = search.try_plans(at, plans, PLAN_BUDGET.times(effort))
    entries = []
    for row, plan in enumerate(plans):
        trump, direction = plan.ranking.trump, plan.ranking.direction
        label = sentence(trump.plural if trump else direction)
        fields: dict[str, Any] = {"move": trump or direction, "label": label, "plan": plan.bury}
        fields |= {"trump": trump, "direction": direction}
        entries.append((row, fields | figures(trials, row)))
    options = ranked(trials, entries, CONTRACT_MARGINS)
    return explained(options, lambda option, best: naming_reason(at.view, option, best))


def bury_options(at: Situation, also: Sequence[Hand], effort: float) -> list[Option]:
    hand, ranking = at.view.hand, at.view.ranking
    assert ranking
    plans = _screened(at, [search.plans(hand, ranking, BURIES_SCREENED)], BURIES_SHOWN, effort)
    # A bury that is only begun is finished as the club player would.
    plans += [search.plans(hand, ranking, 1, cards)[0] for cards in also]
    plans = list(dict.fromkeys(plans))
    trials = search.try_plans(at, plans, PLAN_BUDGET.times(effort))
    frowns = tuple(FROWN * keeps_a_worse_card(hand, ranking, plan.bury) for plan in plans)
    trials = replace(trials, frowns=frowns)
    entries = []
    for row, plan in enumerate(plans):
        fields: dict[str, Any] = {"move": plan.bury[0], "label": f"Bury {plan.bury.label}"}
        fields |= {"plan": plan.bury, "trump": ranking.trump, "direction": ranking.direction}
        entries.append((row, fields | figures(trials, row)))
    options = ranked(trials, entries, CONTRACT_MARGINS)
    return explained(options, lambda option, best: bury_reason(at.view, option, best))


def _frown(facts: Facts, card: Card, usual: Card) -> float:
    if card == usual:
        return 0.0
    return FROWN if facts.is_fault(card) or facts.is_wasteful(card) else HABIT


def _unconfirmed(trials: Trials, played_out: int) -> list[float]:
    """For each card, how much of its gain over the usual one the solved deals do not bear out.

    Club players can be fooled by an odd lead that a person would punish, and the solver cannot.
    """
    if trials.books.shape[-1] == played_out:
        return [0.0] * len(trials.worth)
    solved, doubts = trials.worth_after(played_out), []
    for overall, exact in zip(trials.worth, solved, strict=True):
        gain, proof = (
            Estimate.of_gap(overall, trials.worth[0]).mean,
            Estimate.of_gap(exact, solved[0]),
        )
        confirmed = copysign(max(0.0, abs(proof.mean) - STANDARD_ERRORS * proof.error), proof.mean)
        doubts.append(max(0.0, gain - confirmed) if gain > 0 else 0.0)
    return doubts


def card_options(at: Situation, effort: float) -> list[Option]:
    facts = Facts(at.view)
    equals = facts.equals(in_order_of_habit(at, facts))
    cards = list(dict.fromkeys(equals.values()))
    solves, trust = SOLVING.get(len(at.view.hand), SOLVING_AN_ENDING)
    deals = at.sample(BATCHES, CARD_BUDGET.times(effort).size)
    trials = search.try_cards(at, cards, deals, BATCHES, round(solves * effort), trust)
    if any(batches != trials.worth[0] for batches in trials.worth):
        doubts = _unconfirmed(trials, played_out=len(deals) // BATCHES)
        frowns = (_frown(facts, card, cards[0]) + d for card, d in zip(cards, doubts, strict=True))
        trials = replace(trials, frowns=tuple(frowns))
    rows = {card: cards.index(equal) for card, equal in equals.items()}
    entries = [
        (row, {"move": card, "label": card.label} | figures(trials, row))
        for card, row in rows.items()
    ]
    options = ranked(trials, entries, CARD_MARGINS)
    return explained(options, CardReasons(facts, Chances(at, deals), options).reason)
