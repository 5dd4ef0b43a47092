"""Computer players. Each is handed one seat's view and nothing else."""

from dataclasses import dataclass

from oversix.engine import bridge, whist
from oversix.engine.coach import jobs
from oversix.engine.coach.bridge import beginner
from oversix.engine.coach.whist import beginner as whist_beginner
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.words import listed, quoted

LEVELS = ("beginner", "club", "expert")


@dataclass(frozen=True)
class Player:
    level: str
    seed: int

    def choose(self, view: whist.View | bridge.View) -> str:
        """A legal move, which depends only on the seed and the view."""
        check_view(view)
        if isinstance(view, bridge.View):
            if self.level == "beginner":
                return beginner.choose(view)
            # Loaded here, so that a Bid Whist page does not wait for the bidding system.
            from oversix.engine.coach.bridge.players import choose

            return choose(view, self.level, self.seed)
        if self.level == "beginner":
            return whist_beginner.choose(view)
        move: str = jobs.run("choose", view, self.level, self.seed)
        return move


def player(level: str = "beginner", seed: int = 0) -> Player:
    if level not in LEVELS:
        raise BadInput(f"There is no {quoted(level)} player. Choose {listed(LEVELS, 'or')}.")
    return Player(level, seed)


def check_view(view: object) -> None:
    """Refuse anything but the view of the seat that is to move."""
    if not isinstance(view, whist.View | bridge.View):
        raise BadInput("The coach may see only a view: give it deal.view(deal.actor).")
    if view.actor is None:
        raise IllegalMove("This deal is over.")
    if view.actor is not view.seat:
        raise IllegalMove(f"It is not {view.seat.label}'s turn.")
