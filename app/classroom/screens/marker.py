"""Marking whole hands after they have been saved, on whichever page finds them waiting.

A pupil's page marks its own. The teacher's pages mark any, since a pupil may have left.
"""

import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from oversix.app.classroom.model import Reply
from oversix.app.classroom.store import Store
from oversix.app.classroom.whole_hands.marking import review
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.app.classroom.whole_hands.report import Report
from oversix.exercises.records.refusals import Refused
from oversix.widgets.background import background

AFTER_TROUBLE = 10  # seconds before the coach is asked again


class Marker:
    """One hand at a time, and apart from the work that a press is waiting for."""

    def __init__(self) -> None:
        self._doing: tuple[Reply, Future[Report]] | None = None
        self._not_before = 0.0

    def look(self, store: Store, replies: Sequence[Reply]) -> bool:
        """Carry on with those of these that have no mark. True if one has just got it."""
        waiting = [reply for reply in replies if not reply.is_marked]
        if waiting and not self._doing and time.monotonic() >= self._not_before:
            with suppress(Refused):  # its question has been removed
                self._begin(store, waiting[-1])  # the pupils' own pages are ahead on the rest
        if not self._doing or (background().live and not self._doing[1].done()):
            return False
        (reply, job), self._doing = self._doing, None
        if job.exception():
            self._not_before = time.monotonic() + AFTER_TROUBLE
        answer = str(job.result())
        with suppress(Refused):
            store.replies.mark_hand(reply, store.assignments.item(reply.item_id), answer)
        return True

    def _begin(self, store: Store, reply: Reply) -> None:
        question = store.assignments.item(reply.item_id).ask()
        assert isinstance(question, WholeHand)
        played = Report.read(reply.answer)
        self._doing = reply, background().begin(lambda: review(question, played))
