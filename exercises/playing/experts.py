"""A deal played to its end by the computer."""

from oversix.engine import coach
from oversix.engine.serialise import AnyDeal

LEVEL = "expert"


def played_out(deal: AnyDeal) -> AnyDeal:
    """By four experts, each seeing only its own cards. The same deal always goes the same way."""
    expert = coach.player(LEVEL)
    while deal.actor:
        deal = deal.apply(expert.choose(deal.view(deal.actor)))
    return deal
