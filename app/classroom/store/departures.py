"""What a class's marks lost when a pupil deleted their own record. No name is kept."""

from datetime import UTC, datetime
from typing import NamedTuple

from oversix.app.classroom.store.classes import Section
from oversix.exercises.records.schema import departures


class Departure(NamedTuple):
    id: str
    lost: list[tuple[str, int]]  # each assignment's title, and the answers that went from it
    at: datetime


class Departures(Section):
    def of(self, class_id: str) -> list[Departure]:
        """Those that the teacher has yet to acknowledge, oldest first."""
        query = departures.select().where(departures.c.class_id == class_id)
        rows = self._database.rows(query.order_by(departures.c.at))
        return [Departure(row.id, row.lost, row.at.replace(tzinfo=UTC)) for row in rows]

    def acknowledge(self, class_id: str, departure_id: str) -> None:
        self._database.write(departures.delete().filter_by(class_id=class_id, id=departure_id))
