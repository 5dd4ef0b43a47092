"""What a table has agreed on."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from oversix.engine import serialise
from oversix.engine.agreements import Agreement
from oversix.engine.games import read_game


class Pace(NamedTuple):
    """In seconds."""

    move: float  # before the computer's call or card
    trick: float  # that a finished trick lies on the table


PACES = {"relaxed": Pace(1.1, 2.0), "steady": Pace(0.6, 1.2), "brisk": Pace(0.2, 0.6)}
GATHERING = 0.42  # seconds, as the style sheet has it


@dataclass(frozen=True)
class Settings:
    game: str
    rules: Agreement  # these last for a whole game
    # These may change at any time.
    level: str = "club"
    pace: str = "steady"
    coach: bool = False

    def pack(self) -> dict[str, Any]:
        rest = {name: value for name, value in vars(self).items() if name != "rules"}
        return {**rest, **serialise.pack(self.rules)}

    @classmethod
    def unpack(cls, data: dict[str, Any]) -> Self:
        rules = read_game(data["game"]).stored_rules(data)
        return cls(data["game"], rules, data["level"], data["pace"], data["coach"])
