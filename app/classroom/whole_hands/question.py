"""The question. It is no registered kind, so practice never asks it again as a mistake."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import htpy as h

from oversix.app.classroom.model import UNMARKED
from oversix.app.classroom.whole_hands.report import Report
from oversix.engine import coach, serialise
from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput
from oversix.engine.games import Deal, View
from oversix.engine.seats import Seat, read_seat
from oversix.engine.words import counted, figure
from oversix.exercises.bridge.annotations import prose
from oversix.exercises.questions import paper
from oversix.exercises.questions.decision import decide, skill_of
from oversix.exercises.questions.question import Mark, Question, question_from
from oversix.widgets.controls import felt, note
from oversix.widgets.felt.table import bidding_hand, state_bar
from oversix.widgets.panel import Press

KIND = "WholeHand"
COMPUTER = coach.player("club", seed=1)  # so the same moves meet the same replies at every desk


class WholeHand(Question):
    """Each of the `lines` is the moves from the deal up to one of an author's answers."""

    about = tuple(Part)
    longest_answer = 20_000

    def __init__(
        self,
        deal: Deal,
        *,
        seat: str = "S",
        board: str = "",
        calls: str = "file",
        lines: Sequence[str] = (),
        after: str = "",
    ) -> None:
        if deal.over:
            raise BadInput("That deal is over, so there is nothing to play.")
        self.start, self.seat, self.board, self.calls = deal, read_seat(seat), board, calls
        self.rules, self.system = deal.rules, getattr(deal, "system", None)
        self._lines, self.remarks = [tuple(line.split()) for line in lines], after
        self.view = deal.view(self.seat_in(deal))
        task = "Bid and play this hand."
        if deal.play and deal.goal:
            what = "Play this hand in" if deal.goal.by.side is self.seat.side else "Defend against"
            task = f"You are {self.view.seat.label}. {what} {deal.declared}."
        super().__init__(f"{board}. {task}" if board else task)

    @cached_property
    def data(self) -> dict[str, Any]:
        arguments = {name: serialise.pack(value) for name, value in self._made_with.items()}
        return {"kind": f"{self.start.game}.{KIND}", **arguments}

    @property
    def skill(self) -> str:
        return skill_of(self.view)

    def seat_in(self, deal: Deal) -> Seat:
        """A pupil who would be dummy plays declarer's cards instead."""
        return self.seat.partner if deal.dummy is self.seat else self.seat

    def check_lines(self) -> None:
        """IllegalMove unless each can be played."""
        for line in self._lines:
            self.start.after(line[len(self.start.moves) :])

    def is_taught(self, moves: Sequence[str]) -> bool:
        return any(line[: len(moves)] == tuple(moves) for line in self._lines)

    def reply(self, view: View) -> str:
        """The other seats keep to the author's line for as long as the pupil does."""
        made = (*view.auction.calls, *(view.play.cards if view.play else ()))
        onward = (line[len(made) :] for line in self._lines if line[: len(made)] == made)
        return next((rest[0] for rest in onward if rest), "") or COMPUTER.choose(view)

    def under(self, rules: Any) -> "WholeHand":
        return self.remade(deal=serialise.unpack(decide(self.start).under(rules).data["deal"]))

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return None if answer else felt(state_bar(self.view), bidding_hand(self.view))

    def read(self, press: Press) -> str:
        raise BadInput("This one is answered by playing the hand.")

    def solution(self) -> str:
        return ""

    def words(self, answer: str) -> str:
        if not answer:
            return "sound decisions, whatever the result"
        report = Report.read(answer)
        return f"{report.result} ({figure(report.points, signed=True)})"

    def mark(self, answer: str) -> Mark:
        if not answer:
            return Mark(True, "The coach marks each decision on what the pupil could see.")
        report = Report.read(answer)
        if report.to_mark:
            return Mark(False, "The coach has yet to go over it.", slip=UNMARKED)
        held = report.decisions - len(report.slips)
        reason = f"{held} of your {counted(report.decisions, 'decision')} that mattered held up."
        reason = reason if report.decisions else "None of your choices could have gone wrong."
        if report.right:
            return Mark(True, reason, title="Soundly played")
        return Mark(False, reason, title="There was better", credit=report.credit)

    def review(self, answer: str) -> h.Node:
        report = Report.read(answer)
        slips = [
            note(
                slip.why,
                title=f"{slip.when}: {slip.better} was better than {slip.chose}",
                kind="tip",
            )
            for slip in report.slips
        ]
        luck = "The result is partly luck, and is no part of your mark."
        return [h.p[h.b[self.words(answer)], ". ", luck], [h.div[each] for each in slips]]

    def commentary(self) -> h.Node:
        return prose(self.remarks)

    def given(self) -> str:
        held = f"{self.view.seat.label}: {self.view.hand.label}"
        return f"{self.board}. {held}" if self.board else held

    def printed(self) -> h.Node:
        return [
            state_bar(self.view),
            paper.diagram(f"You ({self.view.seat.label})", self.view.hand),
        ]

    def room_to_answer(self) -> h.Node:
        return paper.blank("Contract and result")

    def printed_reason(self) -> h.Node:
        return self.commentary()


def is_whole_hand(data: dict[str, Any]) -> bool:
    return str(data.get("kind")).partition(".")[2] == KIND


def class_question(data: dict[str, Any]) -> Question:
    """Like `question_from`, but it knows whole hands too."""
    if not is_whole_hand(data):
        return question_from(data)
    return WholeHand(**{name: serialise.unpack(v) for name, v in data.items() if name != "kind"})
