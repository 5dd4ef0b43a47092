"""Advice on one decision. Plain values, so that a page can hold them without numba."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, overload

from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.by_game import check_view, coaching
from oversix.engine.coach.comparison import Estimate, Verdict, tenths
from oversix.engine.errors import BadInput
from oversix.engine.games import View
from oversix.engine.ranking import Direction
from oversix.engine.words import listed, quoted

MOST_EFFORT = 100
# How a Bid Whist table bids: the books by which its players overrate a hand.
TABLES = {"careful": -0.8, "club": 0.0, "bold": 0.6}
USUAL_TABLE = "club"
# An option that is surely worse, but by less than this, still makes the decision a close call.
HAIR = 0.05


@dataclass(frozen=True, kw_only=True)
class Option:
    """One thing the seat could do, and how it turned out on the simulated deals."""

    move: str
    label: str
    value: float  # in points, allowing for the game score; higher is better
    error: float  # the standard error of `value`
    cost: float  # value lost against the best option, on the same deals
    cost_error: float
    costs: tuple[float, ...] = ()  # of a Bid Whist call: its cost at each of the TABLES
    verdict: Verdict
    reason: str
    points: float  # our side's score for the hand less theirs
    win_chance: float  # that our side wins the game
    # These three are None for a pass. For a bid they cover the deals in which it wins the auction.
    make_chance: float | None = None  # that the contract is made, whichever side bid it
    books: float | None = None  # our side's, the kitty included
    books_chart: tuple[float, ...] | None = None  # the share of deals with 0, 1, … 13 of them
    buys: float | None = None  # the chance that a bid wins the auction
    trump: Suit | None = None  # what a bid has in mind, or what is named
    direction: Direction | None = None
    plan: Hand = Hand()  # noqa: RUF009 (a tuple) - the cards still to bury

    @property
    def least_cost(self) -> float:
        """The figure that decides its mark."""
        return min(self.costs, default=self.cost)

    @property
    def measured(self) -> bool:
        """Its figures come from simulated deals. Otherwise they only rank it, and are not shown."""
        return bool(self.error) or self.books is not None

    def __str__(self) -> str:
        shown = self.least_cost and self.measured
        loss = f", loses {tenths(self.least_cost)}" if shown else ""
        return f"{self.label} ({self.verdict}{loss}): {self.reason}"


@dataclass(frozen=True)
class Advice(Sequence[Option]):
    """The options, best first."""

    options: tuple[Option, ...]
    view: View
    deals: int  # how many simulated deals the options were tried on
    table: str = USUAL_TABLE  # the one at which Bid Whist calls are ranked

    @overload
    def __getitem__(self, place: int) -> Option: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Option, ...]: ...
    def __getitem__(self, place: int | slice) -> Option | tuple[Option, ...]:
        return self.options[place]

    def __len__(self) -> int:
        return len(self.options)

    @property
    def measured(self) -> bool:
        return any(option.measured for option in self)

    @property
    def close_call(self) -> bool:
        """The best option is not clearly ahead of the next one that makes any difference."""
        rival = next((each for each in self if each.cost or each.cost_error), None)
        if rival is None:
            return False
        return rival.cost < HAIR or not Estimate(rival.cost, rival.cost_error).is_clear

    def option(self, move: str) -> Option:
        """The option for this move; for some cards to bury, the best plan that buries them."""
        with suppress(StopIteration):
            return next(filter(self._matcher(move), self))
        raise BadInput(f"{quoted(move)} was not valued. Ask for it with also=[...].")

    def _matcher(self, move: str) -> Callable[[Option], bool]:
        choice = coaching(self.view).read_choice(self.view, move)
        if isinstance(choice, Hand):
            return lambda option: set(choice) <= set(option.plan)
        return lambda option: option.move == choice

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Notebooks show the text form."""
        printer.text(str(self))


def read_table(table: object) -> str:
    if not isinstance(table, str) or table not in TABLES:
        raise BadInput(f"A table is {listed(TABLES, 'or')}, not {quoted(table)}.")
    return table


def advise(
    view: View,
    seed: int = 1,
    *,
    also: Iterable[str] = (),
    effort: float = 1.0,
    table: str = USUAL_TABLE,
) -> Advice:
    """Value the options of the seat that is to move.

    `also` holds choices that must be among them, such as the learner's own. `effort` multiplies
    the number of deals simulated. `table` is how the others bid at Bid Whist: "careful", "club"
    or "bold". It decides which call is best, but a call that is right at one is right at all.
    """
    check_view(view)
    if not isinstance(effort, int | float) or not 0 < effort <= MOST_EFFORT:
        raise BadInput(f"Effort is a number above 0, up to {MOST_EFFORT}, not {quoted(effort)}.")
    choices = (also,) if isinstance(also, str | Hand) else also
    game = coaching(view)
    checked = tuple(game.read_choice(view, str(c) if isinstance(c, Hand) else c) for c in choices)
    return game.advise(view, seed, checked, effort, read_table(table))
