"""An itemised score."""

from dataclasses import dataclass, field

from oversix.engine.seats import Side, read_side
from oversix.engine.words import figure


@dataclass(frozen=True)
class Line:
    """One item, with its points as the side that won the auction sees them."""

    label: str
    points: int

    def __str__(self) -> str:
        return f"{self.label}: {figure(self.points)}"


@dataclass(frozen=True)
class Score:
    game_key = "whist"  # Bridge has a subclass

    lines: tuple[Line, ...]
    summary: str
    side: Side = Side.NS  # the side that won the auction
    to_defenders: bool = field(default=False, kw_only=True)  # they gain what the bidders would lose

    @property
    def total(self) -> int:
        """From the side that won the auction: negative when it went down."""
        return sum(line.points for line in self.lines)

    def points(self, side: str) -> int:
        """What this side writes down."""
        if self.to_defenders and self.total < 0:
            return 0 if read_side(side) is self.side else -self.total
        return self.total if read_side(side) is self.side else 0

    def __str__(self) -> str:
        return "\n".join([self.summary, *map(str, self.lines), f"Total: {figure(self.total)}"])
