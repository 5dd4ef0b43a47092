"""A class, its pupils, its assignments and their answers, as plain values."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from oversix.engine import bridge
from oversix.engine.agreements import Agreement
from oversix.engine.bridge.system import SAYC
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, GAMES, WHIST
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.engine.words import LONGEST_TEXT, quoted
from oversix.exercises.records.model import is_control

MOST_PUPILS, MOST_ITEMS, LONGEST_TITLE = 500, 100, 80
MOST_MINUTES = 600
DECIMALS = 2  # of a credit, wherever it is shown, so that a row adds up to its total
UNMARKED = "unmarked"  # in place of a reply's slip, until the coach has been over a whole hand


def clock() -> datetime:
    """What exams are timed by. Call it as `model.clock()`, so that a test can put in its own."""
    return datetime.now(UTC)


def in_utc(stored: datetime | None) -> datetime | None:
    return stored and stored.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Class:
    id: str
    name: str
    rules: Rules = STANDARD  # of its Bid Whist
    bridge_rules: bridge.Rules = field(default_factory=bridge.Rules)
    columns: tuple[str, ...] = ()  # the roster's own headings, in order
    open: bool = True  # to newcomers
    system: bridge.System = SAYC  # its convention card

    def rules_for(self, game: str) -> Agreement:
        return {WHIST: self.rules, BRIDGE: self.bridge_rules}[GAMES[game]]

    def with_rules(self, game: str, rules: Any) -> "Class":
        return replace(self, **{{WHIST: "rules", BRIDGE: "bridge_rules"}[GAMES[game]]: rules})

    def system_for(self, game: str) -> bridge.System:
        """The standard one, for a game that has no convention card."""
        return {WHIST: SAYC, BRIDGE: self.system}[GAMES[game]]

    def departs_from(self, lessons: "Iterable[Reading]") -> str:
        """How this class plays, where that is not what these lessons teach."""
        folders = {folder for page, _ in lessons for folder in page.split("/")}
        ours: dict[str, Agreement] = {WHIST: self.rules, BRIDGE: self.system}
        changed = [each for game, each in ours.items() if game in folders]
        return "; ".join(each.words(name) for each in changed for name in each.changes)


@dataclass(frozen=True)
class Pupil:
    id: str
    class_id: str
    name: str
    cells: dict[str, str] = field(default_factory=dict)  # their row of the roster, by heading
    learner_id: str | None = None  # None until somebody claims the name
    listed: bool = True  # by the teacher; not so if the pupil typed a new name
    joined_at: datetime | None = None

    @property
    def joined(self) -> bool:
        return self.learner_id is not None


class State(StrEnum):
    DRAFT = "draft"  # pupils see a hand of it only while that is up on the projector
    OPEN = "open"
    CLOSED = "closed"  # it takes no more answers, and an exam's marks are out


class Reading(NamedTuple):
    """A lesson that has been set."""

    page: str
    title: str


@dataclass(frozen=True)
class Assignment:
    id: str
    class_id: str
    title: str
    state: State = State.DRAFT
    exam: bool = False
    due: date | None = None  # the last day, by the server's clock
    lessons: tuple[Reading, ...] = ()
    only: frozenset[str] | None = None  # the ids of its pupils; None for the whole class
    # These three bear only on an exam.
    listed_only: bool = True
    shuffled: bool = False
    minutes: int | None = None  # for each pupil, from when they start
    opened: datetime | None = None

    def admits(self, pupil: Pupil) -> bool:
        """A pupil whom the teacher has ticked is as good as on the list."""
        by_name = pupil.listed or not (self.exam and self.listed_only)
        return by_name if self.only is None else pupil.id in self.only

    def is_for(self, pupil_id: str) -> bool:
        return self.only is None or pupil_id in self.only

    def order_for(self, pupil_id: str, item_ids: Sequence[str]) -> list[str]:
        """The same at every visit. Once the exam is over, the class goes by one numbering."""
        if not (self.shuffled and self.exam and self.state is State.OPEN):
            return list(item_ids)
        return sorted(item_ids, key=lambda id: hashlib.sha256((pupil_id + id).encode()).digest())

    def is_late(self, moment: datetime) -> bool:
        return self.due is not None and moment.astimezone().date() > self.due

    @property
    def takes_answers(self) -> bool:
        """Late homework is taken, and a late exam is not."""
        return self.state is State.OPEN and not (self.exam and self.is_late(datetime.now()))

    @property
    def withholds_marks(self) -> bool:
        return self.state is State.DRAFT or (self.exam and self.state is State.OPEN)


@dataclass(frozen=True)
class Sitting:
    """One pupil's go at an exam."""

    started: datetime | None = None
    extra: int = 0  # minutes
    handed_in: datetime | None = None

    def ends(self, work: Assignment) -> datetime | None:
        if not (self.started and work.minutes):
            return None
        return self.started + timedelta(minutes=work.minutes + self.extra)

    def finished(self, work: Assignment) -> datetime | None:
        """When they handed in, or their time ran out."""
        ends = self.ends(work)
        return self.handed_in or (ends if ends and ends <= clock() else None)


@dataclass(frozen=True)
class Reply:
    """A pupil's one answer to an item. `Item.words` puts the answer into words."""

    pupil_id: str
    item_id: str
    answer: str
    right: bool
    credit: float  # of 1, after any hint
    slip: str  # completes "you …"
    hinted: bool
    told: bool  # the pupil may see the mark, and so can no longer change the answer
    at: datetime
    counts: bool = True  # not if given on the projector, to an exam or to work that had closed

    @property
    def is_marked(self) -> bool:
        """A whole hand is saved first. Until it is marked, `right` and `credit` mean nothing."""
        return self.slip != UNMARKED


class Progress(NamedTuple):
    """How far a pupil is in a lesson."""

    finished: int
    of: int
    done: bool


class HandUp(NamedTuple):
    item_id: str
    assignment_id: str
    revealed: bool
    step: int  # of the play, once it is revealed


def new_id() -> str:
    return secrets.token_hex(8)


def read_minutes(text: str, what: str) -> int | None:
    """None for an empty box, or for 0."""
    text = text.strip() or "0"
    if not (text.isdecimal() and len(text) < 5 and int(text) <= MOST_MINUTES):
        raise BadInput(
            f"I can't take {quoted(text)} as {what}. Type whole minutes, up to {MOST_MINUTES}."
        )
    return int(text) or None


def read_line(text: str, what: str, longest: int = LONGEST_TEXT, *, needed: bool = False) -> str:
    """Somebody's title or note, on one line."""
    text = " ".join(text.split())
    if needed and not text:
        raise BadInput(f"Type {what} first.")
    if len(text) > longest:
        raise BadInput(f"That is too long for {what}: use at most {longest} characters.")
    if any(map(is_control, text)):
        raise BadInput(f"There can be no control characters in {what}.")
    return text
