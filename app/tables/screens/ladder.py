"""A table's ladder, in the names that its players have now."""

from collections.abc import Mapping, Sequence

import htpy as h

from oversix.app.tables.game.history import COMPUTER, Played
from oversix.app.tables.screens.names import NAMELESS
from oversix.engine.seats import Side
from oversix.exercises.playing.ladder import Finished, Who, ladder

COUNTS = "Games at the same people's other tables count too, even closed ones."


def table_ladder(names: Mapping[str, str], games: Sequence[Played], me: str) -> h.Node:
    """Whoever has deleted their record is left out, and so are their partnerships."""
    if names.get(me) == NAMELESS:
        names = {**names, me: "You"}

    def finished(game: Played) -> Finished:
        pairs = {side: tuple(game.players[seat] for seat in side.seats) for side in Side}
        people = {side: [who for who in pair if who in names] for side, pair in pairs.items()}
        known = {
            side: pair if {*pair} <= {*names, COMPUTER} else () for side, pair in pairs.items()
        }
        return Finished(people, known, game.winner)

    def label(who: Who) -> str:
        people = sorted(names[each] for each in who if each != COMPUTER)
        if not people:
            return "Two computers"
        return " & ".join([*people, "the computer"] if COMPUTER in who else people)

    return ladder(list(map(finished, games)), label, COUNTS)
