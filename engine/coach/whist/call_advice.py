"""Advice on a call."""

from dataclasses import replace
from typing import Any

from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import (
    PLACES,
    Verdict,
)
from oversix.engine.coach.whist import club
from oversix.engine.coach.whist.options import BATCHES, explained, figures, ranked
from oversix.engine.coach.whist.play_advice import CONTRACT_MARGINS, SCREENING_BUDGET
from oversix.engine.coach.whist.reasons.calls import CallReasons, Passing
from oversix.engine.coach.whist.reasons.phrases import is_poor
from oversix.engine.coach.whist.simulation import search
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bids import PASS, call_label
from oversix.engine.whist.counting import best_count

CALL_BUDGET = Budget(BATCHES, 200)
LONG_SHOT = 0.4  # chance to make
FEWEST_BUYS = 30  # deals; a bid that wins the auction in fewer is described as if it always did


def call_options(at: Situation, effort: float) -> list[Option]:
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
                fields |= figures(trials, row, bought)
            else:
                fields |= figures(search.try_buying(at, call, SCREENING_BUDGET), 0)
        entries.append((row, fields))
    options = ranked(trials, entries, CONTRACT_MARGINS)
    frowns = zip(calls, trials.frowns, strict=True)
    bluffs = {call for call, frown in frowns if frown > CONTRACT_MARGINS.fine}
    if options[0].move in bluffs and (options[0].make_chance or 0) < LONG_SHOT:
        options = [_excused(option) if option.move == PASS else option for option in options]
    return explained(options, CallReasons(view, options, passing, bluffs).reason)


def _in_mind(at: Situation, bid: str) -> Ranking:
    """The club player's choice, unless its fitted weights pass over a longer suit."""
    hand, named = at.view.hand, club.ranking(at, at.frame.calls.index(bid))
    counted = best_count(hand, named.direction)
    longer = len(counted.trumps) > len(named.trumps(hand))
    return counted.ranking if named.trump and longer else named


def _excused(option: Option) -> Option:
    """Nobody is marked down for declining a long shot."""
    return replace(option, verdict=Verdict.CLOSE_CALL) if is_poor(option) else option
