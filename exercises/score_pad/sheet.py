"""One game on the score pad: who is playing, under which rules, and what was written down."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from oversix.engine import bridge, serialise, whist
from oversix.engine.bridge.methods import Scoring
from oversix.engine.games import WHIST, Match
from oversix.engine.seats import Seat, Side
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.engine.words import figure


class Entry(NamedTuple):
    """A result as it was entered. One with no bid is a pass-out."""

    bid: str = ""
    by: str = ""  # a seat, or a side when the players have no names
    taken: int = 0
    honours: int = 0


@dataclass(frozen=True)
class Sheet:
    """Only results are kept, so that a correction scores every later line afresh."""

    game: str
    began: str = ""  # the date
    rules: Rules = STANDARD
    scoring: str = Scoring.CHICAGO
    first_dealer: str = Seat.NORTH
    players: tuple[str, ...] = ("", "", "", "")
    teams: tuple[str, ...] = ("", "")
    entries: tuple[Entry, ...] = ()
    stopped: bool = False

    @cached_property
    def match(self) -> Match:
        """As far as the end of the game, which a correction may have brought forward."""
        match: Match = whist.Match(rules=self.rules, first_dealer=self.first_dealer)
        if self.game != WHIST:
            match = bridge.Match(scoring=self.scoring, first_dealer=self.first_dealer)
        for entry in self.entries:
            if not match.over:
                match = _after(match, entry)
        return match.stop() if self.stopped and isinstance(match, bridge.Match) else match

    @property
    def noun(self) -> str:
        if self.game == WHIST:
            return "Hand"
        return "Board" if self.scoring == Scoring.DUPLICATE else "Deal"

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
        return {**asdict(self), **serialise.pack(self.rules), "entries": entries}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        parts: dict[str, Any] = {
            "rules": Rules(**data["rules"]),
            "players": tuple(data["players"]),
            "teams": tuple(data["teams"]),
            "entries": tuple(Entry(**entry) for entry in data["entries"]),
        }
        return cls(**data | parts)


def _after(match: Match, entry: Entry) -> Match:
    seat = entry.by[:1]  # either partner scores the same
    if isinstance(match, whist.Match):
        return match.record(entry.bid, seat, entry.taken)
    if not entry.bid:
        return match.pass_out()
    return match.record(entry.bid, seat, entry.taken, honours=entry.honours)
