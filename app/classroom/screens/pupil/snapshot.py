"""All that one pupil may see of their class, as it stood a moment ago."""

from datetime import datetime

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, Class, Pupil, Reply, Sitting, State
from oversix.app.classroom.store import Store


class Snapshot:
    def __init__(self, store: Store, group: Class, pupil: Pupil, *, locked: bool) -> None:
        """A `locked` browser gets exams alone, since homework has hints and the coach's words."""
        self.group, self.pupil, self.locked = group, pupil, locked
        self.work = {
            work.id: work
            for work in store.assignments.of(group.id)
            if work.state is not State.DRAFT
            and work.is_for(pupil.id)
            and (work.withholds_marks or not locked)
        }
        asked = store.assignments.item_ids(group.id)
        self._item_ids = {
            id: work.order_for(pupil.id, asked.get(id, ())) for id, work in self.work.items()
        }
        self.up = store.hand_up.get(group.id)
        given = store.replies.of_pupil(pupil.id)
        self.replies = {r.item_id: r for r in given if r.counts or self.is_up(r.item_id)}
        has_exam = any(work.exam for work in self.work.values())
        self._sittings = store.sittings.of_pupil(pupil.id) if has_exam else {}
        pages = [lesson.page for work in self.work.values() for lesson in work.lessons]
        read = store.replies.lessons(group.id, pages, pupil.id) if pages else {}
        self.lessons = {page: progress for (_, page), progress in read.items()}

    def item_ids(self, work: Assignment) -> list[str]:
        return self._item_ids.get(work.id, [])

    def answered(self, work: Assignment) -> list[str]:
        return [id for id in self.item_ids(work) if id in self.replies and self.replies[id].counts]

    def sitting(self, work: Assignment) -> Sitting:
        return self._sittings.get(work.id, Sitting())

    def has_sat(self, work: Assignment) -> bool:
        return self.sitting(work).finished(work) is not None

    def can_answer(self, work: Assignment) -> bool:
        return work.takes_answers and work.admits(self.pupil) and not self.has_sat(work)

    def must_start(self, work: Assignment) -> bool:
        """A timed exam shows no question until its clock is going."""
        timed = work.exam and work.minutes and self.can_answer(work)
        return bool(timed) and not self.sitting(work).started

    def deadline(self) -> datetime | None:
        """The soonest that the time runs out for an exam that is being sat."""
        ends = (self.sitting(w).ends(w) for w in self.work.values() if self.can_answer(w))
        return min(filter(None, ends), default=None)

    def can_see(self, work: Assignment, item_id: str) -> bool:
        """Work that was missed stays unseen, since it may be opened again."""
        if item_id not in self.item_ids(work) or self.must_start(work):
            return False
        over = self.has_sat(work) and (self.sitting(work).started or not work.withholds_marks)
        given = item_id in self.replies and self.replies[item_id].counts
        return bool(given or over or self.can_answer(work))

    def is_up(self, item_id: str) -> bool:
        return self.up is not None and self.up.item_id == item_id

    def told(self, work: Assignment | None, item_id: str) -> Reply | None:
        """The reply, if its mark may be shown. No other way leads to a mark."""
        reply = self.replies.get(item_id)
        if self.up and self.is_up(item_id):
            shown = self.up.revealed
        else:
            shown = work is not None and not work.withholds_marks
        return reply if reply and reply.told and reply.is_marked and shown else None

    def next_unanswered(self, work: Assignment, after: str = "") -> str | None:
        ids = self.item_ids(work) if self.can_answer(work) else []
        start = ids.index(after) + 1 if after in ids else 0
        left = (id for id in (*ids[start:], *ids[:start]) if id not in self.replies)
        return next((id for id in left if id != after), None)

    def lessons_done(self, work: Assignment) -> int:
        return sum(page in self.lessons and self.lessons[page].done for page, _ in work.lessons)

    def has_read(self, work: Assignment) -> bool:
        return self.lessons_done(work) == len(work.lessons)

    def is_done(self, work: Assignment) -> bool:
        if work.exam:
            return self.has_sat(work)
        return self.has_read(work) and self.answered(work) == self.item_ids(work)

    def may_hint(self, work: Assignment | None, item: Item) -> bool:
        homework = work is not None and not work.exam and not self.is_up(item.id)
        # The hint points at the coach's answer, which the teacher may have overruled.
        return homework and bool(item.ask().idea) and not item.accepted
