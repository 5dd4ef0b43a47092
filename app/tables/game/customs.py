"""What a table does differently in each game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from oversix.engine import bridge
from oversix.engine.agreements import Agreement
from oversix.engine.bridge.comparing import imps
from oversix.engine.games import BRIDGE, WHIST

_ANY_TABLE = ("Sorry, partner", "Ha!", "Be right back", "Good game, all")
_WHIST = ("Nice book!", "That's my partner!", "Study long, study wrong", "Rise and fly!")


class Customs(NamedTuple):
    remarks: tuple[str, ...]  # none speaks of a card, a suit or a plan
    length: Callable[[Any], str]  # completes "A whole game …", given its rules
    daily_rules: Agreement
    daily_unit: str  # for comparing scores: a Bridge score would give the contract away
    in_daily_units: Callable[[int], int]


CUSTOMS: dict[str, Customs] = {
    WHIST: Customs(
        (*_WHIST, *_ANY_TABLE), lambda rules: f"to ±{rules.game}", WHIST.standard, "point", int
    ),
    BRIDGE: Customs(
        ("Good luck", "Well played!", "Thank you, partner", "Take your time", *_ANY_TABLE),
        lambda rules: "of Bridge",
        bridge.Rules(scoring="duplicate"),
        "IMP",
        imps,
    ),
}
