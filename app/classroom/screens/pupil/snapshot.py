"""All that one pupil may see of their class, as it stood a moment ago."""

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, Class, Pupil, Reply, State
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
        self._item_ids = store.assignments.item_ids(group.id)
        self.replies = {reply.item_id: reply for reply in store.replies.of_pupil(pupil.id)}
        self.handed_in = store.replies.handed_in_by(pupil.id)
        self.up = store.hand_up.get(group.id)
        pages = [lesson.page for work in self.work.values() for lesson in work.lessons]
        read = store.replies.lessons(group.id, pages, pupil.id) if pages else {}
        self.lessons = {page: progress for (_, page), progress in read.items()}

    def item_ids(self, work: Assignment) -> list[str]:
        return self._item_ids.get(work.id, [])

    def answered(self, work: Assignment) -> list[str]:
        return [id for id in self.item_ids(work) if id in self.replies]

    def can_answer(self, work: Assignment) -> bool:
        return work.takes_answers and not (work.exam and work.id in self.handed_in)

    def can_see(self, work: Assignment, item_id: str) -> bool:
        """A question that was missed stays unseen, since its assignment may be opened again."""
        return item_id in self.item_ids(work) and (item_id in self.replies or self.can_answer(work))

    def is_up(self, item_id: str) -> bool:
        return self.up is not None and self.up.item_id == item_id

    def told(self, work: Assignment | None, item_id: str) -> Reply | None:
        """The reply, if its mark may be shown. No other way leads to a mark."""
        reply = self.replies.get(item_id)
        if self.up and self.is_up(item_id):
            shown = self.up.revealed
        else:
            shown = work is not None and not work.withholds_marks
        return reply if reply and reply.told and shown else None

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
            return work.id in self.handed_in
        return self.has_read(work) and self.answered(work) == self.item_ids(work)

    def may_hint(self, work: Assignment | None, item: Item) -> bool:
        homework = work is not None and not work.exam and not self.is_up(item.id)
        # The hint points at the coach's answer, which the teacher may have overruled.
        return homework and bool(item.ask().idea) and not item.accepted
