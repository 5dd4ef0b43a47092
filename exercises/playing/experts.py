"""A deal played to its end by the computer."""

from typing import TypeVar

from oversix.engine import bridge, coach, whist
from oversix.engine.coach import jobs
from oversix.engine.games import Deal

AnyDeal = TypeVar("AnyDeal", whist.Deal, bridge.Deal, Deal)
LEVEL = "expert"


def played_out(deal: AnyDeal) -> AnyDeal:
    """By four experts, each seeing only its own cards. The same deal always goes the same way."""
    return deal if deal.over else jobs.apart(_play_on, deal)


def _play_on(deal: AnyDeal) -> AnyDeal:
    return deal.play_on(coach.player(LEVEL).choose)
