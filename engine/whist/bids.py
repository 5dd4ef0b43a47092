"""Bids, and reading them as people say them."""

import re
from enum import StrEnum
from typing import Self

from oversix.engine.calling import CallReader
from oversix.engine.errors import BadInput
from oversix.engine.notation import SUIT_WORDS
from oversix.engine.ranking import DIRECTION_WORDS, NO_TRUMP_WORDS, Direction
from oversix.engine.words import quoted, tidy, with_digits

PASS = "pass"


class Kind(StrEnum):
    UPTOWN = "U"
    DOWNTOWN = "D"
    NO_TRUMP = "NT"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def direction(self) -> Direction | None:
        """None for No Trump, whose direction is named after the auction."""
        return {Kind.UPTOWN: Direction.HIGH, Kind.DOWNTOWN: Direction.LOW}.get(self)

    @classmethod
    def going(cls, direction: Direction) -> "Kind":
        return cls.UPTOWN if direction is Direction.HIGH else cls.DOWNTOWN


class Bid(str):
    """A bid is its own text: 4U, 5D, 3NT."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not re.fullmatch("[1-7](U|D|NT)", text):
            raise BadInput(f"{quoted(text)} is not a bid.")
        return super().__new__(cls, text)

    @property
    def number(self) -> int:
        return int(self[0])

    @property
    def kind(self) -> Kind:
        return Kind(self[1:])

    @property
    def books_needed(self) -> int:
        """The kitty book included."""
        return 6 + self.number

    @property
    def label(self) -> str:
        return f"{self.number} {self.kind.label}"


BIDS = tuple(Bid(f"{number}{kind}") for number in range(1, 8) for kind in Kind)

_WAY = "|".join(sorted(DIRECTION_WORDS, key=len, reverse=True))
_TRUMP_WAYS = {**DIRECTION_WORDS, "straight": Direction.HIGH, "special": Direction.LOW}
_SUIT = "|".join(SUIT_WORDS)
_NO_TRUMP = re.compile(rf"(?:(?:{_WAY}) )?(?:{'|'.join(NO_TRUMP_WORDS)})(?: (?:{_WAY}))?")
_WITH_TRUMP = re.compile(
    rf"(?:(?:in )?(?:{_SUIT}) )??({_WAY}|straight|special)(?: (?:in )?(?:{_SUIT}))?"
)


def read_bid(text: object) -> Bid:
    """Read "4U", "5 low", "four no trump", "4 special" or "four", which is Uptown."""
    if isinstance(text, Bid):
        return text
    words = " ".join(re.sub(r"(?<=\w)-|[,.!()]", " ", with_digits(tidy(text))).split())
    if found := re.fullmatch(r"(\d{1,3}) ?(.*)", words):
        number, kind = int(found[1]), found[2] or "straight"
        if not 1 <= number <= 7:
            raise BadInput(f"A bid is 1 to 7 books beyond six, so {number} can't be bid.")
        if _NO_TRUMP.fullmatch(kind):
            return Bid(f"{number}NT")
        if way := _WITH_TRUMP.fullmatch(kind):
            return Bid(f"{number}{Kind.going(_TRUMP_WAYS[way[1]])}")
        if kind in SUIT_WORDS:
            raise BadInput(f"Is {quoted(text)} Uptown, Downtown or No Trump? Say which.")
    raise BadInput(f"I can't read {quoted(text)} as a bid. Try 4 Uptown, 5 low or 3 No Trump.")


def read_call(text: object) -> str:
    passes = (PASS, "p", "passes", "passed", "i pass", "by me", "no bid")
    return PASS if tidy(text).strip("().!") in passes else read_bid(text)


# The dealer can't pass after three passes, so "all pass" stops short of the dealer.
read_calls = CallReader(read_call, lambda calls: 3 - len(calls))


def call_label(call: str) -> str:
    return call.label if isinstance(call, Bid) else "Pass"
