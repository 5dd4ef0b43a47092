"""What the rules of thumb make of one card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from oversix.engine.cards import Card, Hand
from oversix.engine.words import NUMBER_WORDS


@dataclass(frozen=True)
class Note:
    """Every phrase follows the card's name, and is true whatever the hidden hands hold."""

    liking: float  # the club player plays the card that it likes most
    does: str
    risk: str = ""  # said instead when the card turns out poor
    rivals: Sequence[Card] = ()  # if given, the risk is the point only when one of these is better
    otherwise: str = ""  # the risk when none of those is
    brief: str = ""  # what it does in few words, if the first clause would miss the point
    signal: str = ""  # what it tells partner

    @property
    def short(self) -> str:
        return self.brief or gist(self.does)


def gist(phrase: str) -> str:
    """Its first clause."""
    return re.split("[,:] ", phrase)[0]


def bare(cards: Card | Sequence[Card]) -> str:
    return Hand([cards] if isinstance(cards, Card) else cards).label


def the(cards: Card | Sequence[Card]) -> str:
    return f"the {bare(cards)}"


def some(number: int, noun: str) -> str:
    return f"{NUMBER_WORDS[number] if number else 'no'} {noun}{'' if number == 1 else 's'}"
