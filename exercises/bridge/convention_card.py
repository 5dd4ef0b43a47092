"""A system as a convention card, in a card's shorthand, on the two sides of a sheet."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import sqrt

import htpy as h

from oversix.engine import bridge
from oversix.engine.words import NUMBER_WORDS, sentence
from oversix.exercises.questions.paper import blank, document

SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
COUNTED = r"( or \w+)?[ -](spade|heart|diamond|club|card|key card|ace)"
SHORTHAND = {
    r"(\d+) to (\d+)": r"\1–\2",
    r"(\d+) or more|at least (\d+)": r"\1\2+",
    r"at most (\d+)": r"0–\1",
    r"\bit (is )?|; it answers partner's question": "",
    r"\ban? ((un)?balanced) hand": r"\1",
    r"(?<=points) and ": ", ",
    r"(?<=[\d+]) points?\b": " pts",
    r",? and says nothing of (the \w+|.)": "",
    r" and a (good suit)": r", \1",
    r"asks partner to bid (?=\d|[♠♥]|game|their)": "asks for ",
    r"\bcards each\b": "each",
    r"\bexactly ": "",
    r", and is forcing to game": "; game force",
    r"forcing to game": "game force",
}
LARGEST, ROOM = 11, 1_280_000  # type size in points; and the letters that two sides would hold at 1


def shorthand(text: str) -> str:
    """
    >>> shorthand("10 to 12 points and at least three spades; it invites game")
    '10–12 pts, 3+ ♠; invites game'
    """
    for number in range(10):
        text = re.sub(rf"\b{NUMBER_WORDS[number]}(?={COUNTED})", str(number), text)
    for name, symbol in SUITS.items():
        text = re.sub(rf"\b{name}s?\b", symbol, text)
    for long, short in SHORTHAND.items():
        text = re.sub(long, short, text)
    return text


def _lines(said: Iterable[tuple[str, str, str]]) -> Iterator[h.Element]:
    """Calls that say the same of their own suits share a line."""

    def of_its_suit(line: tuple[str, str, str]) -> tuple[str, str, str]:
        call, name, text = line
        return call[0], name, re.sub(rf"(?<=[\d+]) {call[-1]}", " in it", text)

    for (_, name, text), group in groupby(((c, n, shorthand(t)) for c, n, t in said), of_its_suit):
        first, *others = group
        calls = first[0] + "".join(call[1:] for call, _, _ in others)
        words = text if others else first[2]
        yield h.p[h.b[calls], " ", name and h.i[f"{name}: "], words]


def printed_card(
    system: bridge.System, rules: bridge.Rules, player: str, title: str = "Our system"
) -> str:
    from oversix.engine.coach.bridge import convention_card  # it loads the whole system

    card = [part for part in convention_card(system) if part.lines]
    parts = [h.div[h.h2[part.title], _lines(part.lines)] for part in card]
    letters = sum(len(line.name + line.text) for part in card for line in part.lines)
    size = min(LARGEST, sqrt(ROOM / letters))
    top = [h.p[f"{sentence(str(system))}. {sentence(str(rules))}."], blank(f"Players: {player}")]
    body = h.main(".card", style=f"font-size:{size:.1f}pt")[parts]
    return document(title, "Convention card", top, body)
