"""Who has won the most games, by person and by partnership."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

import htpy as h

from oversix.engine.seats import Side
from oversix.engine.words import counted
from oversix.widgets.controls import aside, fields
from oversix.widgets.sheet import sheet_row

Who = tuple[str, ...]  # a person or a partnership, by whatever tells its players apart


class Finished(NamedTuple):
    """A game that was played to its end."""

    people: Mapping[Side, Sequence[str]]  # those of each side who have a place on the ladder
    partnerships: Mapping[Side, Who]  # empty for a side that has none
    winner: Side | None  # None after a tie


class Rung(NamedTuple):
    who: Who
    won: int
    lost: int
    tied: int


def rungs(results: Iterable[tuple[Who, Side, Side | None]]) -> list[Rung]:
    """From who played on which side, and which side won. The most wins, then the fewest losses."""
    tally: dict[Who, Counter[str]] = defaultdict(Counter)
    for who, side, winner in results:
        tally[who]["tied" if winner is None else "won" if winner == side else "lost"] += 1
    found = (Rung(who, its["won"], its["lost"], its["tied"]) for who, its in tally.items())
    return sorted(found, key=lambda rung: (-rung.won, rung.lost, -rung.tied, rung.who))


def by_person(games: Iterable[Finished]) -> list[Rung]:
    return rungs(((p,), s, game.winner) for game in games for s in Side for p in game.people[s])


def by_partnership(games: Iterable[Finished]) -> list[Rung]:
    sides = ((game.partnerships[side], side, game.winner) for game in games for side in Side)
    return rungs((tuple(sorted(pair)), side, winner) for pair, side, winner in sides if pair)


def ladder(games: Sequence[Finished], name: Callable[[Who], str], counts: str) -> h.Node:
    """Nothing, until somebody is on it. `counts` says which games do."""
    ties = ["Tied"] if any(game.winner is None for game in games) else []

    def table(title: str, rows: list[Rung]) -> h.Node:
        top = h.tr[[h.th(scope="col")[each] for each in (title, "Won", "Lost", *ties)]]
        body = [sheet_row(h.bdi[name(row.who)], *row[1 : 3 + len(ties)]) for row in rows]
        return (
            h.table(".o6-sheet.o6-ladder.o6-plain")[h.thead[top], h.tbody[body]] if rows else None
        )

    people, pairs = table("Player", by_person(games)), table("Partners", by_partnership(games))
    if not (people or pairs):
        return None
    return fields(people, pairs, aside(f"{counted(len(games), 'finished game')}. {counts}"))
