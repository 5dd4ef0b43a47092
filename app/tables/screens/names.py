"""People's names, made different wherever two would read alike."""

from collections.abc import Iterable, Mapping
from itertools import chain, count

from oversix.engine.seats import SEATS
from oversix.exercises.records.store import Records

NAMELESS = "Player"
# What the pages call somebody who is not a person with a name.
RESERVED = ("Computer", "The computer", "You", *(seat.label for seat in SEATS))


def _read_as(name: str) -> str:
    return " ".join(name.casefold().split())


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """By id. The first Ann stays Ann and the next is Ann #2, so give them oldest first."""
    taken, labels = set(map(_read_as, RESERVED)), {}
    for who, name in names.items():
        tried = chain([name], (f"{name} #{number}" for number in count(2)))
        labels[who] = next(label for label in tried if _read_as(label) not in taken)
        taken.add(_read_as(labels[who]))
    return labels


def names_of(records: Records, people: Iterable[str]) -> dict[str, str]:
    """Of those who still have a record."""
    return told_apart({who: name or NAMELESS for who, name in records.names(people).items()})
