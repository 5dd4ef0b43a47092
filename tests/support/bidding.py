"""Bridge positions in a line: North deals, and "p" is a pass."""

from oversix.engine import bridge
from oversix.engine.seats import SEATS


def auction(calls, **switches):
    return bridge.deal(1, system=bridge.System(**switches)).after(calls.split()).auction


def view(hand, calls="", vulnerable="None", carried=0, scoring="chicago", **switches):
    """Of the seat that is to call, whose side has `carried` toward game."""
    seat = SEATS[len(calls.split()) % 4]
    deal = bridge.deal(
        1,
        hands={seat: hand},
        vulnerable=vulnerable,
        scoring=scoring,
        part_scores=(0, carried) if seat.side.place else (carried, 0),
        system=bridge.System(**switches),
    )
    return deal.after(calls.split()).view(seat)
