"""Which bids outrank which, asked with the bidding box of either game."""

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.seats import Seat
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.widgets.controls import felt
from oversix.widgets.felt.bidding import Auction, bidding_box, call_label, record
from oversix.widgets.panel import Press


class LowestBid(Question):
    """South is to find the cheapest bid whose text ends in `ending`."""

    about = (Part.BIDDING,)

    def __init__(
        self, auction: Auction, ending: str, prompt: str, why: str, hint: str | bool
    ) -> None:
        super().__init__(prompt, hint)
        self.auction, self._why = auction, why
        bids = [c for c in auction.legal_calls() if c[0].isdigit() and ending in ("", c[1:])]
        if not bids:
            raise BadInput("No such bid is left to make in that auction.")
        self.right = bids[0]

    def scene(self, answer: str | None, press: Press) -> h.Node:
        box = bidding_box(self.auction, ANSWER, show_legal=False) if answer is None else None
        return felt(record(self.auction, Seat.SOUTH), box)

    def printed(self) -> h.Node:
        return record(self.auction, Seat.SOUTH)

    def solution(self) -> str:
        return self.right

    def words(self, answer: str) -> str:
        return call_label(self.auction, answer)

    def mark(self, answer: str) -> Mark:
        why = f"{self.right_answer}. {self._why}"
        if answer == self.right:
            return Mark(True, why)
        try:
            label = self.words(self.auction.check(answer))
        except IllegalMove as refused:
            return Mark(False, f"{refused} The answer is {self.right_answer}.")
        unasked = f"{label} is allowed, but it is not the bid asked for."
        return Mark(False, f"{unasked} The answer is {why}")

    def given(self) -> str:
        return f"Auction: {self.auction}"
