"""From trials to the options of advice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import (
    PLACES,
    Estimate,
    Margins,
    verdict,
)
from oversix.engine.coach.whist.simulation.trials import Flags, Trials

BATCHES = 32


def figures(trials: Trials, row: int, among: Flags | None = None) -> dict[str, Any]:
    """How the contract goes in these deals; in all of them by default."""
    among = np.ones_like(trials.made[row]) if among is None else among
    chart = trials.chart(row, among)
    return {
        "make_chance": round(trials.share(trials.made[row], among), PLACES),
        "books": round(sum(books * share for books, share in enumerate(chart)), PLACES),
        "books_chart": chart,
    }


def ranked(
    trials: Trials, entries: Sequence[tuple[int, dict[str, Any]]], margins: Margins
) -> list[Option]:
    """Options from rows of the trials and their own fields. Equal ones keep their order."""
    entries = sorted(entries, key=lambda entry: -trials.values[entry[0]].mean)
    best, options = entries[0][0], []
    for row, fields in entries:
        cost = Estimate.of_gap(trials.worth[best], trials.worth[row])
        option = Option(
            value=trials.values[row].mean,
            error=trials.values[row].error,
            cost=max(0.0, cost.mean),
            cost_error=cost.error,
            verdict=verdict(cost, margins),
            reason="",
            points=round(float(trials.points[row]), PLACES),
            win_chance=round(float(trials.win_chances[row]), PLACES),
            **fields,
        )
        options.append(option)
    return options


def explained(options: list[Option], reason: Callable[[Option, Option], str]) -> list[Option]:
    return [replace(option, reason=reason(option, options[0])) for option in options]
