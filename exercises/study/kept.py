"""A round as it is stored, and the rounds that one page keeps for a learner."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from oversix.exercises.questions.question import Question

TEN = 10
MOST_ENDED = 50  # ids remembered, for the sake of a tab that was left open


@dataclass
class Item:
    """One question of a round, and what became of it. These are stored."""

    question: dict[str, Any]
    key: str
    skill: str
    level: int = 0
    review: bool = False
    hinted: bool = False
    answer: str | None = None
    right: bool = False
    credit: float = 0.0
    slip: str = ""
    moves: str | None = None  # the play since, if the hand is being played out
    advice: dict[str, Any] | None = None  # of a practice hand that was graded outside the bank

    @classmethod
    def of(cls, question: Question, level: int = 0) -> "Item":
        return cls(question.data, question.key, question.skill, level)

    def afresh(self) -> "Item":
        return Item(
            self.question, self.key, self.skill, self.level, review=True, advice=self.advice
        )


@dataclass
class Round:
    settings: dict[str, Any]
    length: int | None = TEN  # None goes on until the clock or the learner stops it
    ends: float | None = None  # the deadline, in seconds since the epoch
    second_go: bool = False
    items: list[Item] = field(default_factory=list)
    at: int = 0
    stopped: bool = False
    # An endless round keeps only a count of the questions that are long past.
    dropped: int = 0
    dropped_right: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    revision: int = 0  # rises with each change, so that a tab can tell that it is behind

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Round":
        """The first release kept one round to a page, with no id."""
        data = {"id": "first", **data, "items": [Item(**item) for item in data["items"]]}
        return cls(**data)

    @property
    def over(self) -> bool:
        return self.stopped or self.at == self.length

    @property
    def answered(self) -> list[Item]:
        return [item for item in self.items if item.answer is not None]

    @property
    def out_of_time(self) -> bool:
        return self.ends is not None and time.time() >= self.ends

    @property
    def begun(self) -> bool:
        return any(item.answer is not None or item.hinted or item.moves for item in self.items)

    @property
    def game_in_hand(self) -> str:
        """That of the question on the table, since past mistakes come from both."""
        kinds = [item.question["kind"] for item in self.items[self.at : self.at + 1]]
        return str(kinds[0].partition(".")[0] if kinds else self.settings["game"])

    @property
    def position(self) -> object:
        """What is on the table, and what has been done with it."""
        done = [(item.key, item.answer, item.moves) for item in self.items[self.at : self.at + 1]]
        return self.dropped + self.at, self.over, done

    def is_like(self, other: "Round") -> bool:
        """Whether a learner who asks for the one would rather carry on with the other."""

        def asked_for(round: Round) -> object:
            drawn = ("plan", "rules") if round.settings.get("shared") else ("plan", "rules", "seed")
            return round.second_go, {k: v for k, v in round.settings.items() if k not in drawn}

        return asked_for(self) == asked_for(other)


@dataclass
class Kept:
    """A round that has been begun waits here until it is over, whatever else is started."""

    current: Round | None
    waiting: list[Round]  # the latest first
    left: list[str]  # ids of those that the learner walked away from, which do not open unasked
    ended: list[str]

    @classmethod
    def read(cls, place: Mapping[str, Any]) -> "Kept":
        current = place.get("round") and Round.read(place["round"])
        waiting = [Round.read(data) for data in place.get("waiting", ())]
        return cls(current, waiting, list(place.get("left", ())), list(place.get("ended", ())))

    @property
    def all(self) -> list[Round]:
        return [self.current, *self.waiting] if self.current else self.waiting

    @property
    def unfinished(self) -> list[Round]:
        return [round for round in self.all if not (round.over or round.out_of_time)]

    @property
    def in_hand(self) -> list[Round]:
        return [round for round in self.unfinished if round.id not in self.left]

    @property
    def to_finish(self) -> list[Round]:
        """Those that are worth a reminder. An endless one never is, nor one fully answered."""
        return [round for round in self.in_hand if 0 < len(round.answered) < (round.length or 0)]

    def find(self, id: str) -> Round | None:
        return next((round for round in self.all if round.id == id), None)

    def put(self, round: Round | None, *, left: str = "", given_up: str = "") -> None:
        """Make this the current one. Another may just have been `left`, or `given_up`."""
        self.left.append(left)
        others = [each for each in self.all if not round or each.id != round.id]
        self.current, self.waiting = round, []
        for other in others:
            replaced = round and other.id in self.left and other.is_like(round) and not round.begun
            if other.over or other.out_of_time or replaced or other.id == given_up:
                self.ended.append(other.id)
            elif other.begun:
                self.waiting.append(other)
        self.left = [each.id for each in self.waiting if each.id in self.left]

    def place(self, page: str) -> dict[str, Any]:
        return {
            "page": page,
            "done": not self.to_finish,
            "round": self.current and asdict(self.current),
            "waiting": [asdict(round) for round in self.waiting],
            "left": self.left,
            "ended": self.ended[-MOST_ENDED:],
        }
