"""A question, one learner's go at it, and the widget that asks it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

import htpy as h

from oversix.widgets.controls import button, heading, note, pad, row, thinking
from oversix.widgets.panel import Panel, Press

ANSWER = "answer"  # the act of whichever control commits to an answer


@dataclass(frozen=True)
class Mark:
    right: bool
    reason: str
    slip: str = ""  # the name of the slip that a wrong answer betrays
    title: str = ""
    more: str = ""  # a second paragraph: the better choice, and why
    credit: float | None = None  # of 1, where a wrong answer still earns some

    @property
    def heading(self) -> str:
        if self.slip:
            return f"Not quite: you {self.slip}"
        return self.title or ("Right" if self.right else "Not quite")


class Question(ABC):
    """Holds no state, so the same one can be put to any number of learners.

    As the last line of a cell it asks itself. `hint=True` shows its hint from the start.
    """

    game: ClassVar[str]
    idea = ""  # the hint: it points at the idea and never gives the answer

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
        return Asking(self)._repr_mimebundle_(**options)


@dataclass
class Attempt:
    question: Question
    hinted: bool = False
    answer: str | None = None
    mark: Mark | None = None


class Asker(Panel):
    """A panel with one question on it at a time."""

    attempt: Attempt

    def draw_attempt(self, kicker: str, *onward: h.Node) -> h.Node:
        """The question; once it is marked, with the buttons that lead `onward`."""
        attempt, question = self.attempt, self.attempt.question
        answer = attempt.answer if attempt.mark else None
        if attempt.mark and answer is not None:
            mark, kind = attempt.mark, "right" if attempt.mark.right else "wrong"
            below = [
                note(mark.reason, mark.more, title=mark.heading, kind=kind, news="mark"),
                question.working(answer),
                row(onward),
            ]
        elif self.busy:
            below = [thinking()]
        else:
            hint = question.idea and not attempt.hinted and button("Hint", "hint")
            below = [
                self.refusal(),
                note(question.idea, title="Hint") if attempt.hinted else None,
                row(question.buttons(), hint or None),
            ]
        return [
            pad(heading(kicker, question.prompt, news=attempt.mark is None)),
            question.scene(answer, self.press),
            pad(question.controls(answer, self.press), below),
        ]

    def act_answer(self, press: Press) -> None:
        question = self.attempt.question
        if self.attempt.mark or self.busy:
            return
        answer = question.read(press)
        if question.takes_time(answer):
            self.later(lambda: question.mark(answer), lambda mark: self.marked(answer, mark))
        else:
            self.marked(answer, question.mark(answer))

    def marked(self, answer: str, mark: Mark) -> None:
        self.attempt.answer, self.attempt.mark = answer, mark
        self.say = f"{mark.heading}. {mark.reason} {mark.more}"

    def act_hint(self, press: Press) -> None:
        if self.attempt.mark is None:
            self.attempt.hinted, self.say = True, self.attempt.question.idea


class Asking(Asker):
    """One question of a lesson."""

    def __init__(self, question: Question) -> None:
        self.attempt = Attempt(question, question.starts_hinted)
        super().__init__(question.game)

    def draw(self) -> h.Node:
        mark = self.attempt.mark
        again = button("Try again", "again") if mark and not mark.right else None
        return self.draw_attempt("Your turn", again)

    def act_again(self, press: Press) -> None:
        self.attempt, self.press = Attempt(self.attempt.question, self.attempt.hinted), Press()

    def describe(self) -> str:
        return repr(self.attempt.question)
