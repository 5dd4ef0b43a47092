"""The computer's moves and their pace. A server makes them, or else the page does."""

import time
from concurrent.futures import Future

from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.settings import GATHERING, PACES
from oversix.app.tables.game.state import TableState, seconds_since
from oversix.engine import coach
from oversix.engine.position import Phase
from oversix.exercises.records.tables import Event
from oversix.widgets.background import background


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


def wait_left(state: TableState) -> float:
    """Seconds until the next move may come. A clock that was put back counts as no time gone."""
    return pause(state) - max(seconds_since(state.turn_at), 0)


def make(moves: list[Event], table: LiveTable, seen: TableState) -> None:
    """Unless the game has moved on. Whoever else plays these seats chooses alike."""
    table.ask(lambda now: moves if now.turn == seen.turn and now.computer_due else [])


class PageComputer:
    """Plays the seats at a page's own table, in JupyterLab and on the site."""

    def __init__(self) -> None:
        self._turn: tuple[str, int] | None = None
        self._thought: Future[list[Event]] | None = None
        self._not_before = 0.0

    def look(self, table: LiveTable | None) -> None:
        """Begin to think, or make the move if it is ready and its time has come. It never waits."""
        turn = (table.id, table.state.turn) if table and table.state.computer_due else None
        if self._thought and turn != self._turn:
            self._thought.cancel()
            self._thought = None
        if not (table and turn):
            return
        seen = table.state
        if self._thought is None:
            self._turn, self._not_before = turn, time.monotonic() + wait_left(seen)
            self._thought = background().begin(lambda: computer_moves(seen), urgent=True)
        elif self._thought.done() and time.monotonic() >= self._not_before:
            thought, self._thought = self._thought, None
            make(thought.result(), table, seen)
            self.look(table)
