"""Adding to a learner's record what was kept elsewhere. Doing so twice adds nothing more."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from oversix.exercises.records import schema
from oversix.exercises.records.model import Answer, Learner, answer_row
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import answers, events, learners, places, pupils, tables
from oversix.exercises.records.store import Records, State

# No two answers of one learner share these, unless they are copies of one answer.
SAME_ANSWER = ("at", "key", "answer")
SAME_SHEET = ("game", "began", "players", "teams")
# Their rows only change hands.
HANDED_OVER = (schema.links, schema.invitations, schema.merges, pupils, tables, events)


class KeptPlace(NamedTuple):
    name: str
    state: State
    kept: datetime  # UTC, without a zone


def add(
    records: Records, learner_id: str, given: Iterable[Answer], kept: Sequence[KeptPlace] = ()
) -> int:
    """How many of the answers were new."""
    rows = [answer_row(learner_id, answer) for answer in given]
    with records.database.transaction(write=True) as db:
        records.require(db, learner_id)
        _add_places(db, learner_id, kept)
        return _add_answers(db, learner_id, rows)


def merge(records: Records, learner_id: str, former_id: str) -> Learner:
    """All that was the former learner's becomes this one's, their browsers and link included."""
    with records.database.transaction(write=True) as db:
        for each in (learner_id, former_id):
            records.require(db, each)
        if learner_id == former_id:
            raise Refused("Those are one record already.")
        _check_classes(db, learner_id, former_id)
        theirs = answers.select().where(answers.c.learner_id == former_id).order_by(answers.c.id)
        rows = [row._asdict() | {"learner_id": learner_id} for row in db.execute(theirs).all()]
        _add_answers(db, learner_id, [{k: v for k, v in row.items() if k != "id"} for row in rows])
        _add_places(db, learner_id, _places(db, former_id))
        _settle_tables(db, learner_id, former_id)
        browsers = schema.browsers
        shared = sa.select(browsers.c.token_hash).where(browsers.c.learner_id == learner_id)
        twice = (browsers.c.learner_id == former_id) & browsers.c.token_hash.in_(shared)
        db.execute(browsers.delete().where(twice))
        for table in (browsers, *HANDED_OVER):
            moved = table.update().where(table.c.learner_id == former_id)
            db.execute(moved.values(learner_id=learner_id))
        own, other = (
            db.execute(learners.select().where(learners.c.id == each)).one()
            for each in (learner_id, former_id)
        )
        one = {"name": own.name or other.name, "created": min(own.created, other.created)}
        db.execute(learners.update().where(learners.c.id == learner_id), one)
        db.execute(learners.delete().where(learners.c.id == former_id))
        db.execute(schema.merges.insert(), {"former_id": former_id, "learner_id": learner_id})
    return Learner(learner_id, one["name"])


def _add_answers(db: sa.Connection, learner_id: str, rows: Iterable[State]) -> int:
    query = sa.select(*(answers.c[name] for name in SAME_ANSWER))
    here = Counter(map(tuple, db.execute(query.where(answers.c.learner_id == learner_id))))
    new = []
    for row in rows:
        here[same := tuple(row[name] for name in SAME_ANSWER)] -= 1
        if here[same] < 0:
            new.append(row)
    if new:
        db.execute(answers.insert(), new)
    return len(new)


def _places(db: sa.Connection, learner_id: str) -> list[KeptPlace]:
    query = places.select().where(places.c.learner_id == learner_id).order_by(places.c.id)
    return [KeptPlace(row.name, row.state, row.kept) for row in db.execute(query).all()]


def _add_places(db: sa.Connection, learner_id: str, kept: Sequence[KeptPlace]) -> None:
    """Of two with one name, the later prevails. In a lesson, it is the one that got further."""
    if not kept:
        return
    both = [*kept, *_places(db, learner_id)]
    both.sort(key=lambda place: (place.state.get("finished", 0), place.kept))
    joined: dict[str, KeptPlace] = {}
    for place in both:
        other = joined.get(place.name, place)
        joined[place.name] = place._replace(state=_joined(other.state, place.state))
    best = sorted(joined.values(), key=lambda place: place.kept)
    db.execute(places.delete().where(places.c.learner_id == learner_id))
    db.execute(places.insert(), [place._asdict() | {"learner_id": learner_id} for place in best])


def _joined(other: State, best: State) -> State:
    """What only the other has is kept too: one game's rules, say, or a score pad's games."""
    state = other | best
    if "sheets" in other and "sheets" in best:
        theirs = [sheet for sheet in other["sheets"] if not _in_pad(sheet, best["sheets"])]
        ours = [sheet for sheet in best["sheets"] if not _in_pad(sheet, theirs)]
        unmatched = list(other.get("older", []))
        for result in filter(unmatched.__contains__, best.get("older", [])):
            unmatched.remove(result)
        state |= {"sheets": ours + theirs, "older": best.get("older", []) + unmatched}
    return state


def _in_pad(sheet: State, pad: list[State]) -> bool:
    """Whether the pad has that game, as far as it goes or further."""
    lines = sheet["entries"]
    same = (each for each in pad if all(each[part] == sheet[part] for part in SAME_SHEET))
    return any(each["entries"][: len(lines)] == lines for each in same)


def _check_classes(db: sa.Connection, *both: str) -> None:
    """Which of two pupils' marks stand is for their teacher to say."""
    query = sa.select(schema.classes.c.name).join(pupils).where(pupils.c.learner_id.in_(both))
    if name := db.scalar(query.group_by(schema.classes.c.id).having(sa.func.count() > 1)):
        raise Refused(
            f"Both records are pupils in {name}. Ask the teacher to remove one of the two names, "
            "and then try again."
        )


def _settle_tables(db: sa.Connection, learner_id: str, former_id: str) -> None:
    """Nobody has two seats at one table, or two tries at one daily deal."""
    dailies = tables.select().where(tables.c.learner_id.in_([learner_id, former_id]))
    tried = set()
    for row in db.execute(dailies.where(tables.c.day.is_not(None)).order_by("changed")).all():
        if (row.game, row.day) in tried:
            db.execute(tables.delete().where(tables.c.id == row.id))
        tried.add((row.game, row.day))
    sat = sa.select(events.c.table_id).where(events.c.kind == "sit")
    second_seat = events.c.table_id.in_(sat.where(events.c.learner_id == learner_id))
    theirs = events.update().where(events.c.learner_id == former_id, second_seat)
    db.execute(theirs.values(learner_id=None))
