"""The coach's options side by side, and a chart of the books to expect."""

from itertools import groupby

import htpy as h

from oversix.engine.coach import Advice, Option, Verdict
from oversix.engine.coach.odds import odds
from oversix.engine.games import game_of
from oversix.engine.position import Phase
from oversix.engine.whist.bids import Bid
from oversix.engine.words import listed, sentence
from oversix.widgets.charts import books_chart
from oversix.widgets.controls import aside, more, pad
from oversix.widgets.felt.seat_view import target
from oversix.widgets.games import LOOKS
from oversix.widgets.panel import Panel

SYSTEM_VERDICTS = {Verdict.FINE: "acceptable", Verdict.MISTAKE: "wrong"}
SHOWN = 4  # rows before the rest fold away


def worth(points: float) -> str:
    return f"{points:+.1f}".replace("-", "−") if round(points, 1) else "0.0"


def _needed(advice: Advice, option: Option) -> int | None:
    """The tricks that the adviser's side needs: to make its contract, or to beat the other's."""
    goal = target(advice.view)
    if goal:
        return goal.needed
    return Bid(option.move).books_needed if option.move[0].isdigit() else None


def outlook(advice: Advice, option: Option) -> str:
    view, goal, parts = advice.view, target(advice.view), []
    if option.make_chance is not None:
        defending = goal and not goal.ours
        chance = 1 - option.make_chance if defending else option.make_chance
        parts.append(f"{'beats them' if defending else 'makes'} {odds(chance)}")
    if option.books is not None:
        parts.append(f"{option.books:.1f}\u00a0{game_of(view).trick}s")
    if LOOKS[view.game].score_matters(view):
        parts.append(f"wins the game {option.win_chance:.0%} of the time")
    return sentence(" · ".join(parts))


def _name(advice: Advice, alike: list[Option], option: Option, yours: bool) -> h.Element:
    verdict = (
        option.verdict if advice.deals else SYSTEM_VERDICTS.get(option.verdict, option.verdict)
    )
    return h.span[
        h.b[listed((each.label for each in alike), "or")],
        " ",
        h.span(class_=["o6-verdict", f"o6-{option.verdict}"])[verdict],
        yours and [" ", h.span(".o6-verdict.o6-own")["yours"]],
    ]


def _system_row(advice: Advice, option: Option, chosen: Option | None) -> h.Element:
    """A Bridge call is judged by what it promises, so it has a reason and no figures."""
    return h.div(class_=["o6-choice", {"o6-yours": option is chosen}])[
        h.div(".o6-said")[_name(advice, [option], option, option is chosen), h.p[option.reason]]
    ]


def _row(advice: Advice, alike: list[Option], chosen: Option | None, opened: bool) -> h.Element:
    option = chosen if chosen and chosen in alike else alike[0]
    # The hopeless options would squash the scale, so their bars just run off its end.
    low = min(0.0, *(each.value for each in (*advice[:SHOWN], chosen or advice[0])))
    span, value = max(0.0, advice[0].value) - low or 1.0, max(option.value, low)
    meter = f"left:{(min(value, 0) - low) / span:.1%};width:{abs(value) / span:.1%}"
    buys = "" if option.buys is None else f" It wins the auction {odds(option.buys)}."
    return h.details(
        class_=["o6-choice", {"o6-yours": option is chosen}], data_key=option.label, open=opened
    )[
        h.summary[
            _name(advice, alike, option, option is chosen),
            h.span[worth(option.value)],
            h.span(".o6-meter")[
                h.i(class_=["o6-minus" if option.value < 0 else None], style=meter)
            ],
            h.span(".o6-aside")[outlook(advice, option)],
            h.span["Why"],
        ],
        h.div[
            h.p[option.reason],
            books_chart(option.books_chart, _needed(advice, option), game_of(advice.view))
            if option.books_chart
            else None,
            aside(
                f"Your score less theirs averages {worth(option.points)}.{buys} "
                f"The figure above could be off by {max(2 * option.error, 0.05):.2f}."
            ),
        ],
    ]


def _basis(advice: Advice) -> str:
    if not advice.deals:
        return "In Standard American Yellow Card."
    look = LOOKS[advice.view.game]
    unit = look.unit + (", weighted by the game score" if look.score_matters(advice.view) else "")
    basis = f"{unit}, over {advice.deals:,} simulated deals of the cards you can't see."
    charged = advice.view.phase is Phase.AUCTION
    return f"{basis} A bid that would mislead partner is marked down." if charged else basis


def options(
    advice: Advice, chosen: Option | None = None, *, title: str = "", opened: bool = False
) -> h.Element:
    """Best first. Options that come to exactly the same share a row."""
    groups = [list(alike) for _, alike in groupby(advice, lambda o: (o.value, o.error, o.plan))]
    rows = [_row(advice, alike, chosen, opened and alike is groups[0]) for alike in groups]
    if not advice.deals:
        groups = [[option] for option in advice]
        rows = [_system_row(advice, option, chosen) for option in advice]
    first = [n for n, alike in enumerate(groups) if n < SHOWN or chosen in alike]
    rest = [row for n, row in enumerate(rows) if n not in first]
    return h.div(".o6-choices", data_key=title)[
        h.p(".o6-title.o6-plain")[
            title or ("What each choice is worth" if advice.deals else "The calls")
        ],
        aside(_basis(advice)),
        [rows[n] for n in first],
        more(f"The other {len(rest)}", h.div(".o6-choices")[rest]) if rest else None,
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
