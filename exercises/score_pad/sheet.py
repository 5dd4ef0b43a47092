"""One game on the score pad: who is playing, under which rules, and what was written down."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from oversix.engine import serialise
from oversix.engine.agreements import Agreement
from oversix.engine.games import GAMES, Game, Match
from oversix.engine.score import Score
from oversix.engine.seats import Seat, Side
from oversix.engine.words import figure


class Entry(NamedTuple):
    """A result as it was entered. One with no bid is a pass-out."""

    bid: str = ""
    by: str = ""  # a seat, or a side when the players have no names
    taken: int = 0
    honours: int = 0
    renege: str = ""  # the side that was caught in one; `taken` is before it has paid

    @property
    def seat(self) -> str:
        return self.by[:1]  # either partner scores the same


class Keys(NamedTuple):
    """One row of the form for a result."""

    legend: str
    wanted: str  # completes "Tap … first"
    labels: Mapping[str, str]
    folded: str = ""  # the title under which a row that is seldom needed is put away


@dataclass(frozen=True)
class Sheet(ABC):
    """Only results are kept, so that a correction scores every later line afresh."""

    game: Game
    rules: Agreement
    began: str = ""  # the date
    first_dealer: str = Seat.NORTH
    players: tuple[str, ...] = ("", "", "", "")
    teams: tuple[str, ...] = ("", "")
    entries: tuple[Entry, ...] = ()
    stopped: bool = False

    passes_out: ClassVar[bool] = False  # whether all four may pass

    @abstractmethod
    def keys(self, by: Mapping[str, str]) -> dict[str, Keys]:
        """The form for a result, given who may have won the auction."""

    @abstractmethod
    def record(self, match: Any, entry: Entry) -> Match: ...

    @abstractmethod
    def label(self, bid: str) -> str: ...

    @abstractmethod
    def working(self, score: Score) -> list[str]: ...

    @abstractmethod
    def next_deal(self, dealer: str) -> str: ...

    @abstractmethod
    def won_by(self, side: Side) -> str: ...

    def in_hand(self, side: Side) -> str:
        """What a side carries, besides its total, in an unfinished game."""
        return ""

    @property
    def by_boards(self) -> bool:
        """Whether boards say who deals."""
        return False

    @cached_property
    def match(self) -> Match:
        """As far as the end of the game, which a correction may have brought forward."""
        match = self.game.match(self.rules, self.first_dealer)
        for entry in self.entries:
            if not match.over:
                match = self.record(match, entry)
        return match.stop() if self.stopped else match

    def name(self, who: str) -> str:
        """Of a seat or a side."""
        if who in tuple(Side):
            side = Side(who)
            pair = [self.players[seat.place] for seat in side.seats]
            both = " & ".join(map(self.name, side.seats)) if any(pair) else side.label
            return self.teams[side.place] or both
        return self.players[Seat(who).place] or Seat(who).label

    @property
    def names(self) -> dict[Side, str]:
        return {side: self.name(side) for side in Side}

    @property
    def standing(self) -> str:
        return ", ".join(f"{self.name(side)} {figure(self.match.total(side))}" for side in Side)

    def with_line(self, line: int, *entry: Entry) -> Self:
        """With that line, from 0, written or rewritten; or rubbed out, if there is no entry."""
        return replace(self, entries=(*self.entries[:line], *entry, *self.entries[line + 1 :]))

    def data(self) -> dict[str, Any]:
        entries = [entry._asdict() for entry in self.entries]
        rest = {name: value for name, value in asdict(self).items() if name != "rules"}
        return {**rest, **serialise.pack(self.rules), "entries": entries}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        game, entries = GAMES[data["game"]], tuple(Entry(**entry) for entry in data["entries"])
        names = tuple(data["players"]), tuple(data["teams"])
        start = game, game.stored_rules(data), data["began"], data["first_dealer"]
        return cls(*start, *names, entries, data["stopped"])
