"""The pad's ladder. A player is known by name, however it is capitalised."""

from collections.abc import Iterable, Sequence
from typing import Any

import htpy as h

from oversix.engine.seats import Side
from oversix.exercises.playing.ladder import Finished, Who, ladder
from oversix.exercises.score_pad.sheet import Sheet

Result = dict[str, Any]  # all that is stored of a game once its sheet is no longer kept
COUNTS = "A game counts for the players or teams named on its sheet."


def results(sheets: Iterable[Sheet]) -> list[Result]:
    """Of those that are finished, and have a name on them."""
    return [
        {
            "game": str(sheet.game),
            "players": list(sheet.players),
            "teams": list(sheet.teams),
            "winner": str(sheet.match.winner or ""),
        }
        for sheet in sheets
        if any(sheet.players + sheet.teams) and sheet.match.over
    ]


def _finished(result: Result) -> Finished:
    people, partnerships = {}, {}
    for side in Side:
        named = (result["players"][seat.place].casefold() for seat in side.seats)
        people[side] = pair = tuple(dict.fromkeys(filter(None, named)))
        team = result["teams"][side.place].casefold()
        partnerships[side] = pair if len(pair) == len(side.seats) else (team,) if team else ()
    return Finished(people, partnerships, Side(result["winner"]) if result["winner"] else None)


def pad_ladder(played: Sequence[Result]) -> h.Node:
    """`played` has the newest first, and a name is spelled as it last was."""
    names = (name for each in reversed(played) for name in (*each["teams"], *each["players"]))
    spelled = {name.casefold(): name for name in names}

    def label(who: Who) -> str:
        return " & ".join(spelled[each] for each in who)

    return ladder(list(map(_finished, played)), label, COUNTS)
