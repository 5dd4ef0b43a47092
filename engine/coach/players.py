"""Computer players. Each is handed one seat's view and nothing else."""

from dataclasses import dataclass

from oversix.engine import bridge, whist
from oversix.engine.coach import bridge_beginner, whist_beginner
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.words import listed, quoted

LEVELS = ("beginner",)


@dataclass(frozen=True)
class Player:
    level: str
    seed: int

    def choose(self, view: whist.View | bridge.View) -> str:
        """A legal move, which depends only on the seed and the view."""
        if not isinstance(view, whist.View | bridge.View):
            raise BadInput("A player may see only a view: give it deal.view(deal.actor).")
        if view.actor is not view.seat:
            raise IllegalMove(f"It is not {view.seat.label}'s turn.")
        if isinstance(view, whist.View):
            return whist_beginner.choose(view)
        return bridge_beginner.choose(view)


def player(level: str = "beginner", seed: int = 0) -> Player:
    if level not in LEVELS:
        raise BadInput(f"There is no {quoted(level)} player. Choose {listed(LEVELS, 'or')}.")
    return Player(level, seed)
