"""What a deal and a view of it have in common, in either game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar

from oversix.engine.cards import Card, Hand
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.notation import read_card
from oversix.engine.seats import Seat

Move = TypeVar("Move")


class Phase(StrEnum):
    AUCTION = "auction"
    NAMING = "naming"
    BURYING = "burying"
    PLAY = "play"
    OVER = "over"


class Position(ABC):
    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    @abstractmethod
    def turn(self) -> Seat | None:
        """Whose call or card is due; None once the deal is over."""

    @property
    def actor(self) -> Seat | None:
        """Who chooses that call or card."""
        return self.turn

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    def _check_turn(self, seat: Seat) -> None:
        if self.actor is None:
            raise IllegalMove("This deal is over.")
        if self.actor is not seat:
            raise IllegalMove(f"It is {self.actor.label}'s turn.")

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Notebooks show the text form."""
        printer.text(str(self))


def read_move(reader: Callable[[object], Move], move: object, due: str) -> Move:
    """A move that cannot be read is refused like any other."""
    try:
        return reader(move)
    except BadInput as problem:
        raise IllegalMove(f"{due} {problem}") from None


def held_card(move: object, hand: Hand, due: str, holder: str = "your") -> Card:
    card = read_move(read_card, move, due)
    if card not in hand:
        raise IllegalMove(f"The {card.label} is not in {holder} hand.")
    return card


def allowed(check: Callable[[Move], object], moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves that are not refused, so that each rule is written only as its refusal."""
    legal = []
    for move in moves:
        try:
            check(move)
        except IllegalMove:
            continue
        legal.append(move)
    return tuple(legal)
