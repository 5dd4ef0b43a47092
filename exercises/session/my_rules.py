"""The rules at a learner's own table, which they choose once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from oversix.engine import bridge
from oversix.engine.agreements import Agreement, Part, rule
from oversix.engine.games import BRIDGE, GAMES, WHIST

# A place under app/ that is done is never offered as somewhere to continue.
PLACE, PAGE = "my-rules", "app/my-table.ipynb"
MOST_SPELLED_OUT = 3  # changes, so that a line about them stays short


@dataclass(frozen=True)
class Boldness(Agreement):
    """Which of the coach's three Bid Whist tables is most like the learner's."""

    stored_as = "boldness"
    usual = "club bidding"

    table: str = rule(
        "How your table bids",
        {
            "club": ("About what a hand is worth", "the others bid what a hand is worth"),
            "careful": ("Carefully: a 4 often wins", "the others bid carefully"),
            "bold": ("Boldly: it often takes a 5", "the others bid boldly"),
        },
        Part.BIDDING,
    )


USUAL_BIDDING: dict[str, Agreement] = {WHIST: Boldness(), BRIDGE: bridge.System()}


class MyRules(NamedTuple):
    """For one game."""

    rules: Any  # its house rules, or its scoring
    bidding: Any  # how boldly the table bids, or its system

    @classmethod
    def standard(cls, game: str) -> Self:
        return cls(GAMES[game].standard, USUAL_BIDDING[game])

    @property
    def changes(self) -> dict[str, str]:
        """As they are stored, and as a link carries them. No two rules of a game share a name."""
        return {name: str(value) for each in self for name, value in each.changes.items()}

    @property
    def agreed(self) -> tuple[Agreement, ...]:
        """Boldness is a habit, and no rule."""
        return tuple(each for each in self if not isinstance(each, Boldness))

    def with_choices(self, chosen: Mapping[str, object]) -> Self:
        return type(self)(*(each.with_choices(chosen) for each in self))

    def changed_since(self, earlier: Mapping[str, str]) -> dict[str, str]:
        """The choices made since `changes` were those, with any return to the standard."""
        pairs = ((each, type(each)().with_choices(earlier)) for each in self)
        return {name: str(to) for now, was in pairs for name, to in now.differences(was).items()}


def briefly(words: Iterable[str]) -> str:
    words = list(words)
    if len(words) > MOST_SPELLED_OUT:
        words[MOST_SPELLED_OUT - 1 :] = [f"and {len(words) - MOST_SPELLED_OUT + 1} more"]
    return "; ".join(words)


def changes_in(*agreed: Agreement) -> str:
    """Nothing, if they are all standard."""
    return briefly(each.words(name) for each in agreed for name in each.changes)
