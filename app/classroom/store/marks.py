"""When a pupil may be told a mark.

Until then the answer is in the class's tables alone, so none of the learner's own pages has it.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from oversix.app.classroom.addresses import PAGE
from oversix.app.classroom.model import State
from oversix.app.classroom.whole_hands.question import is_whole_hand
from oversix.exercises.questions.question import key_of
from oversix.exercises.records.schema import answers, assignments, hands_up, items, pupils, replies

# Built once, since a whole class may be queueing for the lock that these run under.
ONE_REPLY = (replies.c.pupil_id == sa.bindparam("who")) & (
    replies.c.item_id == sa.bindparam("what")
)
_OUT = (assignments.c.state == State.CLOSED.value) | (
    (assignments.c.state == State.OPEN.value) & ~assignments.c.exam
)
_DUE = (
    sa.select(replies, pupils.c.learner_id, *items.c["question", "skill", "level", "accepted"])
    .select_from(replies.join(pupils).join(items).join(assignments))
    .outerjoin(hands_up, hands_up.c.item_id == items.c.id)
    # While a hand is up, the teacher's reveal decides in place of its assignment.
    .where(~replies.c.told, sa.func.coalesce(hands_up.c.revealed, _OUT))
)
_DUE_ONE = _DUE.where(ONE_REPLY)
_TOLD = replies.update().where(ONE_REPLY).values(told=True)
_COPY = answers.insert()


def tell(db: sa.Connection, class_id: str) -> None:
    """Make final each answer whose mark is now due, and copy it to the learner's own record."""
    _tell(db, db.execute(_DUE.where(pupils.c.class_id == class_id)).all())


def tell_one(db: sa.Connection, pupil_id: str, item_id: str) -> None:
    _tell(db, db.execute(_DUE_ONE, {"who": pupil_id, "what": item_id}).all())


def _tell(db: sa.Connection, rows: Sequence[sa.Row[*tuple[Any, ...]]]) -> None:
    if not rows:
        return
    db.execute(_TOLD, [{"who": row.pupil_id, "what": row.item_id} for row in rows])
    same = ("learner_id", "question", "skill", "level", "answer", "right", "credit", "slip")
    copies = [
        {name: getattr(row, name) for name in (*same, "hinted", "at")}
        | {"source": "class", "page": PAGE, "review": False}
        | {"game": row.question["kind"].partition(".")[0], "key": key_of(row.question)}
        # Practice would ask an overruled hand again, and mark it the coach's way.
        for row in rows
        if not (row.accepted or is_whole_hand(row.question))
    ]
    if copies:
        db.execute(_COPY, copies)
