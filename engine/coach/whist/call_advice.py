"""Advice on a call, which is valued at a careful, a club and a bold table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from oversix.engine.coach.advice import TABLES, Advice, Option
from oversix.engine.coach.comparison import PLACES, Margins, Verdict
from oversix.engine.coach.whist import club
from oversix.engine.coach.whist.options import BATCHES, explained, figures, ranked
from oversix.engine.coach.whist.reasons.calls import CallReasons
from oversix.engine.coach.whist.reasons.prospects import Passing
from oversix.engine.coach.whist.simulation import search
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget, Trials
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bids import PASS, call_label
from oversix.engine.whist.counting import best_count
from oversix.engine.whist.view import View

BUDGET = Budget(BATCHES // 2, 200)  # at each table
MARGINS = Margins(fine=0.5, mistake=1.0)  # at the table that suits the call best
FEWEST_BUYS = 30  # deals; a bid that wins the auction in fewer is described as if it always did
BUYING_BUDGET = Budget(4, 100)


def advise(view: View, seed: int, effort: float, table: str) -> Advice:
    budget, legal = BUDGET.times(effort), view.legal_moves()
    situations = {name: Situation(view, seed, boldness) for name, boldness in TABLES.items()}
    calls = sorted((c for c in situations[table].frame.calls if c in legal), key=PASS.__ne__)
    tried = {
        name: search.try_calls(at, calls, budget).well_defended() for name, at in situations.items()
    }
    trials, costs = tried[table], zip(*map(_costs, tried.values()), strict=True)
    entries = [
        (
            row,
            {"move": call, "label": call_label(call), "costs": its, **_outlook(trials, row, call)},
        )
        for row, (call, its) in enumerate(zip(calls, costs, strict=True))
    ]
    options = [replace(each, verdict=_verdict(each)) for each in ranked(trials, entries, MARGINS)]
    reasons = CallReasons(view, options, _passing(trials, calls), table)
    deals = len(TABLES) * budget.batches * budget.size
    return Advice(tuple(explained(options, reasons.reason)), view, deals, table)


def _costs(trials: Trials) -> list[float]:
    best = max(value.mean for value in trials.values)
    return [round(best - value.mean, PLACES) for value in trials.values]


def _verdict(option: Option) -> Verdict:
    if not option.cost:
        return Verdict.BEST
    if option.least_cost <= MARGINS.fine:
        return Verdict.FINE
    return Verdict.MISTAKE if option.least_cost > MARGINS.mistake else Verdict.DOUBTFUL


def _outlook(trials: Trials, row: int, call: str) -> dict[str, Any]:
    """How a bid goes when it wins the auction."""
    if call == PASS:
        return {}
    at = trials.at
    bought, named = trials.bidders[row] == at.view.seat.place, _in_mind(at, call)
    fields = {"trump": named.trump, "direction": named.direction}
    buys = {"buys": round(float(trials.mean(bought)), PLACES)}
    if bought.sum() >= FEWEST_BUYS:
        return fields | buys | figures(trials, row, bought)
    return fields | buys | figures(search.try_buying(at, call, BUYING_BUDGET).well_defended(), 0)


def _passing(trials: Trials, calls: Sequence[str]) -> Passing | None:
    if PASS not in calls:
        return None
    row = calls.index(PASS)
    ours, made = trials.ours[row], trials.made[row]
    books = figures(trials, row, ours)["books"] if ours.any() else 0.0
    they_make, partner_makes = trials.share(made, ~ours), trials.share(made, ours)
    return Passing(float(trials.mean(~ours)), they_make, partner_makes, books)


def _in_mind(at: Situation, bid: str) -> Ranking:
    """The club player's choice, unless its fitted weights pass over a longer suit."""
    hand, named = at.view.hand, club.ranking(at, at.frame.calls.index(bid))
    counted = best_count(hand, named.direction)
    longer = len(counted.trumps) > len(named.trumps(hand))
    return counted.ranking if named.trump and longer else named
