"""What it takes to find hands for one skill."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Generic, TypeVar

from oversix.exercises.bank import Entry

Position = TypeVar("Position")
# What a hand is an example of, such as "answer: pass" or "idea: return trump".
Traits = frozenset[str]


@dataclass(frozen=True)
class Prospect:
    """What a position is likely to turn out as, judged without simulating anything."""

    levels: tuple[int, ...]
    traits: Traits


@dataclass(frozen=True)
class Find:
    entry: Entry
    traits: Traits
    right: frozenset[str]  # the answers that are marked right


class Recipe(ABC, Generic[Position]):
    skill: str
    size = 30  # hands at each level
    glance, look, effort = 0.12, 0.5, 8.0  # the effort of each grading in turn
    # The most of a level that may have one trait, by the whole trait or by its first word.
    shares: ClassVar[Mapping[str, float]]
    # Shares that hold however long nothing turns up.
    limits: ClassVar[Mapping[str, float]] = {}
    # By level, a trait too rare to turn up unless a share is kept for it.
    reserved: ClassVar[Mapping[int, tuple[str, float]]] = {}

    @abstractmethod
    def positions(self, random: Random) -> Iterator[Position]:
        """Without end."""

    @abstractmethod
    def position_of(self, entry: Entry) -> Position: ...

    @abstractmethod
    def prospect(self, position: Position) -> Prospect | None:
        """None if the position is not about this skill."""

    @abstractmethod
    def appraise(self, position: Position, effort: float, seed: int) -> Find:
        """Graded, at level 0 if it would not make a fair question."""
