"""Trying calls on deals that fit the auction: the system bids on, and the solver plays."""

from collections.abc import Sequence
from functools import cache

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.scoring import score
from oversix.engine.bridge.view import View
from oversix.engine.coach import solver
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.marks.deals import Hands, deals_to_fit
from oversix.engine.coach.bridge.marks.outcomes import Outcome
from oversix.engine.coach.bridge.valuation import Valued
from oversix.engine.seats import SEATS, Seat

PART_SCORE = 50  # what one that is carried forward is taken to be worth, as it is at duplicate


def try_calls(view: View, calls: Sequence[str], deals: int, seed: int) -> dict[str, list[Outcome]]:
    fitted = deals_to_fit(view.auction, {view.seat: view.hand}, view.vulnerable, deals, seed)
    rows = [_outcomes(view, calls, hands) for hands in fitted]
    return {call: [row[place] for row in rows] for place, call in enumerate(calls)}


def _outcomes(view: View, calls: Sequence[str], hands: Hands) -> list[Outcome]:
    valued = {seat: Valued(hands[seat], view.vulnerable.includes(seat.side)) for seat in SEATS}

    @cache
    def tricks(trump: str | None, declarer: Seat) -> int:
        return 13 - solver.solve(hands, trump=trump, leader=declarer.left)

    def outcome(auction: Auction) -> Outcome:
        while auction.turn:
            auction = auction.after(bidder.pick(bidder.rules(auction), valued[auction.turn]).call)
        contract, declarer = auction.contract, auction.declarer
        if not (contract and declarer):
            return Outcome("", True, False, 0)
        side, taken = declarer.side, tricks(contract.bid.trump, declarer)
        vulnerable, carried = view.vulnerable.includes(side), auction.carried[side.place]
        scored = score(contract, taken, vulnerable=vulnerable, part_score=carried)
        made, ours = taken >= contract.tricks_needed, side is view.seat.side
        points = scored.total + (PART_SCORE if made and not scored.game else 0)
        return Outcome(contract.label, ours, made, points if ours else -points)

    return [outcome(view.auction.after(call)) for call in calls]
