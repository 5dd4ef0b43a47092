"""What a table agrees on before it plays, as frozen values whose fields describe themselves.

Forms, storage, summaries and the manual's tables are all made from these descriptions.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from oversix.engine.errors import BadInput
from oversix.engine.words import listed, quoted

Value = TypeVar("Value")


class Part(StrEnum):
    """A part of the game. A rule says which it affects, and a question which it is about."""

    BIDDING = "bidding"
    KITTY = "kitty"
    PLAY = "play"
    SCORING = "scoring"
    VULNERABILITY = "vulnerability"


class Choice(NamedTuple):
    label: str  # in a menu, under the rule's title
    words: str  # in a sentence


class Rule(NamedTuple):
    title: str
    choices: Mapping[Any, Choice]  # the default first
    affects: tuple[Part, ...]


def rule(title: str, choices: Mapping[Value, tuple[str, str]], *affects: Part) -> Value:
    """A field of an agreement. Each choice has its label and its words, and the first is usual."""
    described = Rule(title, {value: Choice(*text) for value, text in choices.items()}, affects)
    return field(default=next(iter(choices)), metadata={"rule": described})


@dataclass(frozen=True)
class Agreement:
    stored_as: ClassVar[str]  # the name that marks it in stored data, which may never change
    usual: ClassVar[str]  # what to call it when nothing has been changed
    noun: ClassVar[str] = "house rule"  # what to call one of its fields

    def __post_init__(self) -> None:
        for name, each in self.described().items():
            value, usual = getattr(self, name), next(iter(each.choices))
            # True equals 1, but `jokers=True` does not mean one joker.
            if value not in each.choices or (value is True and not isinstance(usual, bool)):
                options = listed(map(repr, each.choices), "or")
                raise BadInput(f"The {self.noun} {name} is {options}, not {value!r}.")

    @classmethod
    def described(cls) -> dict[str, Rule]:
        return {each.name: each.metadata["rule"] for each in fields(cls)}

    def words(self, name: str) -> str:
        """One rule as this table plays it."""
        return self.described()[name].choices[getattr(self, name)].words

    def differences(self, other: Self, *parts: Part) -> dict[str, Any]:
        """Where this one departs from the other: in those parts of the game, or else in any."""
        return {
            name: getattr(self, name)
            for name, each in self.described().items()
            if getattr(self, name) != getattr(other, name)
            and (not parts or set(parts) & set(each.affects))
        }

    @property
    def changes(self) -> dict[str, Any]:
        """All that need be stored, so that what was stored outlasts the adding of a rule."""
        return self.differences(type(self)())

    def with_choices(self, chosen: Mapping[str, object]) -> Self:
        """Changed as a form or a record says. Whatever is not one of the choices is passed over."""
        return replace(
            self,
            **{
                name: value
                for name, each in self.described().items()
                for value in each.choices
                if name in chosen and str(value) == str(chosen[name])
            },
        )

    def with_stored(self, stored: Mapping[str, object]) -> Self:
        """Refuses a choice that it does not know, since to go on by another would mis-score."""
        changed = self.with_choices(stored)
        for name, each in self.described().items():
            if name in stored and str(getattr(changed, name)) != str(stored[name]):
                raise BadInput(
                    f"This was saved with {quoted(stored[name])} for “{each.title}”, which this "
                    "version of oversix does not know. Update oversix to open it."
                )
        return changed

    def __str__(self) -> str:
        return "; ".join(map(self.words, self.changes)) or self.usual
