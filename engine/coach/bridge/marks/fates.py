"""How contracts fare with one side's two hands, wherever the other cards lie."""

from collections.abc import Sequence

from oversix.engine.bridge.deal import Deal
from oversix.engine.coach import solver
from oversix.engine.coach.bridge.marks.deals import deals_to_fit
from oversix.engine.seats import SEATS, Seat

Declared = tuple[str | None, Seat]  # the trump suit, and declarer


def tricks_taken(
    deal: Deal, seat: Seat, contracts: Sequence[Declared], layouts: int
) -> dict[Declared, list[int]]:
    """Declarer's tricks with best play: as the cards lie, then on layouts that fit the auction."""
    dealt = dict(zip(SEATS, deal.dealt, strict=True))
    ours = {each: dealt[each] for each in (seat, seat.partner)}
    lies = [dealt, *deals_to_fit(deal.auction, ours, deal.vulnerable, layouts, seed=1)]
    return {
        (trump, by): [13 - solver.solve(hands, trump=trump, leader=by.left) for hands in lies]
        for trump, by in set(contracts)
    }
