"""One table, kept up to date from its log."""

from collections.abc import Callable, Sequence
from functools import reduce

from oversix.app.tables.game.state import TableState
from oversix.engine.errors import BadInput
from oversix.exercises.records.tables import Event, TableLog

CLOSED = "That table has been closed."


class LiveTable:
    def __init__(self, log: TableLog, table_id: str) -> None:
        listing = log.listing(table_id)
        events = log.read(table_id, listing.start) if listing else []
        if not (listing and events):
            raise BadInput(CLOSED)
        self.log, self.id, self.owner = log, table_id, listing.learner_id
        begun = TableState.begun(events[0], listing.start)
        self.state = reduce(TableState.after, events[1:], begun)

    def catch_up(self) -> bool:
        """Whether anything had happened."""
        news = self.log.read(self.id, self.state.next_event)
        self.state = reduce(TableState.after, news, self.state)
        return bool(news)

    def ask(self, request: Callable[[TableState], Sequence[Event]]) -> None:
        """If somebody else writes first, the request is judged again on what they left."""
        self.catch_up()
        while True:
            events = request(self.state)
            after = reduce(TableState.after, events, self.state)
            number, due = self.state.next_event, after.computer_due
            if self.log.append(
                self.id, number, events, start=after.start, due=due, points=after.points
            ):
                self.state = after
                return
            if not self.catch_up():
                raise BadInput(CLOSED)
