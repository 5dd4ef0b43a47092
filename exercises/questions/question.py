"""A question and its mark."""

import inspect
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, ClassVar, Self

import htpy as h

from oversix.engine import serialise
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.widgets.panel import Press

ANSWER = "answer"  # the act of whichever control commits to an answer
HINTED = 0.5


@dataclass(frozen=True)
class Mark:
    right: bool
    reason: str
    slip: str = ""  # the name of the slip that a wrong answer betrays
    title: str = ""
    more: str = ""  # a second paragraph: the better choice, and why
    credit: float | None = None  # of 1, where a wrong answer still earns some

    def earns(self, hinted: bool) -> float:
        """Out of 1. A hinted answer counts for less."""
        credit = float(self.right) if self.credit is None else self.credit
        return credit * HINTED if hinted else credit

    @property
    def heading(self) -> str:
        if self.slip:
            return f"Not quite: you {self.slip}"
        return self.title or ("Right" if self.right else "Not quite")


def credit_words(right: bool, credit: float) -> str:
    """Nothing, unless the answer earned part of a mark."""
    why = "after the hint" if right else "for coming close"
    return f"That earns {credit:.0%}, {why}." if 0.25 <= credit < 1 else ""


class Question(ABC):
    """Holds no state, so the same one can be put to any number of learners.

    As the last line of a cell it asks itself. `hint=True` shows its hint from the start.
    """

    game: ClassVar[str]
    topic = "rules"  # what a lesson's question counts toward
    idea = ""  # the hint: it points at the idea and never gives the answer
    long_working = False
    kinds: ClassVar[dict[str, type["Question"]]] = {}
    _made_with: dict[str, Any]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "game"):
            Question.kinds.setdefault(f"{cls.game}.{cls.__name__}", cls)

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        question = super().__new__(cls)
        _, *given = inspect.signature(cls.__init__).bind(None, *args, **kwargs).arguments.items()
        question._made_with = {n: v for n, v in given if n not in ("hint", "advice")}
        return question

    @cached_property
    def data(self) -> dict[str, Any]:
        """The question as it is stored: its kind and arguments, which are public and so last."""
        arguments = {name: serialise.pack(value) for name, value in self._made_with.items()}
        return {"kind": f"{self.game}.{type(self).__name__}", **arguments}

    @property
    def key(self) -> str:
        return serialise.fingerprint(self.data)

    @property
    def skill(self) -> str:
        return f"{self.game}-{self.topic}"

    def __init__(self, prompt: str, hint: str | bool = False) -> None:
        self.prompt = prompt
        self.starts_hinted = hint is not False
        if isinstance(hint, str):
            self.idea = hint

    def scene(self, answer: str | None, press: Press) -> h.Node:
        """What lies on the table. Until there is an `answer` it must not betray the right one."""
        return None

    def controls(self, answer: str | None, press: Press) -> h.Node:
        return None

    def buttons(self) -> h.Node:
        """Whatever commits an answer, if tapping one does not."""
        return None

    def read(self, press: Press) -> str:
        """The answer as text. BadInput or IllegalMove leaves the question open."""
        return press.value

    @abstractmethod
    def mark(self, answer: str) -> Mark: ...

    def takes_time(self, answer: str) -> bool:
        """Whether marking this answer has to wait for the coach."""
        return False

    def working(self, answer: str) -> h.Node:
        """Shown under the mark."""
        return None

    def given(self) -> str:
        """The scene in words, for a reader on a code host."""
        return ""

    def __repr__(self) -> str:
        return "\n".join(filter(None, (self.prompt, self.given())))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from oversix.exercises.questions.asking import Asking

        return Asking(self)._repr_mimebundle_(**options)


def question_from(data: dict[str, Any], **extra: Any) -> Question:
    """The question that `data` stores."""
    game, _, name = data["kind"].partition(".")
    if game in GAME_NAMES:
        import_module(f"oversix.exercises.{game}")
    if data["kind"] not in Question.kinds:
        raise BadInput(f"This version of oversix has no “{name}” question.")
    arguments = {name: serialise.unpack(value) for name, value in data.items() if name != "kind"}
    return Question.kinds[data["kind"]](**arguments, **extra)
