"""A learner's part in classes, for their export."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from oversix.exercises.records.schema import assignments, classes, hand_ins, items, pupils, replies


def in_classes(
    db: sa.Connection, learner_id: str, iso: Callable[[datetime], str]
) -> list[dict[str, Any]]:
    """A mark that has not been told is left out, and so is its question, which holds the answer."""

    def answer(row: sa.Row[*tuple[Any, ...]]) -> dict[str, Any]:
        given = {"assignment": row.title, "answer": row.answer, "at": iso(row.at)}
        marked = ("question", "right", "credit", "slip", "hinted") if row.told else ()
        return given | {name: getattr(row, name) for name in marked}

    given = sa.select(replies, items.c.question, assignments.c.title)
    given = given.select_from(replies.join(items).join(assignments)).order_by(replies.c.at)
    handed = sa.select(assignments.c.title, hand_ins.c.at).join(hand_ins).order_by(hand_ins.c.at)
    joined = sa.select(pupils, classes.c.name.label("title")).join(classes)
    joined = joined.where(pupils.c.learner_id == learner_id).order_by(classes.c.created)

    def part(pupil: sa.Row[*tuple[Any, ...]]) -> dict[str, Any]:
        answers = db.execute(given.where(replies.c.pupil_id == pupil.id)).all()
        handed_in = db.execute(handed.where(hand_ins.c.pupil_id == pupil.id)).all()
        return {
            "class": pupil.title,
            "name": pupil.name,
            "roster": pupil.cells,
            "answers": [answer(row) for row in answers],
            "handed_in": [{"assignment": row.title, "at": iso(row.at)} for row in handed_in],
        }

    return [part(pupil) for pupil in db.execute(joined).all()]
