"""A learner and an answer."""

import json
import re
import secrets
import unicodedata
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any

from oversix.engine.errors import BadInput
from oversix.engine.words import listed

LONGEST_NAME = 40
MOST_ON_A_DEVICE = 40  # learners, and so tokens: the first release made one for each
SOURCES = ("lesson", "practice", "quiz", "table", "class")
# These would reverse the text that follows a name. Joiners stay: Persian and emoji need them.
DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
BEFORE_MARK = " | "  # in the answer to a whole hand, between its result and the coach's review


@dataclass(frozen=True)
class Learner:
    id: str
    name: str  # only a label: it may repeat, and is empty for a guest


@dataclass(frozen=True, kw_only=True)
class Answer:
    source: str
    page: str = ""
    game: str
    skill: str
    level: int = 0  # 0 when the question has none
    key: str  # the same whenever this question is asked
    question: dict[str, Any]  # the cards, rules and moves, as JSON
    answer: str
    right: bool
    credit: float
    hinted: bool = False
    slip: str = ""
    review: bool = False
    at: datetime = field(default_factory=lambda: datetime.now(UTC))

    def __post_init__(self) -> None:
        if self.source not in SOURCES:
            raise BadInput(f"An answer comes from a {listed(SOURCES, 'or')}, not {self.source!r}.")
        if not 0 <= self.credit <= 1:
            raise BadInput(f"Credit runs from 0 to 1, so it can't be {self.credit}.")
        if not isinstance(self.level, int) or not 0 <= self.level < 100:
            raise BadInput(f"A level is a whole number from 0 to 99, not {self.level!r}.")
        if self.at.utcoffset() is None:
            raise BadInput("The time of an answer needs a time zone.")
        object.__setattr__(self, "at", self.at.astimezone(UTC))


ANSWER_FIELDS = tuple(field.name for field in fields(Answer))
TEXT_FIELDS = tuple(field.name for field in fields(Answer) if field.type is str)
# PostgreSQL can't hold NUL, and UTF-8 can't hold half a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def answer_row(learner_id: str, answer: Answer) -> dict[str, Any]:
    row = {name: getattr(answer, name) for name in ANSWER_FIELDS}
    row |= {name: storable_text(row[name]) for name in TEXT_FIELDS}
    row |= {name: bool(row[name]) for name in ("right", "hinted", "review")}
    return row | {
        "learner_id": storable_text(learner_id),
        "question": storable_json(answer.question),
        "credit": float(answer.credit),
        "at": answer.at.replace(tzinfo=None),
    }


def storable_text(text: str) -> str:
    if not isinstance(text, str) or UNSTORABLE.search(text):
        raise BadInput(f"{text!r} can't be saved: it is not plain text.")
    return text


def storable_json(value: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadInput(f"A question or place is saved as a dict, not a {type(value).__name__}.")
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise BadInput(f"A question or place is saved as JSON, and this is not: {error}.") from None
    return value


def new_token() -> str:
    """The secret that a browser is known by."""
    return secrets.token_urlsafe(32)


def read_name(name: str) -> str:
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise BadInput(f"That name is too long: use at most {LONGEST_NAME} characters.")
    if any(map(is_control, name)):
        raise BadInput("A name goes on one line, with no tabs or other control characters.")
    return name


def is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in DIRECTION_OVERRIDES
