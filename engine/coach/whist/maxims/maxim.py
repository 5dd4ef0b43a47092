"""One piece of advice, and the decorators that make one from a function."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from oversix.engine.coach.whist.facts import Facts
from oversix.engine.position import Phase
from oversix.engine.whist.view import View

# Moves. A bury is one choice: its cards in pack order, as text.
Choices = tuple[str, ...]
Found = Iterable[str] | None

_facts = lru_cache(maxsize=1)(Facts)  # every maxim is asked about the same view in turn


@dataclass(frozen=True)
class Maxim:
    name: str
    lesson: int
    words: str  # as a reason quotes it
    phase: Phase
    find: Callable[[View], Found]

    def __call__(self, view: View) -> Choices | None:
        """The choices that follow this advice, or None where it does not apply."""
        if view.phase is not self.phase or view.actor is not view.seat:
            return None
        return tuple(self.find(view) or ()) or None


def maxim(lesson: int, words: str, phase: Phase) -> Callable[[Callable[[View], Found]], Maxim]:
    return lambda find: Maxim(find.__name__, lesson, words, phase, find)


def on_lead(lesson: int, words: str) -> Callable[[Callable[[Facts], Found]], Maxim]:
    return _in_play(lesson, words, leading=True)


def after_a_lead(lesson: int, words: str) -> Callable[[Callable[[Facts], Found]], Maxim]:
    return _in_play(lesson, words, leading=False)


def _in_play(lesson: int, words: str, leading: bool) -> Callable[[Callable[[Facts], Found]], Maxim]:
    def make(find: Callable[[Facts], Found]) -> Maxim:
        def in_view(view: View) -> Found:
            facts = _facts(view)
            # After a No Trump joker is led there is no suit yet, and no lesson says what to do.
            applies = not facts.trick.cards if leading else facts.trick.suit_led
            return find(facts) if applies and len(facts.legal) > 1 else None

        return Maxim(find.__name__, lesson, words, Phase.PLAY, in_view)

    return make
