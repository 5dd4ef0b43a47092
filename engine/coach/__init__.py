"""The solver, computer players and advice. Only the calls that need numba load it.

It may import the rest of the engine. Each game's coach has a folder, listed in by_game.py.
"""

from collections.abc import Mapping

from oversix.engine.coach import jobs
from oversix.engine.coach.advice import Advice, Option, advise
from oversix.engine.coach.comparison import Verdict
from oversix.engine.coach.players import Player, player
from oversix.engine.notation import Cards
from oversix.engine.seats import Seat

__all__ = ["Advice", "Option", "Player", "Verdict", "advise", "player", "solve", "warm_up"]


def solve(
    hands: Mapping[str, Cards] | Mapping[Seat, Cards],
    *,
    trump: str | None = None,
    direction: str = "uptown",
    leader: str = "N",
    trick: Cards = (),
    joker_goes_first: bool = False,
) -> int:
    """The most tricks for the leader's side with all cards seen; `trump` is None for No Trump.

    `trick` is the cards already played to the trick in progress, the leader's first.
    """
    tricks: int = jobs.run(
        "solve",
        hands,
        trump=trump,
        direction=direction,
        leader=leader,
        trick=trick,
        joker_goes_first=joker_goes_first,
    )
    return tricks


def warm_up() -> None:
    """Compile or load everything, so that no later call has to."""
    jobs.run("warm_up")
