"""A hand played to the end against the computer, with a word when a card breaks a tip."""

import htpy as h

from oversix.engine import coach, whist
from oversix.engine.cards import Card
from oversix.engine.coach import tips
from oversix.engine.position import Phase
from oversix.engine.tricks import Trick
from oversix.engine.words import counted
from oversix.exercises.setting import YOU
from oversix.widgets.bidding import call_label
from oversix.widgets.controls import aside, button, heading, note, pad, row
from oversix.widgets.kitty import kitty, kitty_moves
from oversix.widgets.panel import Frame, Panel, Press
from oversix.widgets.seat_view import Deal, View, game_of, trick_word
from oversix.widgets.sheet import working
from oversix.widgets.table import table
from oversix.widgets.trumps import trumps_out

# Milliseconds: long enough to follow, and a tap on the table hurries them.
AFTER_MOVE, AFTER_TRICK, GATHERING = 600, 1200, 420


class PlayOut(Panel):
    """You sit South and beginners take the other seats: `PlayOut(whist.deal(seed=7))`."""

    def __init__(self, deal: Deal, goal: str = "Play the hand.", *, count_trumps: bool = False):
        self._goal, self._count_trumps = goal, count_trumps
        self._word = trick_word(game_of(deal))
        self._player = coach.player("beginner")
        while deal.actor and deal.actor is not YOU:
            deal = deal.apply(self._player.choose(deal.view(deal.actor)))
        self._start = self._deal = deal
        self._turns: list[tuple[Deal, str | None]] = []  # before each of your moves, and its nudge
        self._hint = ""
        super().__init__(game_of(deal))

    def act_move(self, press: Press) -> None:
        view = self._deal.view(YOU)
        move = view.check(press.value)
        self._take_turn((move,), tips.nudge(view, Card(move)) if view.play else None)

    def act_bury(self, press: Press) -> None:
        view = self._deal.view(YOU)
        if isinstance(view, whist.View):
            self._take_turn(kitty_moves(view, press), None)

    def act_hint(self, press: Press) -> None:
        if not self._deal.over:
            self._hint = self.say = tips.idea(self._deal.view(YOU))

    def act_back(self, press: Press) -> None:
        if self._turns:
            self._deal, self._hint = self._turns.pop()[0], ""

    def act_again(self, press: Press) -> None:
        self._deal, self._turns, self._hint = self._start, [], ""

    def _take_turn(self, moves: tuple[str, ...], nudge: str | None) -> None:
        self._turns.append((self._deal, nudge))
        self._hint, self.press = "", Press()
        for move in moves:
            self._make(move)
        while (seat := self._deal.actor) and seat is not YOU:
            self._make(self._player.choose(self._deal.view(seat)))
        if self.frames and self.frames[-1].hold == AFTER_MOVE:
            self.say = self.frames.pop().say  # your turn follows at once
        self.say = " ".join(filter(None, (self.say, nudge, self._status(self._deal.view(YOU)))))

    def _make(self, move: str) -> None:
        before, self._deal = self._deal, self._deal.apply(move)
        assert before.turn
        view, who = self._deal.view(YOU), before.turn.label
        if before.phase is Phase.AUCTION:
            said = f"{who}: {call_label(before.auction, move)}."
        elif before.phase is Phase.PLAY:
            said = f"{who} plays the {Card(move).name}."
        else:
            return  # the bury is nobody else's business
        if view.play and before.play and not view.play.trick.cards:
            trick = view.play.finished[-1]
            said += f" {trick.winner.label} takes the {self._word}."
            self.frames.append(Frame(self._passing(view, trick), said, AFTER_TRICK))
            self.frames.append(Frame(self._passing(view, trick, gather=True), "", GATHERING))
        else:
            self.frames.append(Frame(self._passing(view), said, AFTER_MOVE))

    def _passing(self, view: View, trick: Trick | None = None, *, gather: bool = False) -> h.Node:
        felt = table(
            view, "move", trick=trick, gather=gather, waiting=True, extra=self._counter(view)
        )
        status = self._taken(trick) if trick else "…"
        return self._page(felt, h.p[status], self._last_trick(view), self._nudge(), self._buttons())

    def draw(self) -> h.Node:
        view = self._deal.view(YOU)
        if view.over:
            return self._page(table(view), self._ending())
        if isinstance(view, whist.View) and view.phase in (Phase.NAMING, Phase.BURYING):
            scene = kitty(view, "bury", self.press)
        else:
            scene = table(view, "move", extra=self._counter(view))
        return self._page(
            scene,
            h.p[self._status(view)],
            self._last_trick(view),
            self.refusal(),
            self._nudge(),
            note(self._hint, title="Hint", news=self._hint) if self._hint else None,
            self._buttons(),
        )

    def _page(self, scene: h.Node, *below: h.Node) -> h.Node:
        return [pad(heading("Play it", self._goal)), scene, pad(below)]

    def _counter(self, view: View) -> h.Node:
        return trumps_out(view) if self._count_trumps else None

    def _buttons(self) -> h.Node:
        return row(button("Hint", "hint"), button("Take it back", "back") if self._turns else None)

    def _nudge(self) -> h.Node:
        nudge = self._turns[-1][1] if self._turns else None
        return note(nudge, title="A tip", kind="tip") if nudge else None

    def _taken(self, trick: Trick) -> str:
        who = "You take" if trick.winner is YOU else f"{trick.winner.label} takes"
        return f"{who} it with the {trick.best.label}."

    def _last_trick(self, view: View) -> h.Node:
        if not (view.play and view.play.finished):
            return None
        last = view.play.finished[-1]
        return aside(f"Last {self._word}: {last.label}. {last.winner.label} won it.")

    def _status(self, view: View) -> str:
        if view.over:
            return self._deal.score().summary
        if view.phase is Phase.AUCTION:
            return "Your call."
        if view.play is None:
            return "You won the auction."
        whose = "Your" if view.turn is YOU else "Dummy's"
        if led := view.play.trick.suit_led:
            return f"{whose} turn. {led.plural.title()} were led."
        return f"{whose} turn." if view.play.trick.cards else f"{whose} lead."

    def _ending(self) -> h.Node:
        score = self._deal.score()
        nudges = [nudge for _, nudge in self._turns if nudge]
        won = (score.total > 0) == (score.side is YOU.side)
        title = "That one went your way" if won else "That one went their way"
        if not score.lines:
            title, verdict = "Passed out", ""
        elif nudges:
            verdict = f"Worth another look: {counted(len(nudges), 'card')} went against the tips."
        else:
            verdict = "None of your cards went against the tips."
        return [
            note(verdict, *nudges, title=title, kind="right" if won else "tip", news="end"),
            working(score),
            row(button("Play it again", "again")),
        ]

    def describe(self) -> str:
        view = self._start.view(YOU)
        return f"{self._goal}\nYou: {view.hand.label}"
