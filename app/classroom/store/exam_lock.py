"""A pupil in an open exam gets the class's page and no other, since the others have the coach."""

from collections.abc import Iterable
from datetime import date

import sqlalchemy as sa

from oversix.app.classroom.addresses import class_of, class_page
from oversix.app.classroom.model import State
from oversix.exercises.records.browsers import hashed
from oversix.exercises.records.invitations import Invitation
from oversix.exercises.records.schema import assignments, browsers, hand_ins, learners, pupils
from oversix.exercises.records.store import Records

_EXAMS = (
    sa.select(assignments.c.id, assignments.c.class_id, assignments.c.chosen)
    .where(assignments.c.state == State.OPEN.value, assignments.c.exam)
    .where(assignments.c.due.is_(None) | (assignments.c.due >= sa.bindparam("today")))
    .order_by(assignments.c.created)
)
_PUPILS = (
    sa.select(pupils.c.id, pupils.c.class_id, hand_ins.c.assignment_id)
    .select_from(pupils.join(learners).join(browsers).outerjoin(hand_ins))
    .where(browsers.c.token_hash.in_(sa.bindparam("hashes", expanding=True)))
)


def locked_to(
    records: Records, learner_tokens: Iterable[str], invitations: Iterable[Invitation]
) -> str | None:
    """The page that this browser is held to, if any. It takes one query unless an exam is on."""
    hashes = [hashed(token) for token in learner_tokens if token.isascii()]
    with records.database.transaction() as db:
        exams = db.execute(_EXAMS, {"today": date.today()}).all()
        rows = db.execute(_PUPILS, {"hashes": hashes}).all() if exams and hashes else []
    handed_in = {(row.id, row.assignment_id) for row in rows}
    invited = {class_of(invitation.page) for invitation in invitations}
    for exam in exams:
        here = {row.id for row in rows if row.class_id == exam.class_id}
        sitting = here if exam.chosen is None else here & set(exam.chosen)
        # A private window would otherwise get the coach by opening the link and not joining.
        lurking = not here and exam.class_id in invited
        if lurking or any((pupil, exam.id) not in handed_in for pupil in sitting):
            return class_page(exam.class_id)
    return None
