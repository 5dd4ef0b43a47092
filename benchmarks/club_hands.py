"""Decisions from seeded Bid Whist hands, as four club players bid and play them."""

from collections.abc import Iterator
from itertools import count

from oversix.engine import coach, whist
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS

CLUB = coach.player("club")


def hands(name: str, first: int = 0) -> Iterator[tuple[int, whist.Deal]]:
    """Without end, each with its number."""
    for number in count(first):
        yield number, whist.deal(f"{name} {number}", dealer=SEATS[number % 4])


def decisions(deal: whist.Deal) -> Iterator[whist.View]:
    """Wherever there is a choice. The whole bury is one decision."""
    while deal.actor:
        view = deal.view(deal.actor)
        begun = view.phase is Phase.BURYING and view.cards_buried
        if not begun and len(view.legal_moves()) > 1:
            yield view
        deal = deal.apply(CLUB.choose(view))
