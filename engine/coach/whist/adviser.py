"""Advice on a Bid Whist decision: try the options, rank them, and give each its reason."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import copysign
from typing import Any

import numpy as np

from oversix.engine.cards import Card, Hand
from oversix.engine.coach.advice import Advice, Option
from oversix.engine.coach.comparison import (
    PLACES,
    STANDARD_ERRORS,
    Estimate,
    Margins,
    Verdict,
    verdict,
)
from oversix.engine.coach.whist import club
from oversix.engine.coach.whist.expert import HABIT, in_order_of_habit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.calls import CallReasons, Passing
from oversix.engine.coach.whist.reasons.cards import CardReasons
from oversix.engine.coach.whist.reasons.kitty import bury_reason, naming_reason
from oversix.engine.coach.whist.reasons.phrases import is_poor
from oversix.engine.coach.whist.simulation import search
from oversix.engine.coach.whist.simulation.chances import Chances
from oversix.engine.coach.whist.simulation.search import Plan
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget, Flags, Trials
from oversix.engine.position import Phase
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bids import PASS, call_label
from oversix.engine.whist.counting import best_count
from oversix.engine.whist.view import View
from oversix.engine.words import sentence

BATCHES = 32
CALL_BUDGET, PLAN_BUDGET, CARD_BUDGET = (Budget(BATCHES, size) for size in (200, 150, 150))
SCREENING_BUDGET = Budget(BATCHES, 25)
BURIES_SCREENED, BURIES_SHOWN, BURIES_FOR_EACH_NAME = 40, 10, 8
# By cards in hand: the deals solved in each batch, and what they weigh against the play-outs.
SOLVING = {12: (1, 0.15), 11: (1, 0.15), 10: (2, 0.25), 9: (4, 0.35), 8: (8, 0.5)}
SOLVING_AN_ENDING = (16, 0.5)
CONTRACT_MARGINS = Margins(fine=0.25, mistake=0.75)
CARD_MARGINS = Margins(fine=0.15, mistake=0.5)
# A card that goes against card sense must gain this many points to come first.
FROWN = 0.1
LONG_SHOT = 0.4  # chance to make
FEWEST_BUYS = 30  # deals; a bid that wins the auction in fewer is described as if it always did

Choices = Sequence[str | Hand]


def advise(view: View, seed: int, *, also: Choices, effort: float) -> Advice:
    """`also` has been checked. Only the bury needs it: elsewhere every legal move is valued."""
    at = Situation(view, seed)
    if view.phase is Phase.AUCTION:
        options, budget = _calls(at, effort), CALL_BUDGET
    elif view.phase is Phase.NAMING:
        options, budget = _names(at, effort), PLAN_BUDGET
    elif view.phase is Phase.BURYING:
        options, budget = (
            _buries(at, [Hand(c) for c in also if isinstance(c, Hand)], effort),
            PLAN_BUDGET,
        )
    else:
        options, budget = _cards(at, effort), CARD_BUDGET
    return Advice(tuple(options), view, BATCHES * budget.times(effort).size)


def _figures(trials: Trials, row: int, among: Flags | None = None) -> dict[str, Any]:
    """How the contract goes in these deals; in all of them by default."""
    among = np.ones_like(trials.made[row]) if among is None else among
    chart = trials.chart(row, among)
    return {
        "make_chance": round(trials.share(trials.made[row], among), PLACES),
        "books": round(sum(books * share for books, share in enumerate(chart)), PLACES),
        "books_chart": chart,
    }


def _ranked(
    trials: Trials, entries: Sequence[tuple[int, dict[str, Any]]], margins: Margins
) -> list[Option]:
    """Options from rows of the trials and their own fields. Equal ones keep their order."""
    entries = sorted(entries, key=lambda entry: -trials.values[entry[0]].mean)
    best, options = entries[0][0], []
    frowns = trials.frowns or (0.0,) * len(trials.worth)
    for row, fields in entries:
        cost = Estimate.of_gap(trials.worth[best], trials.worth[row])
        option = Option(
            value=trials.values[row].mean,
            error=trials.values[row].error,
            cost=max(0.0, cost.mean),
            cost_error=cost.error,
            verdict=verdict(cost, margins, max(0.0, frowns[row] - frowns[best])),
            reason="",
            points=round(float(trials.points[row]), PLACES),
            win_chance=round(float(trials.win_chances[row]), PLACES),
            **fields,
        )
        options.append(option)
    return options


def _explained(options: list[Option], reason: Callable[[Option, Option], str]) -> list[Option]:
    return [replace(option, reason=reason(option, options[0])) for option in options]


def _calls(at: Situation, effort: float) -> list[Option]:
    view, legal = at.view, at.view.legal_moves()
    calls = sorted((call for call in at.frame.calls if call in legal), key=PASS.__ne__)
    trials = search.try_calls(at, calls, CALL_BUDGET.times(effort))
    entries, passing = [], None
    for row, call in enumerate(calls):
        fields: dict[str, Any] = {"move": call, "label": call_label(call)}
        if call == PASS:
            ours, made = trials.ours[row], trials.made[row]
            passing = Passing(
                float(trials.mean(~ours)), trials.share(made, ~ours), trials.share(made, ours)
            )
        else:
            bought = trials.bidders[row] == view.seat.place
            named = _in_mind(at, call)
            fields |= {"trump": named.trump, "direction": named.direction}
            fields["buys"] = round(float(trials.mean(bought)), PLACES)
            if bought.sum() >= FEWEST_BUYS:
                fields |= _figures(trials, row, bought)
            else:
                fields |= _figures(search.try_buying(at, call, SCREENING_BUDGET), 0)
        entries.append((row, fields))
    options = _ranked(trials, entries, CONTRACT_MARGINS)
    frowns = zip(calls, trials.frowns, strict=True)
    bluffs = {call for call, frown in frowns if frown > CONTRACT_MARGINS.fine}
    if options[0].move in bluffs and (options[0].make_chance or 0) < LONG_SHOT:
        options = [_excused(option) if option.move == PASS else option for option in options]
    return _explained(options, CallReasons(view, options, passing, bluffs).reason)


def _in_mind(at: Situation, bid: str) -> Ranking:
    """The club player's choice, unless its fitted weights pass over a longer suit."""
    hand, named = at.view.hand, club.ranking(at, at.frame.calls.index(bid))
    counted = best_count(hand, named.direction)
    longer = len(counted.trumps) > len(named.trumps(hand))
    return counted.ranking if named.trump and longer else named


def _excused(option: Option) -> Option:
    """Nobody is marked down for declining a long shot."""
    return replace(option, verdict=Verdict.CLOSE_CALL) if is_poor(option) else option


def _screened(at: Situation, groups: list[list[Plan]], keep: int, effort: float) -> list[Plan]:
    """The best few of each group. Fresh deals then value them, so that none keeps its luck."""
    plans = [plan for group in groups for plan in group]
    values = search.try_plans(at, plans, SCREENING_BUDGET.times(effort)).values
    worth = {plan: value.mean for plan, value in zip(plans, values, strict=True)}
    return [p for group in groups for p in sorted(group, key=lambda p: -worth[p])[:keep]]


def _names(at: Situation, effort: float) -> list[Option]:
    groups = [search.plans(at.view.hand, r, BURIES_FOR_EACH_NAME) for r in search.rankings(at)]
    plans = _screened(at, groups, 1, effort)
    trials = search.try_plans(at, plans, PLAN_BUDGET.times(effort))
    entries = []
    for row, plan in enumerate(plans):
        trump, direction = plan.ranking.trump, plan.ranking.direction
        label = sentence(trump.plural if trump else direction)
        fields: dict[str, Any] = {"move": trump or direction, "label": label, "plan": plan.bury}
        fields |= {"trump": trump, "direction": direction}
        entries.append((row, fields | _figures(trials, row)))
    options = _ranked(trials, entries, CONTRACT_MARGINS)
    return _explained(options, lambda option, best: naming_reason(at.view, option, best))


def _keeps_a_worse_card(hand: Hand, plan: Plan) -> bool:
    """Such a bury can come out ahead only by the luck of the sample."""
    ranking, kept = plan.ranking, hand.without(plan.bury)
    return any(
        ranking.strength(other) < ranking.strength(card)
        for card in plan.bury
        for other in ranking.holding(kept, ranking.suit_of(card))
    )


def _buries(at: Situation, also: Sequence[Hand], effort: float) -> list[Option]:
    hand, ranking = at.view.hand, at.view.ranking
    assert ranking
    plans = _screened(at, [search.plans(hand, ranking, BURIES_SCREENED)], BURIES_SHOWN, effort)
    # A bury that is only begun is finished as the club player would.
    plans += [search.plans(hand, ranking, 1, cards)[0] for cards in also]
    plans = list(dict.fromkeys(plans))
    trials = search.try_plans(at, plans, PLAN_BUDGET.times(effort))
    trials = replace(trials, frowns=tuple(FROWN * _keeps_a_worse_card(hand, p) for p in plans))
    entries = []
    for row, plan in enumerate(plans):
        fields: dict[str, Any] = {"move": plan.bury[0], "label": f"Bury {plan.bury.label}"}
        fields |= {"plan": plan.bury, "trump": ranking.trump, "direction": ranking.direction}
        entries.append((row, fields | _figures(trials, row)))
    options = _ranked(trials, entries, CONTRACT_MARGINS)
    return _explained(options, lambda option, best: bury_reason(at.view, option, best))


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


def _cards(at: Situation, effort: float) -> list[Option]:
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
        (row, {"move": card, "label": card.label} | _figures(trials, row))
        for card, row in rows.items()
    ]
    options = _ranked(trials, entries, CARD_MARGINS)
    return _explained(options, CardReasons(facts, Chances(at, deals), options).reason)
