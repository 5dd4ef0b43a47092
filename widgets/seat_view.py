"""The base of the displays that show one seat's view of a deal."""

from oversix.engine import bridge, whist
from oversix.widgets.panel import Chooser, Press
from oversix.widgets.terms import BRIDGE, WHIST

View = whist.View | bridge.View
Deal = whist.Deal | bridge.Deal


def game_of(position: View | Deal) -> str:
    return WHIST if isinstance(position, whist.View | whist.Deal) else BRIDGE


def trick_word(game: str) -> str:
    return "book" if game == WHIST else "trick"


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
