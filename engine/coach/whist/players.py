"""A move from the club player or the expert."""

from oversix.engine.coach.whist import club, expert
from oversix.engine.coach.whist.situation import Situation
from oversix.engine.position import Phase
from oversix.engine.whist.view import View

PLAYERS = {"club": club, "expert": expert}


def choose(view: View, level: str, seed: int) -> str:
    at, player = Situation(view, seed), PLAYERS[level]
    move: str
    if view.phase is Phase.AUCTION:
        move = player.call(at)
    elif view.ranking is None:
        named = player.ranking(at, at.bid)
        move = named.trump or named.direction
    elif view.play is None:
        move = min(player.bury(at), key=lambda card: at.frame.mask([card]))
    else:
        move = player.card(at)
    return move
