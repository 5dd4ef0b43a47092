"""Positions from seeded Bridge deals, as four club players bid and play them."""

from oversix.engine import bridge, coach

CLUB = coach.player("club")


def positions(name, deals, most_left=13):
    """Each view in which there is a choice of card."""
    for number in range(deals):
        deal = bridge.deal(f"{name} {number}")
        while deal.actor:
            view = deal.view(deal.actor)
            if view.play and len(view.legal_moves()) > 1 and len(view.hand_to_play) <= most_left:
                yield view
            deal = deal.apply(CLUB.choose(view))
