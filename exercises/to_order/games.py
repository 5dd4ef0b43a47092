"""What can be asked for in each game, and how the hands that are found become its deal."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.games import BRIDGE, WHIST, Deal, Hands
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.constraints import Order


class Feature(Enum):
    """Something that a phrase can be about, and that not every game has."""

    DIRECTION = auto()
    JOKERS = auto()
    KITTY = auto()
    OPENINGS = auto()
    POINTS = auto()
    SURE_BOOKS = auto()
    VULNERABILITY = auto()


class Ordering(NamedTuple):
    features: set[Feature]
    examples: str
    deal: Callable[[Order, Hands, Any], Deal]  # the last is the game's rules


def _bridge_deal(order: Order, hands: Hands, rules: bridge.Rules) -> Deal:
    calls = (order.opening, PASS) if order.opening else ()
    dealer, vulnerable = YOU.after(-len(calls)), order.vulnerable or Vulnerable.NONE
    deal = bridge.deal(hands=hands, dealer=dealer, vulnerable=vulnerable, scoring=rules.scoring)
    return deal.after(calls)


ORDERING: dict[str, Ordering] = {
    WHIST: Ordering(
        {Feature.DIRECTION, Feature.JOKERS, Feature.KITTY, Feature.SURE_BOOKS},
        "“six trumps, no joker”, “at least 4 sure books, downtown” or “void in clubs”",
        lambda order, hands, rules: order.game.deal(rules, YOU.right, hands=hands),
    ),
    BRIDGE: Ordering(
        {Feature.OPENINGS, Feature.POINTS, Feature.VULNERABILITY},
        "“15 to 17, balanced”, “five spades, 12-14 points” or “partner opens 1NT”",
        _bridge_deal,
    ),
}
