"""Which call is not allowed, and which is the lowest that is, in either game."""

from abc import abstractmethod
from collections.abc import Sequence

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput, IllegalMove
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.widgets.controls import felt
from oversix.widgets.felt.bidding import Auction, bidding_box, call_label, record
from oversix.widgets.panel import Press

ALL_ALLOWED = "All are allowed"


class NotAllowed(OneOf):
    about = (Part.BIDDING,)
    idea = "Find the standing bid and whose it is. Then try each call against it."

    @abstractmethod
    def auction_after(self, after: str, /) -> Auction: ...

    def __init__(self, after: str, calls: Sequence[str], *, hint: str | bool = False) -> None:
        super().__init__("It is your turn. Which of these calls is not allowed?", hint)
        self.auction = auction = self.auction_after(after)
        refused, self._why = [], "You may make any of them."
        for call in calls:
            try:
                auction.check(call)
            except IllegalMove as refusal:
                refused.append(call)
                self._why = str(refusal)
        if len(refused) > 1:
            raise BadInput("More than one of those calls is not allowed.")
        labels = {call: call_label(auction, call) for call in calls}
        self.labels = [*labels.values(), ALL_ALLOWED]
        self.right = labels[refused[0]] if refused else ALL_ALLOWED

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return felt(record(self.auction, YOU))

    def reason(self, answer: str) -> str:
        if answer in (self.right, ALL_ALLOWED):
            return self._why
        return f"{answer} is allowed. {self._why}"

    def given(self) -> str:
        return f"Auction: {self.auction}. {' / '.join(self.labels)}"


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
        self.as_low: Sequence[str] = ()  # other bids that rank level with it

    def scene(self, answer: str | None, press: Press) -> h.Node:
        box = bidding_box(self.auction, ANSWER, show_legal=False) if answer is None else None
        return felt(record(self.auction, YOU), box)

    def printed(self) -> h.Node:
        return record(self.auction, YOU)

    def solution(self) -> str:
        return self.right

    def also_right(self) -> list[str]:
        return list(self.as_low)

    def words(self, answer: str) -> str:
        return call_label(self.auction, answer)

    def mark(self, answer: str) -> Mark:
        why = f"{self.right_answer}. {self._why}"
        if answer == self.right:
            return Mark(True, why)
        if answer in self.as_low:
            return Mark(True, f"{self.words(answer)}. {self._why}")
        better = f"The answer is {self.right_answer}."
        try:
            label = self.words(self.auction.check(answer))
        except IllegalMove as refused:
            return Mark(False, f"{refused} {better}", better=better)
        unasked = f"{label} is allowed, but it is not the bid asked for."
        return Mark(False, f"{unasked} {better} {self._why}", better=better)

    def given(self) -> str:
        return f"Auction: {self.auction}"
