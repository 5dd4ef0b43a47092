"""Decisions from seeded hands, as four club players bid and play them."""

from collections.abc import Iterator
from itertools import count

from oversix.engine import bridge, coach, whist
from oversix.engine.games import Deal, View
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS

CLUB = coach.player("club")
DEALS = {"whist": whist.deal, "bridge": bridge.deal}


def hands(name: str, first: int = 0, game: str = "whist") -> Iterator[tuple[int, Deal]]:
    """Without end, each with its number."""
    for number in count(first):
        yield number, DEALS[game](f"{name} {number}", dealer=SEATS[number % 4])


def decisions(deal: Deal) -> Iterator[View]:
    """Wherever there is a choice. The whole bury is one decision."""
    while deal.actor:
        view = deal.view(deal.actor)
        begun = view.phase is Phase.BURYING and view.cards_buried
        if not begun and len(view.legal_moves()) > 1:
            yield view
        deal = deal.apply(CLUB.choose(view))
