"""A hand that the learner plays to the end against the computer, drawn on some panel."""

from collections.abc import Callable

import htpy as h

from oversix.engine import coach
from oversix.engine.cards import Card
from oversix.engine.coach import tips
from oversix.engine.games import Deal, View, game_of
from oversix.engine.position import Phase
from oversix.engine.seats import Seat
from oversix.engine.tricks import Trick
from oversix.engine.words import counted
from oversix.exercises.playing.commentary import announced, just_finished, taken, your_turn
from oversix.exercises.questions.positions import YOU
from oversix.widgets.controls import aside, button, heading, note, pad, row, thinking
from oversix.widgets.felt.kitty import kitty, kitty_moves
from oversix.widgets.felt.table import table
from oversix.widgets.felt.trumps import trumps_out
from oversix.widgets.panel import Frame, Panel, Press
from oversix.widgets.sheet import working

# Milliseconds: long enough to follow, and a tap on the table hurries them.
AFTER_MOVE, AFTER_TRICK, GATHERING = 600, 1200, 420


def result(deal: Deal, you: Seat | None, *words: str, news: str = "end") -> h.Node:
    """Whose way a finished hand went, with `words` about it and the working of its score."""
    if deal.winners is None:
        nobody = "Nobody bid, so there is no score."
        return note(nobody, *words, title="Passed out", kind="tip", news=news)
    ours = you is not None and deal.winners is you.side
    way = f"{'your' if ours else 'their'} way" if you else f"to {deal.winners.label}"
    mark = note(*words, title=f"That one went {way}", kind="right" if ours else "tip", news=news)
    return [mark, working(deal.score(), seated=True)]


class HandInPlay:
    """One of its panel's `parts`. Its acts begin "play_", to leave the panel the plain names."""

    def __init__(
        self,
        panel: Panel,
        start: Deal,
        goal: str,
        *,
        you: Seat = YOU,
        level: str = "beginner",
        count_trumps: bool = False,
        around: Callable[[h.Node], h.Node] = lambda markup: markup,
        on_move: Callable[[], object] = lambda: None,
    ) -> None:
        """`around` adds whatever the panel draws about the table. `on_move` is for saving."""
        self._panel, self._goal, self._count_trumps = panel, goal, count_trumps
        self._player, self._around, self._on_move = coach.player(level), around, on_move
        self._word, self._hint = game_of(start).trick, ""
        self.start = self.deal = start
        self._you = you
        self._turns: list[tuple[Deal, str | None]] = []  # before each of your moves, and its nudge

    def seat_in(self, deal: Deal) -> Seat:
        return self._you

    @property
    def you(self) -> Seat:
        return self.seat_in(self.deal)

    def is_yours(self, deal: Deal) -> bool:
        return deal.actor is self.seat_in(deal)

    def choose(self, view: View) -> str:
        """For the other seats."""
        return self._player.choose(view)

    @property
    def moves(self) -> str:
        return " ".join(self.deal.moves[len(self.start.moves) :])

    @property
    def nudges(self) -> list[str]:
        return [nudge for _, nudge in self._turns if nudge]

    def resume(self, moves: str = "", *, shown: bool = False) -> None:
        """Go on from after these moves, with the other players' next ones `shown` or not."""
        self.deal, self._turns, self._hint = self.start, [], ""
        for move in moves.split():
            if self.deal.actor is self.you and self.deal.phase is not Phase.BURYING:
                self._turns.append((self.deal, self._nudge_for(move)))
            self.deal = self.deal.apply(move)
        self._others_play(shown)

    def act_play_move(self, press: Press) -> None:
        move = self.deal.view(self.you).check(press.value)
        self._take_turn((move,), self._nudge_for(move))

    def act_play_bury(self, press: Press) -> None:
        self._take_turn(kitty_moves(self.deal.view(self.you), press), None)

    def act_play_hint(self, press: Press) -> None:
        if self.deal.actor is self.you:
            self._hint = self._panel.say = tips.idea(self.deal.view(self.you))

    def act_play_back(self, press: Press) -> None:
        if self._turns:
            self._panel.drop_work()
            self.deal, self._hint = self._turns.pop()[0], ""
            self._on_move()

    def act_play_again(self, press: Press) -> None:
        self.resume()
        self._on_move()

    def _nudge_for(self, move: str) -> str | None:
        return tips.nudge(self.deal.view(self.you), Card(move)) if self.deal.play else None

    def _take_turn(self, moves: tuple[str, ...], nudge: str | None) -> None:
        self._turns.append((self.deal, nudge))
        self._hint, self._panel.press = "", Press()
        for move in moves:
            self._show(move)
        self._others_play(shown=True)

    def _others_play(self, shown: bool) -> None:
        def choose(deal: Deal = self.deal) -> tuple[str, ...]:
            ours = deal.play_on(self.choose, until=self.is_yours)
            return ours.moves[len(deal.moves) :]

        def make(moves: tuple[str, ...]) -> None:
            for move in moves:
                self._show(move)
            if shown:
                self._hand_back()
            else:
                self._panel.frames.clear()

        if self._player.level == "beginner" or self.deal.actor in (None, self.you):
            make(choose())
        else:
            self._panel.later(choose, make)

    def _hand_back(self) -> None:
        panel, said = self._panel, ""
        if panel.frames and panel.frames[-1].hold == AFTER_MOVE:
            said = panel.frames.pop().say  # your turn follows at once
        nudge = self._turns[-1][1] if self._turns else None
        panel.say = " ".join(filter(None, (said, nudge, self._status(self.deal.view(self.you)))))
        self._on_move()

    def _show(self, move: str) -> None:
        before, self.deal = self.deal, self.deal.apply(move)
        view, frames = self.deal.view(self.you), self._panel.frames
        if not (said := announced(before, self.deal)):
            return
        if trick := just_finished(view):
            frames.append(Frame(self._around(self._waiting(view, trick)), said, AFTER_TRICK))
            frames.append(Frame(self._around(self._waiting(view, trick, True)), "", GATHERING))
        else:
            frames.append(Frame(self._around(self._waiting(view)), said, AFTER_MOVE))

    def _waiting(
        self, view: View, trick: Trick | None = None, gather: bool = False, extra: h.Node = None
    ) -> h.Node:
        counter = self._counter(view)
        felt = table(view, "play_move", trick=trick, gather=gather, waiting=True, extra=counter)
        status = h.p[taken(trick, self.you) if trick else "…"]
        return self._page(felt, self._nudge(), status, self._last(view), self._buttons(), extra)

    def draw(self, verdict: str = "", *onward: h.Node) -> h.Node:
        """At the end, `verdict` tells luck from skill and `onward` are the buttons that follow."""
        view = self.deal.view(self.you)
        if view.over:
            return self._page(table(view), self._ending(verdict, onward))
        if view.actor is not self.you:
            stuck = [self._panel.refusal(), row(button("Go on", "play_wake"))]
            slow = h.div(".o6-if-slow")[thinking(news=False)]
            return self._waiting(view, extra=slow if self._panel.busy else stuck)
        if view.at_kitty:
            scene = kitty(view, "play_bury", self._panel.press)
        else:
            scene = table(view, "play_move", extra=self._counter(view))
        hint = note(self._hint, title="Hint", news=self._hint) if self._hint else None
        words = self._nudge(), h.p[self._status(view)], self._last(view), hint
        return self._page(scene, self._panel.refusal(), words, self._buttons())

    def act_play_wake(self, press: Press) -> None:
        if not self._panel.busy:
            self._others_play(shown=True)

    def _page(self, scene: h.Node, *below: h.Node) -> h.Node:
        return [pad(heading("Play it", self._goal, news=True)), scene, pad(below)]

    def _counter(self, view: View) -> h.Node:
        return trumps_out(view) if self._count_trumps else None

    def _buttons(self) -> h.Node:
        back = button("Take it back", "play_back") if self._turns else None
        return row(button("Hint", "play_hint"), back)

    def _nudge(self) -> h.Node:
        nudge = self._turns[-1][1] if self._turns else None
        return note(nudge, title="A tip", kind="tip", news=nudge) if nudge else None

    def _last(self, view: View) -> h.Node:
        if not (view.play and view.play.finished):
            return None
        last = view.play.finished[-1]
        return aside(f"Last {self._word}: {last.label}. {last.winner.label} won it.")

    def _status(self, view: View) -> str:
        return self.deal.score().summary if view.over else your_turn(view)

    def _ending(self, verdict: str, onward: h.Node) -> h.Node:
        nudges, review = self.nudges, "No card of yours was plainly wasted."
        if nudges:
            review = f"Worth another look: {counted(len(nudges), 'card')} went against the tips."
        return [
            result(self.deal, self.you, verdict, review if self.deal.play else "", *nudges),
            row(onward, button("Play it again", "play_again")),
        ]
