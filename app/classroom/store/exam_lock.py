"""A pupil in an open exam gets the class's page and no other, since the others have the coach."""

from collections.abc import Collection, Iterable
from datetime import date

import sqlalchemy as sa

from oversix.app.classroom.addresses import class_of, class_page
from oversix.app.classroom.model import State
from oversix.app.classroom.store.assignments import assignment_in
from oversix.app.classroom.store.sittings import EVERY, sitting_in
from oversix.exercises.records.browsers import hashed
from oversix.exercises.records.invitations import Invitation
from oversix.exercises.records.schema import assignments, browsers, pupils
from oversix.exercises.records.store import Records

_IS_OPEN = assignments.c.state == State.OPEN.value
_EXAMS = (
    assignments.select()
    .where(_IS_OPEN, assignments.c.exam)
    .where(assignments.c.due.is_(None) | (assignments.c.due >= sa.bindparam("today")))
    .order_by(assignments.c.created)
)
_SITTINGS = EVERY.join(browsers, browsers.c.learner_id == pupils.c.learner_id).where(
    _IS_OPEN, browsers.c.token_hash.in_(sa.bindparam("hashes", expanding=True))
)


def locked_to(
    records: Records,
    learner_tokens: Iterable[str],
    invitations: Iterable[Invitation],
    taught: Collection[str] = (),
) -> str | None:
    """The page that this browser is held to, if any. It takes one query unless an exam is on."""
    hashes = [hashed(token) for token in learner_tokens if token.isascii()]
    with records.database.transaction() as db:
        exams = db.execute(_EXAMS, {"today": date.today()}).all()
        rows = db.execute(_SITTINGS, {"hashes": hashes}).all() if exams and hashes else []
    invited = {class_of(invitation.page) for invitation in invitations}
    for exam in (assignment_in(row) for row in exams if row.class_id not in taught):
        here = {row.id: sitting_in(row) for row in rows if row.exam_id == exam.id}
        # A private window would otherwise get the coach by opening the link and not joining.
        lurking = not here and exam.class_id in invited
        # A name that may not sit it can't hand in either, so a new name is no way to the coach.
        if lurking or any(exam.is_for(id) and not own.finished(exam) for id, own in here.items()):
            return class_page(exam.class_id)
    return None
