"""The hand that is up on a class's projector. Pupils answer it through `Replies.give`."""

import sqlalchemy as sa

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import HandUp, State
from oversix.app.classroom.store import marks
from oversix.app.classroom.store.assignments import read_assignment
from oversix.app.classroom.store.classes import Section
from oversix.engine.errors import BadInput
from oversix.exercises.records.refusals import Refused
from oversix.exercises.records.schema import assignments, hands_up, items


class HandsUp(Section):
    def get(self, class_id: str) -> HandUp | None:
        columns = (items.c.id, items.c.assignment_id, hands_up.c.revealed, hands_up.c.step)
        query = sa.select(*columns).join(hands_up).where(hands_up.c.class_id == class_id)
        return next((HandUp(*row) for row in self._database.rows(query)), None)

    def put_up(self, class_id: str, item: Item) -> None:
        """In place of any other. Answers already given to it, as homework, stand."""
        if not item.is_graded:
            raise BadInput("The coach has not graded that hand yet.")
        its = sa.select(items.c.assignment_id).where(items.c.id == item.id)
        own = assignments.c.id.in_(its) & (assignments.c.class_id == class_id)
        with self._changing(class_id) as db:
            work = read_assignment(db, own)
            if work.exam and work.state is not State.CLOSED:
                raise Refused("End that exam before going over its questions.")
            db.execute(hands_up.delete().where(hands_up.c.class_id == class_id))
            row = {"class_id": class_id, "item_id": item.id, "revealed": False, "step": 0}
            db.execute(hands_up.insert(), row)
            marks.tell(db, class_id)

    def reveal(self, class_id: str) -> None:
        """Answers become final, and each pupil's page shows their mark."""
        with self._changing(class_id) as db:
            db.execute(hands_up.update().where(hands_up.c.class_id == class_id), {"revealed": True})
            marks.tell(db, class_id)

    def step_to(self, class_id: str, step: int) -> None:
        """Only the projector shows the play, so pupils' pages are not disturbed."""
        its = hands_up.c.class_id == class_id
        self._database.write(hands_up.update().where(its).values(step=max(0, step)))

    def take_down(self, class_id: str) -> None:
        with self._changing(class_id) as db:
            db.execute(hands_up.delete().where(hands_up.c.class_id == class_id))
            marks.tell(db, class_id)
