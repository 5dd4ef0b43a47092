"""One round of bidding."""

from __future__ import annotations

from dataclasses import dataclass, replace

from oversix.engine.errors import IllegalMove
from oversix.engine.position import allowed, read_move
from oversix.engine.seats import Seat
from oversix.engine.whist.bids import PASS, Bid, Kind, read_call
from oversix.engine.whist.rules import STANDARD, Rules


@dataclass(frozen=True)
class Auction:
    game = "whist"

    dealer: Seat
    rules: Rules = STANDARD
    calls: tuple[str, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.calls) == 4

    @property
    def turn(self) -> Seat | None:
        return None if self.over else self.dealer.after(1 + len(self.calls))

    @property
    def record(self) -> tuple[tuple[Seat, str], ...]:
        return tuple((self.dealer.after(turn), call) for turn, call in enumerate(self.calls, 1))

    @property
    def bid(self) -> Bid | None:
        """The standing bid."""
        return next((call for call in reversed(self.calls) if isinstance(call, Bid)), None)

    @property
    def bidder(self) -> Seat | None:
        """Who made the standing bid."""
        return next((seat for seat, call in reversed(self.record) if call != PASS), None)

    def legal_calls(self) -> tuple[str, ...]:
        return allowed(self.check, (PASS, *self.rules.bids))

    def after(self, call: object) -> Auction:
        return replace(self, calls=(*self.calls, self.check(call)))

    def check(self, move: object) -> str:
        if self.over:
            raise IllegalMove("The auction is over: each seat speaks only once.")
        call = read_move(read_call, move, "It is time to bid or pass.")
        if not isinstance(call, Bid):
            if self.turn is self.dealer and self.bid is None:
                raise IllegalMove("The other three have passed, so the dealer must bid.")
        elif call.number < self.rules.lowest_bid:
            raise IllegalMove(f"The lowest bid at this table is {self.rules.lowest_bid}.")
        elif self.bid:
            self._check_takes(call, self.bid)
        return call

    def height(self, bid: Bid) -> tuple[int, int]:
        downtown = int(self.rules.downtown_outranks)
        return bid.number, {Kind.UPTOWN: 0, Kind.DOWNTOWN: downtown, Kind.NO_TRUMP: 2}[bid.kind]

    @property
    def order_of_kinds(self) -> str:
        if self.rules.downtown_outranks:
            return "Within a number, Uptown is lowest, then Downtown, then No Trump."
        return "At this table Uptown and Downtown are equal, and No Trump beats both."

    def _check_takes(self, bid: Bid, standing: Bid) -> None:
        needs = self.rules.dealer_needs if self.turn is self.dealer else "higher bid"
        if needs == "same number":
            if bid.number < standing.number:
                raise IllegalMove(
                    f"Even the dealer must match the number: over {standing.label}, "
                    f"bid at least {standing.number}."
                )
        elif needs == "same bid":
            if self.height(bid) < self.height(standing):
                raise IllegalMove(f"At this table the dealer must at least match {standing.label}.")
        elif self.height(bid) <= self.height(standing):
            if bid.number < standing.number:
                why = "The bigger number always ranks higher."
            elif bid == standing:
                why = "You have to beat it, not match it."
            else:
                why = self.order_of_kinds
            raise IllegalMove(f"{bid.label} does not outrank {standing.label}. {why}")

    def __str__(self) -> str:
        return ", ".join(f"{seat} {call}" for seat, call in self.record)
