"""What should I bid at Bridge? Any auction and vulnerability."""

from collections.abc import Mapping

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.calls import read_calls
from oversix.engine.bridge.system import SAYC
from oversix.engine.coach import Advice
from oversix.engine.errors import BadInput, IllegalMove
from oversix.exercises.bridge.meanings import call_meanings, valuation
from oversix.exercises.bridge.positions import to_call
from oversix.exercises.tools import adviser
from oversix.widgets.controls import entry, switch

VULNERABLE = {"None": "Nobody", "NS": "We are", "EW": "They are", "All": "Both"}


class Adviser(adviser.Adviser):
    """`Adviser("♠AK842 ♥A32 ♦Q9 ♣753", after="1D pass")`."""

    typed_in = ("hand", "calls")

    def __init__(
        self,
        hand: str = "♠AK842 ♥A32 ♦Q9 ♣753",
        after: str = "",
        *,
        vulnerable: str = "None",
        system: bridge.System = SAYC,
    ) -> None:
        calls = " ".join(read_calls.before_you(after)[0])
        self._system, deal = system, to_call(hand, calls, vulnerable=vulnerable, system=system)
        super().__init__(deal, {"calls": after, "vulnerable": str(deal.vulnerable)})

    def take(self, fields: Mapping[str, str]) -> None:
        self.values |= {name: fields[name] for name in self.values if name in fields}

    def deal(self) -> bridge.Deal:
        calls = " ".join(read_calls.before_you(self.values["calls"])[0])
        vulnerable = self.values["vulnerable"]
        try:
            deal = to_call(self.hand, calls, vulnerable=vulnerable, system=self._system)
        except IllegalMove as refused:
            raise BadInput(f"Those earlier calls could not happen. {refused}") from None
        if deal.auction.over:
            raise BadInput("Those calls end the auction, so it is not your turn.")
        return deal

    def assumed(self) -> str:
        return read_calls.before_you(self.values["calls"])[1]

    def situation(self) -> h.Node:
        label = "Every call before this one, from the dealer's"
        calls = entry(label, "calls", self.values["calls"], "None yet, or 1♥ pass")
        return h.div(data_live=True)[calls]

    def settings(self) -> h.Node:
        return switch("Vulnerable", "vulnerable", VULNERABLE, self.values["vulnerable"])

    def background(self, advice: Advice) -> h.Node:
        assert isinstance(advice.view, bridge.View)
        return [h.p[valuation(self.hand)], call_meanings(advice.view.auction)]
