"""Which call is not allowed, in either game."""

from collections.abc import Sequence

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput, IllegalMove
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.positions import YOU
from oversix.widgets.controls import felt
from oversix.widgets.felt.bidding import Auction, call_label, record
from oversix.widgets.panel import Press

ALL_ALLOWED = "All are allowed"


class NotAllowed(OneOf):
    about = (Part.BIDDING,)
    idea = "Find the standing bid and whose it is. Then try each call against it."

    def __init__(self, auction: Auction, calls: Sequence[str], hint: str | bool) -> None:
        super().__init__("It is your turn. Which of these calls is not allowed?", hint)
        self.auction, self._why = auction, "You may make any of them."
        refused = []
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
