"""Each game's part of the coach, loaded on first use so that a page waits only for its own."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from oversix.engine.cards import Hand
from oversix.engine.coach.card_sense import Turn
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import BRIDGE, WHIST, View, game_of

if TYPE_CHECKING:
    from oversix.engine.coach.advice import Advice

MODULES = {WHIST: "whist.coaching", BRIDGE: "bridge.coaching"}


class Coaching(Protocol):
    """What each of those modules offers. None of them loads numba."""

    PULLS_TRUMP_AT_ONCE: bool  # whether a bidder who does not has gone against a tip

    def choose(self, view: View, level: str, seed: int) -> str: ...

    def advise(
        self, view: View, seed: int, also: Sequence[str | Hand], effort: float, table: str
    ) -> "Advice": ...

    def read_choice(self, view: View, move: str) -> str | Hand:
        """A legal move in its standard form or, at a bury, some cards that may be buried."""

    def idea(self, view: View) -> str:
        """What to think about before the play has begun."""

    def turn_of(self, view: View) -> Turn: ...


def coaching(view: View) -> Coaching:
    return cast(Coaching, import_module(f"{__package__}.{MODULES[game_of(view)]}"))


def check_view(view: object) -> None:
    """Refuse anything but the view of the seat that is to move."""
    if not isinstance(view, View):
        raise BadInput("The coach may see only a view: give it deal.view(deal.actor).")
    if view.actor is None:
        raise IllegalMove("This deal is over.")
    if view.actor is not view.seat:
        raise IllegalMove(f"It is not {view.seat.label}'s turn.")
