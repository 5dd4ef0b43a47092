"""The Bridge coach. What is offered here is plain Python, so a page may call it directly.

It may import Bridge's rules, the coach's shared modules and the solver, and nothing of Bid Whist.
"""

from oversix.engine.coach.bridge.bidder import choose_call, explain, meaning, shown
from oversix.engine.coach.bridge.meanings import Meaning, Shown
from oversix.engine.coach.bridge.valuation import (
    high_card_points,
    is_balanced,
    length_points,
    shape,
)

__all__ = [
    "Meaning",
    "Shown",
    "choose_call",
    "explain",
    "high_card_points",
    "is_balanced",
    "length_points",
    "meaning",
    "shape",
    "shown",
]
