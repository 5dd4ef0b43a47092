"""Who is connected. A browser reports in every few seconds, so a sleeping phone counts as gone."""

import time

from oversix.app.tables.game.live import LiveTable
from oversix.exercises.records.store import Records
from oversix.exercises.session.visit import Remembering

PLACE, PAGE = "connected", "app/table.ipynb"
EVERY, LAPSE = 8.0, 20.0  # seconds between reports, and of silence before somebody is gone


def _reports(records: Records, who: str) -> dict[str, float]:
    """When they were last heard at each table, if that was lately."""
    heard = (records.place(who, PLACE) or {}).get("tables", {})
    return {table: at for table, at in heard.items() if time.time() - at < LAPSE}


def offline(records: Records, table: LiveTable) -> frozenset[str]:
    seated = table.state.seats.values()
    return frozenset(who for who in seated if table.id not in _reports(records, who))


class Heartbeat:
    def __init__(self) -> None:
        self._next = 0.0

    @property
    def due_in(self) -> float:
        return max(self._next - time.monotonic(), 0)

    def beat(self, page: Remembering, who: str, table: LiveTable) -> None:
        """For any word from the browser. It is written down only when a report is due."""
        if self.due_in < 1:
            self._next = time.monotonic() + EVERY
            tables = _reports(page.visit.records, who) | {table.id: time.time()}
            page.visit.keep(page, PLACE, {"page": PAGE, "done": True, "tables": tables})
