"""The four seats and the two partnerships."""

from __future__ import annotations

from enum import StrEnum

from oversix.engine.errors import BadInput
from oversix.engine.words import quoted, tidy


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return Seat(self[0]), Seat(self[1])

    @property
    def label(self) -> str:
        return "–".join(seat.label for seat in self.seats)

    @property
    def place(self) -> int:
        """Where this side's figure stands in a (North–South, East–West) pair."""
        return int(self is Side.EW)


class Seat(StrEnum):
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def place(self) -> int:
        """0 to 3, clockwise from North."""
        return "NESW".index(self)

    def after(self, turns: int) -> Seat:
        return SEATS[(self.place + turns) % 4]

    @property
    def left(self) -> Seat:
        return self.after(1)

    @property
    def partner(self) -> Seat:
        return self.after(2)

    @property
    def right(self) -> Seat:
        return self.after(3)

    @property
    def side(self) -> Side:
        return Side.NS if self in "NS" else Side.EW

    @property
    def label(self) -> str:
        return self.name.title()


SEATS = tuple(Seat)
SEAT_NAMES = {str(seat): seat.label for seat in SEATS}
_SEAT_WORDS = {word.lower(): seat for seat in SEATS for word in (seat, seat.label)}


def read_seat(text: object) -> Seat:
    if isinstance(text, Seat):
        return text
    if seat := _SEAT_WORDS.get(tidy(text)):
        return seat
    raise BadInput(f"{quoted(text)} is not a seat. The seats are N, E, S and W.")


def read_side(text: object) -> Side:
    if isinstance(text, Side):
        return text
    letters = "".join(filter(str.isalpha, tidy(text)))
    for side in Side:
        if letters in (side.lower(), side.label.lower().replace("–", "")):
            return side
    raise BadInput(f"{quoted(text)} is not a side. The sides are NS and EW.")
