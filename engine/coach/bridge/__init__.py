"""The Bridge coach. What is offered here is plain Python, so a page may call it directly.

It may import Bridge's rules, the coach's shared modules and the solver, and nothing of Bid Whist.
The system is loaded when one of its names is first used, so that `beginner` comes without it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oversix.engine.coach.bridge.valuation import (
    high_card_points,
    is_balanced,
    length_points,
    shape,
)

if TYPE_CHECKING:
    from oversix.engine.coach.bridge.bidder import choose_call, explain, meaning, shown
    from oversix.engine.coach.bridge.card import convention_card
    from oversix.engine.coach.bridge.meanings import Meaning, Shown

__all__ = [
    "Meaning",
    "Shown",
    "choose_call",
    "convention_card",
    "explain",
    "high_card_points",
    "is_balanced",
    "length_points",
    "meaning",
    "shape",
    "shown",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = "card" if name == "convention_card" else "bidder"
    return getattr(import_module(f"{__name__}.{module}"), name)
