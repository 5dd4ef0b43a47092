"""Small pieces of English shared by refusals, scores and feedback."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from oversix.engine.errors import BadInput

LONGEST_TEXT = 500
MOST_WORDS = 35
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)
_LOOKALIKES = str.maketrans("♤♡♢♧❤−–—‐‒―×", "♠♥♦♣♥------x")
# Emoji selectors and zero-width marks ride along when text is pasted from a phone.
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")

Option = TypeVar("Option", bound=StrEnum)


def tidy(text: object) -> str:
    """Typed text in lower case, single-spaced, with look-alike characters made one."""
    text = str(text)
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"That is too long to read: keep it to {LONGEST_TEXT} characters.")
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_LOOKALIKES)
    return " ".join(text.lower().split())


def with_digits(text: str) -> str:
    """Tidied text with "four" as "4"."""
    return re.sub(
        rf"\b({'|'.join(NUMBER_WORDS)})\b", lambda word: str(NUMBER_WORDS.index(word[0])), text
    )


def quoted(text: object) -> str:
    """What somebody typed, short enough to repeat back."""
    text = str(text).strip()
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *rest, final = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def sentence(text: str) -> str:
    """The text with a capital first letter and the rest left alone."""
    return text[:1].upper() + text[1:]


def figure(points: int, *, signed: bool = False) -> str:
    """A score as it is printed: 1,430 or −200."""
    return f"{points:{'+' if signed and points else ''},}".replace("-", "−")


def one_of(options: type[Option], text: object, what: str) -> Option:
    for option in options:
        if tidy(text) == option.lower():
            return option
    raise BadInput(f"{what} is {listed(options, 'or')}, not {quoted(text)}.")


def whole_number(value: object, low: int, high: int, what: str) -> int:
    # __index__ admits the integers of numpy and pandas and keeps 9.5 out.
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number: int = value.__index__()
        if low <= number <= high:
            return number
    raise BadInput(f"{what} must be a whole number from {low} to {high}, not {quoted(value)}.")


def briefest(versions: Iterable[str]) -> str:
    """Given from the fullest down: the first short enough for a reason, or else the last."""
    *fuller, last = versions
    return next((text for text in fuller if len(text.split()) <= MOST_WORDS), last)
