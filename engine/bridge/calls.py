"""Calls and contracts, and reading them as people write them."""

import re
from dataclasses import dataclass
from typing import Self

from oversix.engine.calling import CallReader
from oversix.engine.cards import Suit
from oversix.engine.errors import BadInput
from oversix.engine.notation import SUIT_WORDS
from oversix.engine.ranking import NO_TRUMP_WORDS
from oversix.engine.words import quoted, tidy, with_digits

PASS, DOUBLE, REDOUBLE = "pass", "X", "XX"
STRAINS = ("C", "D", "H", "S", "NT")  # lowest first


class Bid(str):
    """A bid is its own text: 1C, 3NT."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not re.fullmatch("[1-7]([CDHS]|NT)", text):
            raise BadInput(f"{quoted(text)} is not a bid.")
        return super().__new__(cls, text)

    @property
    def level(self) -> int:
        return int(self[0])

    @property
    def strain(self) -> str:
        return self[1:]

    @property
    def trump(self) -> Suit | None:
        return None if self.strain == "NT" else Suit(self.strain)

    @property
    def strain_name(self) -> str:
        return self.trump.plural if self.trump else "no trumps"

    @property
    def height(self) -> tuple[int, int]:
        return self.level, STRAINS.index(self.strain)

    @property
    def label(self) -> str:
        return f"{self.level}{self.trump.symbol if self.trump else 'NT'}"


BIDS = tuple(Bid(f"{level}{strain}") for level in range(1, 8) for strain in STRAINS)


@dataclass(frozen=True)
class Contract:
    bid: Bid
    doubles: int = 0  # 1 doubled, 2 redoubled

    @property
    def tricks_needed(self) -> int:
        return 6 + self.bid.level

    @property
    def label(self) -> str:
        return self.bid.label + ("", " doubled", " redoubled")[self.doubles]

    def __str__(self) -> str:
        return self.bid + "X" * self.doubles


_STRAIN_WORDS = {
    **{word: str(suit) for word, suit in SUIT_WORDS.items()},
    **dict.fromkeys(NO_TRUMP_WORDS, "NT"),
}
_DOUBLE_WORDS = {
    **dict.fromkeys(("", "undoubled"), 0),
    **dict.fromkeys(("x", "*", "db", "dbl", "dble", "dbld", "double", "doubled"), 1),
    **dict.fromkeys(("rdb", "rdble", "redble", "rdbld"), 2),
    **dict.fromkeys(
        ("xx", "x x", "**", "rdbl", "redbl", "redouble", "redoubled", "re double", "re doubled"), 2
    ),
}
_CALL_WORDS = {
    **{word: "X" * doubles for word, doubles in _DOUBLE_WORDS.items() if doubles},
    **dict.fromkeys((PASS, "p", "passes", "passed", "no bid", "nb", "no"), PASS),
    **{"d": DOUBLE, "doubles": DOUBLE, "r": REDOUBLE, "redoubles": REDOUBLE},
}
_CONTRACT = re.compile(
    rf"(\d{{1,3}}) ?({'|'.join(_STRAIN_WORDS)})? ?({'|'.join(map(re.escape, _DOUBLE_WORDS))})"
)


def _plain(text: object) -> str:
    words = with_digits(tidy(text))
    return " ".join(re.sub(r"(?<=\S)-(?=[a-z♠♥♦♣])|[,.()\[\]!]", " ", words).split())


def read_contract(text: object, what: str = "contract") -> Contract:
    """Read "4SX", "4♠x", "3N" or "four spades doubled"."""
    if isinstance(text, Contract):
        return text
    found = _CONTRACT.fullmatch(_plain(text))
    if not found:
        raise BadInput(f"I can't read {quoted(text)} as a {what}. Try 4 spades, 4♠ or 3NT.")
    level = int(found[1])
    if not 1 <= level <= 7:
        raise BadInput(f"The level is 1 to 7 tricks beyond six, so {level} can't be bid.")
    if not found[2]:
        raise BadInput(f"{quoted(text)} needs a strain: ♣, ♦, ♥, ♠ or no trumps.")
    return Contract(Bid(f"{level}{_STRAIN_WORDS[found[2]]}"), _DOUBLE_WORDS[found[3]])


def read_call(text: object) -> str:
    if isinstance(text, Bid):
        return text
    if call := _CALL_WORDS.get(str(text)) or _CALL_WORDS.get(_plain(text)):
        return call
    contract = read_contract(text, "call")
    if contract.doubles:
        raise BadInput(f"{quoted(text)} is two calls: a bid comes first, and a double later.")
    return contract.bid


def _passes_to_end(calls: list[str]) -> int:
    said = [place for place, call in enumerate(calls) if call != PASS]
    return max(said, default=0) + 4 - len(calls)


read_calls = CallReader(read_call, _passes_to_end)


def call_label(call: str) -> str:
    if isinstance(call, Bid):
        return call.label
    return {PASS: "Pass", DOUBLE: "Double", REDOUBLE: "Redouble"}[call]
