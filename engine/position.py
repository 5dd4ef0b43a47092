"""What a deal and a view of it have in common, in either game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import reduce
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from oversix.engine.cards import Card, Hand
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.notation import read_card
from oversix.engine.seats import Seat, Side

Move = TypeVar("Move")


class Phase(StrEnum):
    AUCTION = "auction"
    NAMING = "naming"
    BURYING = "burying"
    PLAY = "play"
    OVER = "over"


class Goal(NamedTuple):
    """The winning bid or contract."""

    label: str
    by: Seat
    needed: int  # tricks or books, to make it


class Position(ABC):
    game: ClassVar[str]  # its key in `games.GAMES`

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    @abstractmethod
    def turn(self) -> Seat | None:
        """Whose call or card is due; None once the deal is over."""

    @property
    @abstractmethod
    def goal(self) -> Goal | None:
        """None until the auction has been won."""

    @abstractmethod
    def taken(self, side: str) -> int:
        """That side's tricks or books so far."""

    @property
    def made(self) -> bool:
        """The side that won the auction has what it needs."""
        return bool(self.goal and self.taken(self.goal.by.side) >= self.goal.needed)

    @property
    def winners(self) -> Side | None:
        """Whose way a finished hand went. The contract decides that, whatever honours score."""
        if not (self.over and self.goal):
            return None
        return self.goal.by.side if self.made else self.goal.by.side.other

    @property
    def declared(self) -> str:
        """The goal, with anything that has been named since. Empty until there is one."""
        return self.goal.label if self.goal else ""

    @property
    def at_kitty(self) -> bool:
        return self.phase in (Phase.NAMING, Phase.BURYING)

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


class Playable(Position):
    """A whole deal, which can be moved on."""

    @abstractmethod
    def view(self, seat: str) -> Any: ...

    @abstractmethod
    def apply(self, move: str) -> Self: ...

    def legal_moves(self) -> tuple[str, ...]:
        """What may be done next. There is nothing once the deal is over."""
        return self.view(self.actor).legal_moves() if self.actor else ()

    def after(self, moves: Iterable[str]) -> Self:
        """The deal once these moves have been made, in order."""
        return reduce(lambda deal, move: deal.apply(move), moves, self)

    def play_on(
        self, choose: Callable[[Any], str], until: Callable[[Self], object] = lambda deal: False
    ) -> Self:
        """To the end, or `until` that is true. `choose` is given the mover's view and no more."""
        deal = self
        while deal.actor and not until(deal):
            deal = deal.apply(choose(deal.view(deal.actor)))
        return deal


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
