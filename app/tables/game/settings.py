"""What a table has agreed on, and what it does differently in each game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from oversix.engine import bridge, serialise, whist
from oversix.engine.agreements import Agreement
from oversix.engine.bridge.comparing import imps
from oversix.engine.coach.players import LEVELS
from oversix.engine.games import BRIDGE, GAMES, WHIST, Match, read_game
from oversix.exercises.session.my_rules import MyRules

_ANY_TABLE = ("Sorry, partner", "Ha!", "Be right back", "Good game, all")
_WHIST = ("Nice book!", "That's my partner!", "Study long, study wrong", "Rise and fly!")


class Customs(NamedTuple):
    remarks: tuple[str, ...]  # none speaks of a card, a suit or a plan
    length: Callable[[Any], str]  # completes "A whole game …", given its rules
    daily_rules: Agreement
    daily_unit: str  # for comparing scores: a Bridge score would give the contract away
    in_daily_units: Callable[[int], int]
    daily_unit_note: str  # for a unit that needs explaining
    system: Agreement | None = None  # the usual one, if its calls have agreed meanings


def _whist_length(rules: whist.Rules) -> str:
    if rules.hands:
        return f"of {rules.game}"
    return f"to {'' if rules.set_to_defenders else '±'}{rules.game}"


CUSTOMS: dict[str, Customs] = {
    WHIST: Customs((*_WHIST, *_ANY_TABLE), _whist_length, WHIST.standard, "point", int, ""),
    BRIDGE: Customs(
        ("Good luck", "Well played!", "Thank you, partner", "Take your time", *_ANY_TABLE),
        lambda rules: "of Bridge",
        bridge.Rules(scoring="duplicate"),
        "IMP",
        imps,
        "IMPs turn a gap in points into a small number: 20 points is 1, and 500 is 11.",
        bridge.System(),
    ),
}


class Pace(NamedTuple):
    """In seconds."""

    move: float  # before the computer's call or card
    trick: float  # that a finished trick lies on the table


PACES = {"relaxed": Pace(1.1, 2.0), "steady": Pace(0.6, 1.2), "brisk": Pace(0.2, 0.6)}
GATHERING = 0.42  # seconds, as the style sheet has it


@dataclass(frozen=True)
class Settings:
    game: str
    rules: Agreement  # these and the system last for a whole game
    # These may change at any time.
    level: str = "club"
    pace: str = "steady"
    coach: bool = False
    system: Agreement | None = None  # None is the game's usual one

    def __post_init__(self) -> None:
        object.__setattr__(self, "system", self.system or CUSTOMS[self.game].system)

    @property
    def agreed(self) -> tuple[Agreement, ...]:
        return (self.rules, self.system) if self.system else (self.rules,)

    @property
    def choices(self) -> dict[str, str]:
        """Every setting, as its field on a form has it."""
        rules = {
            name: str(getattr(each, name)) for each in self.agreed for name in each.described()
        }
        coach = "on" if self.coach else "off"
        return rules | {"level": self.level, "pace": self.pace, "coach": coach}

    def with_choices(self, chosen: Mapping[str, str]) -> Self:
        level, pace = chosen.get("level", ""), chosen.get("pace", "")
        return replace(
            self,
            rules=self.rules.with_choices(chosen),
            system=self.system and self.system.with_choices(chosen),
            level=level if level in LEVELS else self.level,
            pace=pace if pace in PACES else self.pace,
            coach=chosen["coach"] == "on" if "coach" in chosen else self.coach,
        )

    def agreeing_with(self, other: Self) -> Self:
        return replace(self, rules=other.rules, system=other.system)

    def under(self, mine: MyRules) -> Self:
        return replace(self, rules=mine.rules, system=self.system and mine.bidding)

    def match(self, first_dealer: str) -> Match:
        match: Any = GAMES[self.game].match(self.rules, first_dealer)
        return replace(match, system=self.system) if self.system else match  # type: ignore[no-any-return]

    def pack(self) -> dict[str, Any]:
        rest = {"game": self.game, "level": self.level, "pace": self.pace, "coach": self.coach}
        system = serialise.pack(self.system) if self.system and self.system.changes else {}
        return {**rest, **serialise.pack(self.rules), **system}

    @classmethod
    def unpack(cls, data: dict[str, Any]) -> Self:
        rules = read_game(data["game"]).stored_rules(data)
        usual = CUSTOMS[data["game"]].system
        system = usual and usual.with_stored(data.get(usual.stored_as, {}))
        return cls(data["game"], rules, data["level"], data["pace"], data["coach"], system)
