"""Computer players. Each is handed one seat's view and nothing else."""

from dataclasses import dataclass

from oversix.engine.coach.by_game import check_view, coaching
from oversix.engine.errors import BadInput
from oversix.engine.games import View
from oversix.engine.words import listed, quoted

LEVELS = ("beginner", "club", "expert")


@dataclass(frozen=True)
class Player:
    level: str
    seed: int

    def choose(self, view: View) -> str:
        """A legal move, which depends only on the seed and the view."""
        check_view(view)
        return coaching(view).choose(view, self.level, self.seed)


def player(level: str = "beginner", seed: int = 0) -> Player:
    """A "beginner", "club" or "expert" computer player of either game."""
    if level not in LEVELS:
        raise BadInput(f"There is no {quoted(level)} player. Choose {listed(LEVELS, 'or')}.")
    return Player(level, seed)
