"""The coach's options side by side, and a chart of the books to expect."""

from collections.abc import Sequence
from itertools import groupby

import htpy as h

from oversix.engine.coach import Advice, Option
from oversix.engine.coach.advice import TABLES
from oversix.engine.coach.comparison import tenths
from oversix.engine.coach.odds import odds
from oversix.engine.games import game_of
from oversix.engine.whist.bids import Bid
from oversix.engine.words import counted, listed, sentence
from oversix.widgets.charts import books_chart
from oversix.widgets.controls import aside, more, pad
from oversix.widgets.felt.seat_view import target
from oversix.widgets.games import LOOKS
from oversix.widgets.panel import Panel

SHOWN = 4  # rows before the rest fold away
FULL_METER = 3  # the loss that fills it


def _needed(advice: Advice, option: Option) -> int | None:
    """The tricks that the adviser's side needs: to make its contract, or to beat the other's."""
    goal = target(advice.view)
    if goal:
        return goal.needed
    return Bid(option.move).books_needed if option.move[0].isdigit() else None


def outlook(advice: Advice, option: Option) -> str:
    """How the contract goes after this choice."""
    goal, parts = target(advice.view), []
    if option.buys is not None:
        parts.append(f"wins the auction {odds(option.buys)}")
    if option.make_chance is not None:
        defending = goal and not goal.ours
        chance = 1 - option.make_chance if defending else option.make_chance
        then = "" if option.buys is None else "then "
        parts.append(f"{then}{'beats them' if defending else 'makes'} {odds(chance)}")
    return f"It {', and '.join(parts)}." if parts else ""


def _name(alike: list[Option], option: Option, yours: bool) -> h.Element:
    return h.span[
        h.b[listed((each.label for each in alike), "or")],
        " ",
        h.span(class_=["o6-verdict", f"o6-{option.verdict}"])[option.verdict],
        yours and [" ", h.span(".o6-verdict.o6-own")["yours"]],
    ]


def _said(option: Option, chosen: Option | None, told: Sequence[Option]) -> h.Element:
    """A choice with no figures has only its reason to show."""
    reason = None if option in told else h.p[option.reason]
    return h.div(class_=["o6-choice", {"o6-yours": option is chosen}])[
        h.div(".o6-said")[_name([option], option, option is chosen), reason]
    ]


def _losses(option: Option) -> h.Element:
    """At each table for a Bid Whist call, where the least of them decides the mark."""
    if not option.costs:
        return h.span[f"loses {tenths(option.cost)}" if option.cost else None]
    return h.span(".o6-losses")[
        [
            (h.b if cost == option.least_cost else h.span)[
                h.span(".o6-unseen")[f" {table} table, loses "], tenths(cost)
            ]
            for table, cost in zip(TABLES, option.costs, strict=True)
        ]
    ]


def _row(
    advice: Advice, alike: list[Option], chosen: Option | None, told: Sequence[Option], opened: bool
) -> h.Element:
    option = chosen if chosen and chosen in alike else alike[0]
    lost = f"width:{min(1, option.least_cost / FULL_METER):.0%}"
    return h.details(
        class_=["o6-choice", {"o6-yours": option is chosen}], data_key=option.label, open=opened
    )[
        h.summary[
            _name(alike, option, option is chosen),
            _losses(option),
            h.span(".o6-meter")[h.i(class_={"o6-minus": option.verdict.is_poor}, style=lost)],
            h.span["Why"],
        ],
        h.div[
            None if option in told else h.p[option.reason],
            books_chart(option.books_chart, _needed(advice, option), game_of(advice.view))
            if option.books_chart
            else None,
            aside(said) if (said := outlook(advice, option)) else None,
        ],
    ]


def _basis(advice: Advice) -> h.Node:
    look = LOOKS[advice.view.game]
    if not advice.measured:
        return aside(look.agreed(advice.view))
    unit = look.unit + (", weighted by the game score" if look.score_matters(advice.view) else "")
    basis = f"{unit}, against the best choice, over {advice.deals:,} simulated deals."
    if not advice[0].costs:
        return aside(basis)
    return [
        aside(basis, " Tables bid differently: a call is right if it loses at most 0.5 at one."),
        h.div(".o6-losses.o6-tables", aria_hidden="true")[[h.span[sentence(t)] for t in TABLES]],
    ]


def options(
    advice: Advice,
    chosen: Option | None = None,
    *,
    title: str = "",
    opened: bool = False,
    told: Sequence[Option] = (),
) -> h.Element:
    """The best, the others that are right, then the rest. Equal options share a row.

    The reasons for those that are `told` already stand above, and are not given again.
    """
    if advice.measured:
        order = sorted(advice, key=lambda o: (o.verdict.is_poor, bool(o.cost), o.least_cost))
        groups = [list(g) for _, g in groupby(order, lambda o: (o.value, o.error, o.costs, o.plan))]
        rows = [
            _row(advice, alike, chosen, told, opened and alike is groups[0]) for alike in groups
        ]
    else:
        groups = [[option] for option in advice]
        rows = [_said(option, chosen, told) for option in advice]
    first = [n for n, alike in enumerate(groups) if n < SHOWN or chosen in alike]
    rest = [row for n, row in enumerate(rows) if n not in first]
    return h.div(".o6-choices", data_key=title)[
        h.p(".o6-title.o6-plain")[
            title or ("What each choice loses" if advice.measured else "The choices")
        ],
        _basis(advice),
        [rows[n] for n in first],
        more(counted(len(rest), "more choice"), h.div(".o6-choices")[rest]) if rest else None,
    ]


class Options(Panel):
    """Any advice, drawn: `Options(coach.advise(deal.view("S")))`."""

    def __init__(self, advice: Advice) -> None:
        self._advice = advice
        super().__init__(game_of(advice.view))

    def draw(self) -> h.Node:
        return pad(options(self._advice, opened=True))

    def describe(self) -> str:
        return str(self._advice)
