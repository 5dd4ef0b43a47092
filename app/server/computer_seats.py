"""The server plays the computer's seats, so a game goes on whichever tabs are closed."""

import threading

from oversix.app.tables.game.computer import computer_moves, make, wait_left
from oversix.app.tables.game.live import LiveTable
from oversix.engine.errors import BadInput
from oversix.exercises.records import open_records
from oversix.exercises.records.tables import TableLog
from oversix.widgets.panel import log

LOOK_EVERY, AFTER_TROUBLE = 0.1, 3.0  # seconds
TABLES_KEPT = 100  # in memory, between their turns


class ComputerSeats:
    """Several servers may do this at once: they choose alike, and the log takes the first."""

    def __init__(self) -> None:
        self._stop = threading.Event()
        self._playing: set[str] = set()
        self._tables: dict[str, LiveTable] = {}
        threading.Thread(target=self._watch, daemon=True).start()

    def close(self) -> None:
        self._stop.set()

    def _watch(self) -> None:
        while not self._stop.is_set():
            try:
                with open_records() as records:
                    self._tables = {}
                    while not self._stop.wait(LOOK_EVERY):
                        self._take_up(TableLog(records))
            except BadInput:  # the pages say what is wrong with the records
                self._stop.wait(AFTER_TROUBLE)

    def _take_up(self, tables: TableLog) -> None:
        for table_id in set(tables.due()) - self._playing:
            self._playing.add(table_id)
            threading.Thread(target=self._play, args=(tables, table_id), daemon=True).start()

    def _play(self, tables: TableLog, table_id: str) -> None:
        try:
            table = self._tables.pop(table_id, None)
            if not (table and table.catch_up() and table.state.computer_due):
                table = LiveTable(tables, table_id)  # a deleted learner leaves no event
            while self._move(table) and not self._stop.is_set():
                pass
            if len(self._tables) >= TABLES_KEPT:
                self._tables = {}
            self._tables[table_id] = table
        except Exception as trouble:
            if not (isinstance(trouble, BadInput) or self._stop.is_set()):
                log.exception("The computer could not move")
            self._stop.wait(AFTER_TROUBLE)
        finally:
            self._playing.discard(table_id)

    def _move(self, table: LiveTable) -> bool:
        """Whether another is due."""
        seen = table.state
        moves = computer_moves(seen)
        self._stop.wait(wait_left(seen) if moves else 0)
        make(moves, table, seen)
        return table.state.computer_due
