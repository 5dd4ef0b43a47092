"""The ways of scoring Bridge, and who is vulnerable under each."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from oversix.engine.seats import SEATS, Seat, Side
from oversix.engine.words import one_of, tidy


class Scoring(StrEnum):
    CHICAGO = "chicago"
    CHICAGO_BONUS = "chicago-bonus"
    HOME_CHICAGO = "home-chicago"
    DUPLICATE = "duplicate"
    RUBBER = "rubber"

    @property
    def label(self) -> str:
        if self is Scoring.CHICAGO_BONUS:
            return "Chicago with the last-deal bonus"
        return self.replace("-", " ").title()

    @property
    def is_chicago(self) -> bool:
        return self in (Scoring.CHICAGO, Scoring.CHICAGO_BONUS, Scoring.HOME_CHICAGO)

    @property
    def carries(self) -> bool:
        """Whether a part-score counts toward game later. If not, it earns 50 at once."""
        return self not in (Scoring.HOME_CHICAGO, Scoring.DUPLICATE)


METHODS = {str(method): method.label for method in Scoring}


class VulnerableSide(StrEnum):
    """Whose side is vulnerable on the second and third deals of a Chicago."""

    DEALER = "dealer"
    NON_DEALER = "non-dealer"

    @property
    def label(self) -> str:
        return f"the {self}'s side"


class Vulnerable(StrEnum):
    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    @classmethod
    def of(cls, sides: Iterable[Side]) -> Vulnerable:
        return tuple(cls)[sum(1 << side.place for side in set(sides))]

    def includes(self, side: Side) -> bool:
        return self in (Vulnerable.ALL, side)

    @property
    def label(self) -> str:
        who = {Vulnerable.NONE: "nobody", Vulnerable.ALL: "both sides"}.get(self)
        return f"{who or Side(self).label} vulnerable"


def read_scoring(text: object) -> Scoring:
    return one_of(Scoring, text, "The scoring method")


def read_vulnerable(text: object) -> Vulnerable:
    word = tidy(text).replace("-", "")
    usual = {"both": "all", "neither": "none", "nobody": "none", "love": "none"}
    return one_of(Vulnerable, usual.get(word, word), "Vulnerable")


def read_vulnerable_side(text: object) -> VulnerableSide:
    return one_of(VulnerableSide, text, "The side vulnerable on deals 2 and 3")


def chicago_vulnerable(number: int, dealer: Seat, whose: str = VulnerableSide.DEALER) -> Vulnerable:
    """For deal 1, 2, 3 or 4."""
    side = dealer.side if whose == VulnerableSide.DEALER else dealer.side.other
    return {1: Vulnerable.NONE, 4: Vulnerable.ALL}.get(number) or Vulnerable(side)


def board(number: int) -> tuple[Seat, Vulnerable]:
    """Dealer and vulnerability of a duplicate board; the cycle slips one place every four."""
    rounds, place = divmod(number - 1, 4)
    return SEATS[place], tuple(Vulnerable)[(rounds + place) % 4]
