"""Finished daily deals from a saved record. Each is played again, so its score is the engine's."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from oversix.app.tables.game import daily, requests
from oversix.app.tables.game.settings import CUSTOMS, Settings
from oversix.app.tables.game.state import TableState
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import GAMES
from oversix.exercises.questions.positions import YOU
from oversix.exercises.records.importing import Daily
from oversix.exercises.records.tables import Event, TableLog


def _events(tried: Daily, who: str) -> list[Event]:
    settings = Settings(tried.game, CUSTOMS[tried.game].daily_rules, level=daily.LEVEL)
    took_over = [] if tried.took_over is None else [tried.took_over]
    events = [
        requests.game(settings, tried.day),
        Event("sit", {"seat": YOU}, who),
        requests.dealt(GAMES[tried.game].daily(tried.day), tried.day.toordinal()),
        *(Event("takeover", {"yes": yes}, who) for yes in took_over),
        *(
            Event("move", {"move": move}, who if number in tried.chosen else None)
            for number, move in enumerate(tried.moves)
        ),
    ]
    return [replace(event, at=tried.begun) for event in events]


def _points(tried: Daily, events: list[Event]) -> int:
    which = f"The daily deal of {daily.day_words(tried.day)} in that record"
    try:
        points = reduce(TableState.after, events[1:], TableState.begun(events[0], 0)).points
    except (BadInput, IllegalMove) as fault:
        raise BadInput(f"{which} can't be played again. {fault}") from None
    if points is None:
        raise BadInput(f"{which} stops before its end.")
    return points


def check(dailies: Iterable[Daily]) -> None:
    for tried in dailies:
        _points(tried, _events(tried, "anyone"))


def add(log: TableLog, who: str, dailies: Iterable[Daily]) -> int:
    """How many were new. A try that was begun here stands, since there is one try a day."""
    here = {(each.game, each.day) for game in GAMES for each in log.dailies(who, game)}
    added = 0
    for tried in (each for each in dailies if (each.game, each.day) not in here):
        events = _events(tried, who)
        points, table = _points(tried, events), log.open(who, tried.game, events[0], tried.day)
        added += log.append(table, 1, events[1:], start=0, due=False, points=points)
    return added
