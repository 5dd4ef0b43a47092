"""The computer's seats. The server plays them, so a game goes on whichever tabs are closed."""

import threading
from functools import cache

from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.settings import GATHERING, PACES
from oversix.app.tables.game.state import TableState, seconds_since
from oversix.engine import coach
from oversix.engine.errors import BadInput
from oversix.engine.position import Phase
from oversix.exercises.records import open_records
from oversix.exercises.records.tables import Event, TableLog
from oversix.widgets.panel import log

LOOK_EVERY, AFTER_TROUBLE = 0.1, 3.0  # seconds
TABLES_KEPT = 100  # in memory, between their turns


def computer_moves(state: TableState) -> list[Event]:
    """The move that is due, or the whole bury. A player is given its own view and no more."""
    if not (state.computer_due and state.hand):
        return []
    if state.forced_card:
        return [Event("move", {"move": str(state.forced_card)})]
    player, deal = coach.player(state.settings.level, state.hand.seed), state.hand.deal
    after = deal.play_on(player.choose, lambda now: now is not deal and now.phase != Phase.BURYING)
    return [Event("move", {"move": str(move)}) for move in after.moves[len(deal.moves) :]]


def pause(state: TableState) -> float:
    """Seconds after the last move at which the next may come, so that people can follow."""
    pace, play = PACES[state.settings.pace], state.hand and state.hand.deal.play
    return pace.trick + GATHERING if play and not play.trick.cards else pace.move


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
        waited = seconds_since(seen.turn_at)
        self._stop.wait(pause(seen) - max(waited, 0) if moves else 0)
        table.ask(lambda now: moves if now.turn == seen.turn and now.computer_due else [])
        return table.state.computer_due


@cache
def play_in_this_process() -> ComputerSeats:
    """For JupyterLab, where no server of ours is running."""
    return ComputerSeats()
