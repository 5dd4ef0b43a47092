"""The auction, and the contract and declarer that come out of it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from oversix.engine.bridge.calls import BIDS, DOUBLE, PASS, REDOUBLE, Bid, Contract, read_call
from oversix.engine.bridge.system import SAYC, System
from oversix.engine.errors import IllegalMove
from oversix.engine.position import allowed, read_move
from oversix.engine.seats import Seat


@dataclass(frozen=True)
class Auction:
    game = "bridge"

    dealer: Seat
    calls: tuple[str, ...] = ()
    system: System = SAYC  # what the calls mean
    carried: tuple[int, int] = (0, 0)  # the part-scores that each side bids to, North–South first

    @property
    def over(self) -> bool:
        return len(self.calls) >= 4 and self.calls[-3:] == (PASS,) * 3

    @property
    def turn(self) -> Seat | None:
        return None if self.over else self.dealer.after(len(self.calls))

    @property
    def record(self) -> tuple[tuple[Seat, str], ...]:
        return tuple((self.dealer.after(turn), call) for turn, call in enumerate(self.calls))

    @cached_property
    def bids(self) -> tuple[tuple[Seat, Bid], ...]:
        return tuple((seat, call) for seat, call in self.record if isinstance(call, Bid))

    @cached_property
    def contract(self) -> Contract | None:
        """The contract if everyone passed from here."""
        if not self.bids:
            return None
        bid = self.bids[-1][1]
        since = self.calls[self.calls.index(bid) :]
        return Contract(bid, (DOUBLE in since) + (REDOUBLE in since))

    @cached_property
    def declarer(self) -> Seat | None:
        """Whoever of the last bidder's side first named that strain."""
        if not self.bids:
            return None
        last, final = self.bids[-1]
        return next(s for s, bid in self.bids if s.side is last.side and bid.strain == final.strain)

    def legal_calls(self) -> tuple[str, ...]:
        return allowed(self.check, (PASS, DOUBLE, REDOUBLE, *BIDS))

    def after(self, call: object) -> Auction:
        return replace(self, calls=(*self.calls, self.check(call)))

    def check(self, move: object) -> str:
        if self.turn is None:
            raise IllegalMove("The auction is over.")
        call, standing = read_move(read_call, move, "It is time to call."), self.contract
        if isinstance(call, Bid) and standing and call.height <= standing.bid.height:
            raise IllegalMove(
                f"{call.label} does not outrank {standing.bid.label}. Go up a level, or name a "
                "higher strain: the order is ♣, ♦, ♥, ♠, no trumps."
            )
        if call not in (DOUBLE, REDOUBLE):
            return call
        if standing is None:
            raise IllegalMove("Nobody has bid yet, so there is nothing to double or redouble.")
        ours = self.bids[-1][0].side is self.turn.side
        if call == DOUBLE and ours:
            raise IllegalMove(f"{standing.bid.label} is your own side's bid: you can't double it.")
        if standing.doubles >= len(call):
            done = ("doubled", "redoubled")[standing.doubles - 1]
            raise IllegalMove(f"{standing.bid.label} is already {done}.")
        if call == REDOUBLE and not (ours and standing.doubles):
            raise IllegalMove("You can redouble only when the other side has doubled your bid.")
        return call

    def __str__(self) -> str:
        return ", ".join(f"{seat} {call}" for seat, call in self.record)
