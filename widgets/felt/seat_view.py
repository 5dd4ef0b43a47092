"""The base of the displays that show one seat's view of a deal."""

from typing import NamedTuple

from oversix.engine.games import Deal, View, game_of
from oversix.widgets.panel import Chooser, Press

TRICKS = 13  # in either game


class Target(NamedTuple):
    """What a seat's side is playing for."""

    contract: str
    ours: bool
    needed: int  # tricks for this side: to make it, or to beat it


def target(view: View) -> Target | None:
    if not (goal := view.goal):
        return None
    ours = goal.by.side is view.seat.side
    return Target(goal.label, ours, goal.needed if ours else TRICKS + 1 - goal.needed)


class SeatDisplay(Chooser):
    """Given a whole deal, it keeps only the view of `seat`."""

    def __init__(self, position: View | Deal, seat: str = "S") -> None:
        self._view = position.view(seat) if isinstance(position, Deal) else position
        super().__init__(game_of(position))

    def show(self, position: View | Deal) -> None:
        """Move on to a later position, seen from the same seat."""
        self._view = position.view(self._view.seat) if isinstance(position, Deal) else position
        self.redraw()

    def act_move(self, press: Press) -> None:
        self.report(self._view.check(press.value))

    def describe(self) -> str:
        return str(self._view)
