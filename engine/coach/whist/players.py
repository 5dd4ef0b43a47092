"""A move from the club player or the expert."""

from oversix.engine.coach.whist import club, expert
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.position import Phase
from oversix.engine.whist.view import View


def choose(view: View, level: str, seed: int) -> str:
    at, searches = Situation(view, seed), level == "expert"
    if view.phase is Phase.AUCTION:
        return expert.call(at) if searches else club.call(at)
    if view.phase is Phase.NAMING:
        named = expert.ranking(at) if searches else club.ranking(at, at.bid)
        return named.trump or named.direction
    if view.phase is Phase.BURYING:
        plan = expert.bury(at) if searches else club.bury(at)
        return min(plan, key=lambda card: at.frame.mask([card]))
    return expert.card(at) if searches else club.card(at)
