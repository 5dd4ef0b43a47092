"""The reviews that one page has set going, and keeping what they find."""

from oversix.app.tables.game.review import Review
from oversix.app.tables.game.state import TableState
from oversix.exercises.session.visit import Remembering


class Reviews:
    def __init__(self) -> None:
        self.begun: dict[tuple[str, int, int], Review] = {}
        self._unrecorded: list[Review] = []

    @property
    def progress(self) -> list[tuple[int, int]]:
        return [review.progress for review in self.begun.values()]

    def of(self, table_id: str, state: TableState, number: int, who: str, bidding: str) -> Review:
        """Of that hand of that game, from 0. `bidding` is how this person's own table bids."""
        key = table_id, state.start, number
        if key not in self.begun or self.begun[key].failed:
            self.begun[key] = Review(state.hands[number], who, bidding)
            self._unrecorded.append(self.begun[key])
        return self.begun[key]

    def record(self, page: Remembering, who: str) -> None:
        for review in [each for each in self._unrecorded if each.ready]:
            self._unrecorded.remove(review)
            for decision in () if review.failed else review.to_keep():
                answer = decision.as_answer(page.visit.page)
                if not page.visit.records.last_answer(who, answer.key):
                    page.visit.keep_answer(page, answer)
