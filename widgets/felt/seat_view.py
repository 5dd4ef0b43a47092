"""The base of the displays that show one seat's view of a deal."""

from typing import NamedTuple

from oversix.engine import bridge, whist
from oversix.widgets.panel import Chooser, Press
from oversix.widgets.terms import BRIDGE, WHIST

TRICKS = 13  # in either game
View = whist.View | bridge.View
Deal = whist.Deal | bridge.Deal


def game_of(position: View | Deal) -> str:
    return WHIST if isinstance(position, whist.View | whist.Deal) else BRIDGE


def trick_word(game: str) -> str:
    return "book" if game == WHIST else "trick"


class Target(NamedTuple):
    """What a seat's side is playing for."""

    contract: str
    ours: bool
    needed: int  # tricks for this side: to make it, or to beat it


def target(view: View) -> Target | None:
    if isinstance(view, whist.View) and view.bid and view.bidder:
        label, by, needed = view.bid.label, view.bidder, view.bid.books_needed
    elif isinstance(view, bridge.View) and view.contract and view.declarer:
        label, by, needed = view.contract.label, view.declarer, view.contract.tricks_needed
    else:
        return None
    ours = by.side is view.seat.side
    return Target(label, ours, needed if ours else TRICKS + 1 - needed)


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
