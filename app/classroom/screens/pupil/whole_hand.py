"""A whole hand on the pupil's page: no hints, no taking back, and saved as it ends."""

from collections.abc import Callable
from contextlib import suppress

import htpy as h

from oversix.app.classroom.addresses import PAGE
from oversix.app.classroom.whole_hands.marking import finished, result_of
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.engine.errors import IllegalMove
from oversix.engine.games import Deal, View
from oversix.engine.seats import Seat
from oversix.exercises.bridge.boards.questions import CALLS
from oversix.exercises.playing.hand_in_play import HandInPlay
from oversix.exercises.session.visit import Remembering
from oversix.widgets.controls import aside, button, more, note, pad, row, thinking
from oversix.widgets.felt.bidding import record
from oversix.widgets.panel import Press

TERMS = "The computer plays the other seats. A call or card can't be taken back."


class WholeHandInPlay(HandInPlay):
    """Only the pupil's own moves are kept, since they can export them. The others' follow."""

    def __init__(
        self, page: Remembering, question: WholeHand, item_id: str, give: Callable[[str], object]
    ) -> None:
        super().__init__(
            page, question.start, "", level="club", around=self._framed, on_move=self._finish
        )
        self._host, self._question, self._give = page, question, give
        self._place, self._begun = f"class/hand/{item_id}", False
        self._own: list[str] = []
        self._frame: h.Node = None

    def seat_in(self, deal: Deal) -> Seat:
        return self._question.seat_in(deal)

    def choose(self, view: View) -> str:
        return self._question.reply(view)

    def _kept(self) -> list[str]:
        return list((self._host.visit.place(self._place) or {}).get("moves", []))

    def _keep(self) -> None:
        self._host.visit.keep(
            self._host, self._place, {"page": PAGE, "done": True, "moves": self._own}
        )

    def act_play_start(self, press: Press) -> None:
        kept = self._kept()

        def replay() -> tuple[Deal, list[str]]:
            deal, made = self.start, []
            with suppress(IllegalMove):  # the class's rules may have changed the deal since
                for move in kept:
                    deal = deal.play_on(self.choose, until=self.is_yours).apply(move)
                    made.append(move)
            return deal, made

        def go_on(replayed: tuple[Deal, list[str]]) -> None:
            self.deal, self._own = replayed
            self._begun = True
            self._others_play(shown=True)

        self._host.later(replay, go_on)

    def _take_turn(self, moves: tuple[str, ...], nudge: str | None) -> None:
        if not self._begun or self._kept() != self._own:  # another tab has played on
            return self.act_play_start(Press())
        self._own = [*self._own, *moves]
        self._keep()
        return super()._take_turn(moves, None)

    def act_play_back(self, press: Press) -> None:
        """There is none of this in a hand that counts."""

    act_play_hint = act_play_again = act_play_back

    def act_play_wake(self, press: Press) -> None:
        if self._begun:
            super().act_play_wake(press)

    def _finish(self) -> None:
        if self.deal.over:
            self._give(str(finished(self._question, self.deal)))

    def _framed(self, markup: h.Node) -> h.Node:
        """Each moment of the play is drawn inside the page, so that nothing jumps."""
        self._frame = markup
        try:
            return self._host.draw()
        finally:
            self._frame = None

    def _page(self, scene: h.Node, *below: h.Node) -> h.Node:
        return [scene, pad(below)]

    def _buttons(self) -> h.Node:
        if not self.deal.play:
            return None
        calls, moved = self._question.calls, self.you is not self._question.seat
        return [
            aside(f"You would be dummy, so you play {self.you.label}'s cards.") if moved else None,
            calls != "none" and more("The bidding", record(self.deal.auction), aside(CALLS[calls])),
        ]

    def shown(self, *others: h.Node) -> h.Node:
        """`others` are buttons to offer before it starts."""
        busy, refusal = self._host.busy, self._host.refusal()
        if self._frame:
            return self._frame
        if not self._begun:
            start = button("Carry on" if self._kept() else "Start", "play_start", main=True)
            onward = thinking("Dealing…") if busy else row(start, others)
            return self._page(self._question.still(), aside(TERMS), refusal, onward)
        if not self.deal.over:
            return self.draw()
        again = row(button("Save the hand", "play_wake", main=True))
        return pad(note(title=result_of(self.deal), kind="score"), refusal, again)
