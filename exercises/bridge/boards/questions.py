"""Questions that know which board they come from, and what its author says."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS, call_label
from oversix.engine.cards import Card
from oversix.engine.coach import Advice
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE
from oversix.engine.seats import read_seat
from oversix.engine.words import listed, sentence
from oversix.exercises.bridge.annotations import prose
from oversix.exercises.bridge.questions import Decide
from oversix.exercises.bridge.scoring import Score
from oversix.exercises.questions import choice, decision, paper
from oversix.exercises.questions.question import Mark
from oversix.widgets.controls import aside, felt, more, pad
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.table import bar, layout, table
from oversix.widgets.panel import Press

# Where the calls come from, and what a pupil is told of that.
CALLS = {
    "file": "",
    "mended": "The file leaves out the opening passes.",
    "computer": "The computer made the calls that the file does not give.",
    "none": "No auction is given, only the contract.",
}


def bidding_line(view: bridge.View | bridge.Deal, calls: str) -> str:
    """A finished auction on one line. Calls that only stand in for a contract are never shown."""
    made = [f"{seat.label} {call_label(c)}" for seat, c in view.auction.record if c != PASS]
    said = f"The bidding: {', '.join(made)}." if calls != "none" else ""
    return f"{said} {CALLS[calls]}".strip()


def _hands(deal: bridge.Deal, seats: str) -> h.Node:
    return layout({seat: deal.dealt[seat.place] for seat in map(read_seat, seats)}, None)


def _authors_words(deal: bridge.Deal, text: str, shown: str) -> h.Node:
    return [prose(text), more("The hands", felt(_hands(deal, shown))) if shown else None]


def _titled(board: str, text: str) -> str:
    return f"{board}. {text}" if board else text


class BoardDecide(Decide):
    """A call or card on a board. With `answers`, its author marks it and the coach comes second."""

    def __init__(
        self,
        deal: bridge.Deal,
        *,
        board: str = "",
        calls: str = "file",
        answers: Sequence[str] = (),
        before: str = "",
        after: str = "",
        shown: str = "",
        part: int = 1,
        advice: Advice | dict[str, Any] | None = None,
    ) -> None:
        lead = deal.play and not deal.play.cards
        super().__init__(deal, "What do you lead?" if lead else "", advice=advice)
        self._asks, self.prompt = self.prompt, _titled(board, self.prompt)
        self.board, self.part, self.calls, self._source = board, part, calls, CALLS[calls]
        self._start, self._before, self._after, self._shown = deal, before, after, shown
        self.lead_in, self.remarks = f"{before} {self._bidding()}".strip(), " ".join(after.split())
        self._answers = [self.view.check(answer) for answer in answers]
        if answers:
            self.marked_by, self.idea = "author", ""  # the hint would point the coach's way

    @property
    def task(self) -> str:
        return _titled(self.board, f"{decision.goal_of(self.view)} {self._asks}".strip())

    @property
    def gist(self) -> str:
        view = self.view
        said = [call_label(call) for call in view.auction.calls if call != PASS]
        when = f"after {', '.join(said)}" if said else "to open"
        if view.play and view.declarer:
            when = f"{'in' if view.declarer.side is view.seat.side else 'against'} {view.declared}"
        return _titled(self.board, f"{view.seat.label}, {when}: {view.hand.label}")

    def solution(self) -> str:
        return self._answers[0] if self._answers else super().solution()

    def also_right(self) -> list[str]:
        return self._answers[1:] if self._answers else super().also_right()

    def mark(self, answer: str) -> Mark:
        if not self._answers:
            return super().mark(answer)
        said = f"The author's answer: {listed(map(self.words, self._answers), 'or')}."
        return Mark(answer in self._answers, said)

    def _marks(self, answer: str) -> dict[Card, str]:
        if not self._answers:
            return super()._marks(answer)
        good = [answer] if answer in self._answers else self._answers
        return {Card(answer): "bad"} | {Card(card): "good" for card in good}

    def on_table(self, act: str | None = None, marks: dict[Card, str] | None = None) -> h.Node:
        view = self.view
        if view.play and not view.play.tricks and self.calls != "none":
            calls = record(view.auction, view.seat)
            scene = table(view, act, marks=marks, ring_shown=False, extra=calls)
        else:
            scene = table(view, act, marks=marks)
        return [self._lead_in(), scene]

    def _lead_in(self) -> h.Node:
        return h.div(".o6-lead-in")[pad(prose(self._before))] if self._before else None

    def scene(self, answer: str | None, press: Press) -> h.Node:
        called = answer and not self.view.play  # which is not drawn by `on_table`
        return [self._lead_in() if called else None, super().scene(answer, press)]

    def _bidding(self) -> str:
        play = self.view.play
        return bidding_line(self.view, self.calls) if play and play.tricks else self._source

    def controls(self, answer: str | None, press: Press) -> h.Node:
        # What our system makes of a call may not be what the file's players meant by it.
        tricks = decision.Decide.controls(self, answer, press)
        return [aside(said) if (said := self._bidding()) else None, tricks]

    def commentary(self) -> h.Node:
        return _authors_words(self._start, self._after, self._shown) if self._after else None

    def working(self, answer: str) -> h.Node:
        if not self._answers:
            return super().working(answer)
        mark = self.coachs_mark(answer)
        opinion = f"Our coach, on {self.words(answer)}: {mark.heading.lower()}. {mark.reason}"
        return [h.p[f"{opinion} {mark.more}"], super().working(answer)]

    def given(self) -> str:
        lines = super().given().splitlines()
        return "\n".join(lines[1:] if self.calls == "none" else lines)

    def printed(self) -> h.Node:
        view, dummy = self.view, None
        if view.dummy and view.dummy_hand:
            dummy = paper.diagram(f"Dummy ({view.dummy.label})", view.dummy_hand)
        notes, calls = filter(None, [self._source]), self.calls != "none"
        position = paper.position(view, view.ranking, *notes, calls=calls, dummy=dummy)
        return [prose(self._before), position]

    def printed_reason(self) -> h.Node:
        return [None if self._answers else super().printed_reason(), prose(self._after)]


class BoardChoice(choice.OneOf):
    """An author's question about a board as it was dealt, such as how many winners there are."""

    game = BRIDGE
    marked_by = "author"

    def __init__(
        self,
        deal: bridge.Deal,
        prompt: str,
        options: Sequence[str],
        answers: Sequence[str],
        *,
        seat: str = "S",
        board: str = "",
        calls: str = "file",
        before: str = "",
        after: str = "",
        shown: str = "",
        part: int = 1,
    ) -> None:
        if not (answers and set(answers) <= set(options)):
            raise BadInput("The right answer is not one of the answers.")
        super().__init__(_titled(board, prompt))
        self.labels, self.right, self._answers = list(options), answers[0], list(answers)
        self.board, self.part, self.calls, self._asks = board, part, calls, prompt
        self._deal, self._seat = deal, read_seat(seat)
        self._before, self._after, self._shown = before, after, shown
        self._seats = "".join(dict.fromkeys([self._seat, *filter(None, [deal.dummy])]))
        self._bidding = bidding_line(deal, calls)
        self.lead_in, self.remarks = f"{before} {self._bidding}", " ".join(after.split())

    @property
    def skill(self) -> str:
        return "declarer" if self._seat is self._deal.declarer else "defence"

    def also_right(self) -> list[str]:
        return self._answers[1:]

    def mark(self, answer: str) -> Mark:
        if len(self.labels) == 1:
            return Mark(True, "Compare your plan with the author's.", title="Here is the plan")
        return Mark(answer in self._answers, f"The author's answer: {listed(self._answers, 'or')}.")

    def _contract(self) -> str:
        by = self._deal.declarer
        return f"{self._deal.declared} by {by.label}" if by else "Passed out"

    def scene(self, answer: str | None, press: Press) -> h.Node:
        top = bar(self._contract(), sentence(self._deal.vulnerable.label))
        lead_in = h.div(".o6-lead-in")[pad(prose(self._before), aside(self._bidding))]
        return [lead_in, felt(top, _hands(self._deal, self._seats))]

    def controls(self, answer: str | None, press: Press) -> h.Node:
        return None if answer else super().controls(answer, press)

    def commentary(self) -> h.Node:
        return _authors_words(self._deal, self._after, self._shown)

    def given(self) -> str:
        return f"{self._contract()}. You are {self._seat.label}."

    @property
    def gist(self) -> str:
        return _titled(self.board, f"{self.given()} {self._asks}")

    def printed(self) -> h.Node:
        seats = map(read_seat, self._seats)
        hands = [paper.diagram(seat.label, self._deal.dealt[seat.place]) for seat in seats]
        facts = h.p[f"{self._contract()}. {self._bidding}"]
        return [facts, h.div(".hands")[hands], prose(self._before)]

    def printed_reason(self) -> h.Node:
        return prose(self._after)


class BoardScore(Score):
    """The score of a board's result."""

    def __init__(
        self,
        contract: str,
        tricks: int,
        *,
        board: str,
        by: str = "S",
        vulnerable: str = "None",
        scoring: str = "chicago",
    ) -> None:
        super().__init__(contract, tricks, by=by, vulnerable=vulnerable, scoring=scoring)
        self.board, self.prompt = board, _titled(board, self.prompt)

    @property
    def gist(self) -> str:
        return _titled(self.board, super().gist)
