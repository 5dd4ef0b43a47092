"""The games that were played to the end at a table, and at the same people's other tables."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.state import TableState
from oversix.engine.seats import SEATS, Seat, Side
from oversix.exercises.records.tables import Event, TableLog

COMPUTER, DELETED = "computer", "deleted"  # in place of a learner's id


class Played(NamedTuple):
    players: dict[Seat, str]
    winner: Side | None  # None after a tie

    @property
    def people(self) -> set[str]:
        return set(self.players.values()) - {COMPUTER, DELETED}

    @property
    def alone(self) -> bool:
        return sum(who != COMPUTER for who in self.players.values()) < 2


def _players(events: Sequence[Event]) -> dict[Seat, str]:
    """Each seat counts for whoever was dealt most hands in it, and the later if that is level."""
    sitting: dict[str, str] = {}
    dealt: list[dict[str, str]] = []
    for event in events:
        if event.kind == "deal":
            dealt.append(sitting)
        elif event.kind in ("sit", "stand", "away"):
            seat, who = event.data["seat"], event.learner_id
            sitting = {s: w for s, w in sitting.items() if s != seat and w != who}
            if event.kind == "sit":
                sitting |= {seat: who or DELETED}
    held = Counter((seat, hand.get(seat, COMPUTER)) for hand in reversed(dealt) for seat in SEATS)
    players: dict[Seat, str] = {}
    for (seat, who), _ in held.most_common():
        # Somebody who changed seats has still played only one game.
        if seat not in players and (who in (COMPUTER, DELETED) or who not in players.values()):
            players[seat] = who
    return {seat: players.get(seat, COMPUTER) for seat in SEATS}


def _replayed(log: TableLog, table_id: str, start: int, end: int | None) -> TableState | None:
    events = log.read(table_id, start, before=end)
    if not events:  # the table has just been closed
        return None
    return reduce(TableState.after, events[1:], TableState.begun(events[0], start))


def last_game(table: LiveTable) -> TableState | None:
    """As it ended, if the game before this one was finished."""
    if not table.state.follows_a_game:
        return None
    outline, end = table.log.outline(table.id), table.state.start
    start = max((n for n, event in outline.items() if event.kind == "game" and n < end), default=0)
    return _replayed(table.log, table.id, start, end)


def close(table: LiveTable) -> None:
    """Of all that happened there, only who won each finished game is kept."""
    results = []
    for game in played_at(table.log, table.id):
        people = {seat: who for seat, who in game.players.items() if who != COMPUTER}
        results += [
            Event("sit", {"seat": seat}, None if who == DELETED else who)
            for seat, who in people.items()
        ]
        results.append(Event("result", {"winner": str(game.winner or "")}))
    table.log.close(table.id, results)


def _results(events: Iterable[Event]) -> Iterator[Played]:
    """What `close` kept."""
    players = dict.fromkeys(SEATS, COMPUTER)
    for event in events:
        if event.kind == "sit":
            players[Seat(event.data["seat"])] = event.learner_id or DELETED
        else:
            yield Played(players, Side(event.data["winner"]) if event.data["winner"] else None)
            players = dict.fromkeys(SEATS, COMPUTER)


def played_at(log: TableLog, table_id: str) -> Iterator[Played]:
    """A new game notes how the last one ended, so that its cards need not be played again."""
    outline = log.outline(table_id)
    yield from _results(event for number, event in outline.items() if number < 0)
    starts = [number for number, event in outline.items() if event.kind == "game"]
    for start, end in pairwise([*starts, None]):
        assert start is not None
        noted = outline[end].data if end else {}
        ended = None if "last" in noted else _replayed(log, table_id, start, end)
        outcome = ended.outcome if ended else noted.get("last")
        if outcome is not None:
            events = [e for n, e in outline.items() if n >= start and (end is None or n < end)]
            yield Played(_players(events), Side(outcome) if outcome else None)


def history(table: LiveTable) -> list[Played]:
    """Games from elsewhere count if only these people played them, alone or in company as here."""
    log, state = table.log, table.state
    games = list(played_at(log, table.id))
    people = set(state.seats.values()).union(*(game.people for game in games))
    alone = len(people) < 2 and all(game.alone for game in games)
    for other in log.sat_at(people, state.settings.game):
        if other.id != table.id:
            ours = (game for game in played_at(log, other.id) if game.people <= people)
            games += [game for game in ours if game.people and game.alone == alone]
    return games
