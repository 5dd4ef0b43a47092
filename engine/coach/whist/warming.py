"""Compiling or loading every part of the coach, by using each once."""

from oversix.engine.coach import solver
from oversix.engine.coach.advice import USUAL_TABLE
from oversix.engine.coach.whist.adviser import advise
from oversix.engine.coach.whist.players import choose
from oversix.engine.position import Phase
from oversix.engine.whist.deal import deal
from oversix.engine.whist.view import View

LEAST_EFFORT = 0.001


def warm_up() -> None:
    solver.warm_up()
    seen: set[Phase] = set()

    def use(view: View) -> str:
        if view.phase not in seen:
            seen.add(view.phase)
            advise(view, 0, also=(), effort=LEAST_EFFORT, table=USUAL_TABLE)
            choose(view, "expert", 0)
        return choose(view, "club", 0)

    deal(seed=1).play_on(use, until=lambda _: Phase.PLAY in seen)
