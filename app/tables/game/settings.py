"""What a table has agreed on."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from oversix.engine import bridge, serialise, whist
from oversix.engine.bridge.methods import Scoring
from oversix.engine.games import WHIST, Match


class Pace(NamedTuple):
    """In seconds."""

    move: float  # before the computer's call or card
    trick: float  # that a finished trick lies on the table


PACES = {"relaxed": Pace(1.1, 2.0), "steady": Pace(0.6, 1.2), "brisk": Pace(0.2, 0.6)}
GATHERING = 0.42  # seconds, as the style sheet has it


@dataclass(frozen=True)
class Settings:
    game: str
    # These two last for a whole game.
    rules: whist.Rules = whist.Rules()  # noqa: RUF009 (frozen)
    scoring: str = str(Scoring.CHICAGO)
    # These may change at any time.
    level: str = "club"
    pace: str = "steady"
    coach: bool = False

    def match(self, first_dealer: str) -> Match:
        if self.game == WHIST:
            return whist.Match(rules=self.rules, first_dealer=first_dealer)
        if self.scoring == Scoring.DUPLICATE:
            return bridge.Match(scoring=self.scoring)  # the boards say who deals
        return bridge.Match(scoring=self.scoring, first_dealer=first_dealer)

    def with_terms_of(self, other: Self) -> Self:
        return replace(self, rules=other.rules, scoring=other.scoring)

    def pack(self) -> dict[str, Any]:
        return {**vars(self), **serialise.pack(self.rules)}

    @classmethod
    def unpack(cls, data: dict[str, Any]) -> Self:
        return replace(cls(**data), rules=whist.Rules(**data["rules"]))
