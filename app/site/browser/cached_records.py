"""Records that read each answer once for a whole tab, however many pages ask for them."""

from operator import attrgetter

from oversix.exercises.records import Answer
from oversix.exercises.records.store import Records


class CachedRecords(Records):
    """Without classes, a learner's answers are only ever added to."""

    _whose = ""
    _read: list[Answer]

    def answers(self, learner_id: str) -> list[Answer]:
        if learner_id != self._whose:
            self._whose, self._read = learner_id, []
        self._read += self.answers_after(learner_id, len(self._read))
        return sorted(self._read, key=attrgetter("at"))

    def forget(self) -> None:
        self._whose, self._read = "", []

    def delete(self, learner_id: str) -> None:
        self.forget()
        super().delete(learner_id)
