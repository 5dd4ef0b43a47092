"""What a file says of one board, before any of it is believed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from oversix.engine.errors import BadInput

Value = TypeVar("Value")

# Far longer than any real value. Later boards can repeat one, so it must not grow with the file.
LONGEST_VALUE = 200


class Remark(NamedTuple):
    """A note or a comment, with how many of the record's calls and cards are written before it."""

    text: str
    calls: int = 0
    cards: int | None = None  # None until the play begins
    moves: int | None = None  # instead of those, where the file counts the moves itself


@dataclass(slots=True)
class Record:
    """Every format is reduced to this, in PBN's spellings. Text is empty where none is given."""

    number: str = ""
    dealer: str = ""
    usual_dealer: str = ""  # the format's own, for when nothing shows who dealt
    vulnerable: str = ""
    deal: str = ""
    contract: str = ""
    declarer: str = ""
    result: str = ""
    score: str = ""
    summary: str = ""  # a vugraph's line in its list of results: 4SWx-1
    first_caller: str = ""
    calls: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    # PBN lays each trick out by seat, starting with this one. None for cards in the order played.
    first_column: str | None = None
    event: str = ""
    site: str = ""
    date: str = ""
    players: tuple[str, ...] = ("",) * 4  # North, East, South, West
    notes: list[Remark] = field(default_factory=list)
    comments: list[Remark] = field(default_factory=list)
    refusal: str = ""  # why it cannot be a board at all
    faults: list[str] = field(default_factory=list)

    def here(self, text: str) -> Remark:
        """A remark on the last move read."""
        return Remark(text, len(self.calls), len(self.cards) or None)

    def warn(self, fault: str) -> None:
        if fault not in self.faults[-5:]:
            self.faults.append(fault)

    def read(self, reader: Callable[[str], Value], text: str) -> Value | None:
        """The value, or None with a warning, so that one bad value does not lose the board."""
        try:
            return reader(text) if text else None
        except BadInput as problem:
            self.warn(str(problem))
            return None

    def lean_on(self, other: "Record") -> None:
        """A second table's record may leave out all that it shares with the first."""
        self.deal = other.deal
        self.number = self.number or other.number
        self.dealer = self.dealer or other.dealer
        self.vulnerable = self.vulnerable or other.vulnerable
