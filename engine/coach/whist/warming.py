"""Compiling or loading every part of the coach, by using each once."""

from oversix.engine.coach import solver
from oversix.engine.coach.whist.adviser import advise
from oversix.engine.coach.whist.players import choose
from oversix.engine.whist.deal import deal

LEAST_EFFORT = 0.001


def warm_up() -> None:
    solver.warm_up()
    hand, seen = deal(seed=1), set()
    while hand.actor and not (hand.play and hand.play.cards):
        view = hand.view(hand.actor)
        if view.phase not in seen:
            seen.add(view.phase)
            advise(view, 0, also=(), effort=LEAST_EFFORT)
            choose(view, "expert", 0)
        hand = hand.apply(choose(view, "club", 0))
