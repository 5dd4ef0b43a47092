"""When a pupil may be told a mark.

Until then the answer is in the class's tables alone, so none of the learner's own pages has it.
"""

import sqlalchemy as sa

from oversix.app.classroom.addresses import PAGE
from oversix.app.classroom.model import State
from oversix.exercises.questions.question import key_of
from oversix.exercises.records.schema import answers, assignments, hands_up, items, pupils, replies


def tell(db: sa.Connection, class_id: str, *only: sa.ColumnElement[bool]) -> None:
    """Make final each answer whose mark is now due, and copy it to the learner's own record."""
    out = (assignments.c.state == State.CLOSED.value) | (
        (assignments.c.state == State.OPEN.value) & ~assignments.c.exam
    )
    # While a hand is up, the teacher's reveal decides in place of its assignment.
    due = sa.func.coalesce(hands_up.c.revealed, out)
    tables = replies.join(pupils).join(items).join(assignments)
    wanted = (items.c[name] for name in ("question", "skill", "level", "accepted"))
    query = (
        sa.select(replies, pupils.c.learner_id, *wanted)
        .select_from(tables.outerjoin(hands_up, hands_up.c.item_id == items.c.id))
        .where(pupils.c.class_id == class_id, ~replies.c.told, due, *only)
    )
    rows = db.execute(query).all()
    if not rows:
        return
    one = (replies.c.pupil_id == sa.bindparam("who")) & (replies.c.item_id == sa.bindparam("what"))
    db.execute(
        replies.update().where(one).values(told=True),
        [{"who": row.pupil_id, "what": row.item_id} for row in rows],
    )
    same = ("learner_id", "question", "skill", "level", "answer", "right", "credit", "slip")
    copies = [
        {name: getattr(row, name) for name in (*same, "hinted", "at")}
        | {"source": "class", "page": PAGE, "review": False}
        | {"game": row.question["kind"].partition(".")[0], "key": key_of(row.question)}
        # Practice would ask an overruled hand again, and mark it the coach's way.
        for row in rows
        if not row.accepted
    ]
    if copies:
        db.execute(answers.insert(), copies)
