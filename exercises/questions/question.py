"""A question and its mark."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from inspect import signature
from typing import Any, ClassVar, Self

import htpy as h

from oversix.engine import serialise
from oversix.engine.agreements import Agreement, Part
from oversix.engine.bridge.methods import read_scoring, read_vulnerable
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES, Game
from oversix.engine.ranking import read_direction
from oversix.engine.seats import read_seat
from oversix.engine.words import LONGEST_TEXT
from oversix.exercises.questions import paper
from oversix.widgets.panel import Press

ANSWER = "answer"  # the act of whichever control commits to an answer
HINTED = 0.5
# By an argument's name, what gives all its spellings one form.
SPELLINGS: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("leader", "by", "dealer", "first_dealer"), read_seat),
    **{"direction": read_direction, "vulnerable": read_vulnerable, "scoring": read_scoring},
}


@dataclass(frozen=True)
class Mark:
    right: bool
    reason: str
    slip: str = ""  # the `Slip` that a wrong answer betrays
    title: str = ""
    more: str = ""  # a second paragraph: the better choice, and why
    credit: float | None = None  # of 1, where a wrong answer still earns some
    better: str = ""  # the right answer in a few words, where the cards or buttons do not show it

    def earns(self, hinted: bool) -> float:
        """Out of 1. A hinted answer counts for less."""
        credit = float(self.right) if self.credit is None else self.credit
        return credit * HINTED if hinted else credit

    def overruled(self) -> "Mark":
        """The opposite mark, which this answer was given before the marking changed."""
        then, now = ("wrong", "right") if self.right else ("right", "wrong")
        stands = f"That mark stands, though today this answer would be marked {now}."
        return Mark(not self.right, stands, title=f"Marked {then} at the time", more=self.reason)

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

    As the last line of a cell it asks itself. `hint=True` shows its hint from the start, free.
    """

    game: ClassVar[Game]
    rules: Agreement  # what it assumes: its game's standard ones, unless it says otherwise
    system: Agreement | None = None  # what its calls mean, if that matters
    about: tuple[Part, ...] = ()  # the parts of the game whose rules bear on it
    topic = "rules"  # what a lesson's question counts toward
    idea = ""  # the hint: it points at the idea and never gives the answer
    is_judgement = False  # the coach grades it, and so a teacher may overrule
    marked_by = ""  # whose opinion its answer is, where the rules do not settle it
    board, part = "", 1  # of a teacher's file, and which of that board's questions it is
    lead_in = remarks = ""  # an author's words before and after it, for a slide's margin
    calls = "file"  # "none" where its deal's auction only stands in for a contract
    longest_answer = LONGEST_TEXT
    always_keyed: tuple[str, ...] = ()  # arguments that are part of its key even at their default
    kinds: ClassVar[dict[str, type["Question"]]] = {}
    _made_with: dict[str, Any]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "game"):
            Question.kinds.setdefault(f"{cls.game}.{cls.__name__}", cls)
            cls.rules = getattr(cls, "rules", cls.game.standard)

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        question = super().__new__(cls)
        _, *given = signature(cls.__init__).bind(None, *args, **kwargs).arguments.items()
        question._made_with = {n: v for n, v in given if n not in ("hint", "advice")}
        return question

    @cached_property
    def data(self) -> dict[str, Any]:
        """The question as it is stored: its kind and arguments, which are public and so last."""
        arguments = {name: serialise.pack(value) for name, value in self._made_with.items()}
        return {"kind": f"{self.game}.{type(self).__name__}", **arguments}

    @property
    def key(self) -> str:
        return key_of(self.data)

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

    def buttons(self, verb: str = "Check") -> h.Node:
        """Whatever commits an answer, if tapping one does not."""
        return None

    def read(self, press: Press) -> str:
        """The answer as text. BadInput or IllegalMove leaves the question open."""
        return press.value

    def read_text(self, answer: str) -> str:
        """An answer that was written down, and not pressed."""
        return self.read(Press(answer))

    @abstractmethod
    def mark(self, answer: str) -> Mark: ...

    @abstractmethod
    def solution(self) -> str:
        """The right answer, as `mark` takes it."""

    def words(self, answer: str) -> str:
        """Any answer that it has read, as a player would say it."""
        return answer

    @property
    def right_answer(self) -> str:
        return self.words(self.solution())

    def also_right(self) -> list[str]:
        """The other answers that are marked right."""
        return []

    def tempting(self) -> Iterable[str]:
        """The answers that might betray a slip."""
        return ()

    def departures(self, rules: Agreement) -> list[str]:
        """In words, what it assumes that a table with these rules does not play."""
        names = self.rules.differences(rules, *self.about) if self.about else ()
        return [self.rules.words(name) for name in names]

    def under(self, rules: Any) -> "Question":
        """The same question at a table with these rules; or itself, if it knows no others."""
        return self

    def remade(self, **arguments: Any) -> Self:
        return type(self)(**self._made_with | arguments)

    def takes_time(self, answer: str) -> bool:
        """Whether marking this answer has to wait for the coach."""
        return False

    def working(self, answer: str) -> h.Node:
        """Shown under the mark."""
        return None

    def commentary(self) -> h.Node:
        """An author's own words, shown in full once the answer is marked."""
        return None

    def given(self) -> str:
        """The scene in words, for a reader on a code host."""
        return ""

    @property
    def gist(self) -> str:
        """One line of the scene to know it by in a list, if a line can stand alone."""
        *before, last = ["", *self.given().splitlines()]
        return last if len(before) == 1 or "You:" in last else ""

    @property
    def task(self) -> str:
        """The prompt, for a page that has not said what the learner is playing for."""
        return self.prompt

    def still(self) -> h.Node:
        """The scene with nothing to press, and nothing that tells of the right answer."""
        return h.fieldset(".o6-still", disabled=True)[self.scene(None, Press())]

    def printed(self) -> h.Node:
        """The scene on a worksheet: only what the screen shows before an answer."""
        return self.scene(None, Press())

    def room_to_answer(self) -> h.Node:
        return paper.blank("Answer")

    def printed_reason(self) -> h.Node:
        return h.p[self.mark(self.solution()).reason]

    def __repr__(self) -> str:
        return "\n".join(filter(None, (self.prompt, self.given())))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from oversix.exercises.questions.asking import Asking

        return Asking(self)._repr_mimebundle_(**options)


def kind_named(kind: str) -> type[Question] | None:
    """Such as "whist.Score". None for a whole hand, or for a later version's question."""
    if kind not in Question.kinds and (game := kind.partition(".")[0]) in GAMES:
        import_module(f"oversix.exercises.{game}")
    return Question.kinds.get(kind)


def question_from(data: dict[str, Any], **extra: Any) -> Question:
    """The question that `data` stores."""
    if not (kind := kind_named(data["kind"])):
        name = data["kind"].partition(".")[2]
        raise BadInput(f"This version of oversix has no “{name}” question.")
    arguments = {name: serialise.unpack(value) for name, value in data.items() if name != "kind"}
    return kind(**arguments, **extra)


def _spelled(name: str, value: Any) -> Any:
    return SPELLINGS[name](value) if name in SPELLINGS else value


@cache
def _defaults(kind: type[Question]) -> dict[str, Any]:
    optional = (p for p in signature(kind.__init__).parameters.values() if p.default is not p.empty)
    return {each.name: _spelled(each.name, serialise.pack(each.default)) for each in optional}


def key_of(data: dict[str, Any], stored: str = "") -> str:
    """The same however the defaults are spelled. It replaces a `stored` key that was not."""
    plain = data
    if kind := kind_named(data["kind"]):
        usual = _defaults(kind)
        given = {name: _spelled(name, value) for name, value in data.items()}
        plain = {name: usual[name] for name in kind.always_keyed}
        plain |= {name: value for name, value in given.items() if value != usual.get(name, ...)}
    return stored if stored and plain == data else serialise.fingerprint(plain)
