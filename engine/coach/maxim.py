"""One piece of a lesson's advice, as a function from a view to the choices that follow it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from types import ModuleType
from typing import Any, TypeVar

from oversix.engine.games import View
from oversix.engine.position import Phase
from oversix.engine.words import sentence

# Moves. A bury is one choice: its cards in pack order, as text.
Choices = tuple[str, ...]
Found = Iterable[str] | None
Facts = TypeVar("Facts")


@dataclass(frozen=True)
class Maxim:
    name: str
    lesson: int
    words: str  # as a reason quotes it
    phase: Phase
    find: Callable[[Any], Found]

    def __call__(self, view: View) -> Choices | None:
        """The choices that follow this advice, or None where it does not apply."""
        if view.phase is not self.phase or view.actor is not view.seat:
            return None
        return tuple(self.find(view) or ()) or None


def maxim(lesson: int, words: str, phase: Phase) -> Callable[[Callable[[Any], Found]], Maxim]:
    return lambda find: Maxim(find.__name__, lesson, words, phase, find)


@lru_cache(maxsize=1)  # every maxim is asked about the same view in turn
def _facts(facts_of: Callable[[Any], Any], view: View) -> Any:
    return facts_of(view)


def in_play(
    facts_of: Callable[[Any], Facts], lesson: int, words: str, *, leading: bool
) -> Callable[[Callable[[Facts], Found]], Maxim]:
    """A decorator for advice on a card, which is given the game's own facts about the view."""

    def make(find: Callable[[Facts], Found]) -> Maxim:
        def in_view(view: View) -> Found:
            facts = _facts(facts_of, view)
            # After a No Trump joker is led there is no suit yet, and no lesson says what to do.
            applies = not facts.trick.cards if leading else facts.trick.suit_led
            return find(facts) if applies and len(facts.legal) > 1 else None

        return Maxim(find.__name__, lesson, words, Phase.PLAY, in_view)

    return make


def maxims_in(*modules: ModuleType) -> tuple[Maxim, ...]:
    return tuple(each for m in modules for each in vars(m).values() if isinstance(each, Maxim))


def applying(maxims: Iterable[Maxim], view: View) -> dict[Maxim, Choices]:
    """The advice that applies here, with the choices that follow each piece."""
    return {maxim: choices for maxim in maxims if (choices := maxim(view))}


def exception(broken: Maxim | None, why: str) -> str:
    """The start of a reason, which owns up when a lesson's advice loses on this hand."""
    return f"An exception to “{broken.words}”: {why}" if broken else sentence(why)
