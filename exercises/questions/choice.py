"""Questions answered by pressing one of a few buttons."""

from collections.abc import Mapping, Sequence

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.words import listed, quoted
from oversix.exercises.questions import paper
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.widgets.controls import options
from oversix.widgets.panel import Press


class OneOf(Question):
    labels: Sequence[str]
    right: str
    why: str  # the reason, unless that depends on the answer

    def controls(self, answer: str | None, press: Press) -> h.Node:
        marks = None if answer is None else {answer: "bad", self.right: "good"}
        return options(self.labels, ANSWER, marks)

    def read(self, press: Press) -> str:
        if press.value not in self.labels:
            raise BadInput(f"Choose {listed(self.labels, 'or')}.")
        return press.value

    def mark(self, answer: str) -> Mark:
        right = answer == self.right
        return Mark(right, self.reason(answer), "" if right else self.slip(answer))

    def solution(self) -> str:
        return self.right

    def tempting(self) -> Sequence[str]:
        return self.labels

    def room_to_answer(self) -> h.Node:
        return paper.boxes(self.labels)

    def reason(self, answer: str) -> str:
        return self.why

    def slip(self, answer: str) -> str:
        return ""


class Choice(OneOf):
    """Your own question: each answer with what to say to whoever picks it."""

    def __init__(
        self, prompt: str, answers: Mapping[str, str], *, right: str, hint: str | bool = False
    ) -> None:
        if right not in answers:
            raise BadInput(f"The right answer, {quoted(right)}, is not one of the answers.")
        super().__init__(prompt, hint)
        self.labels, self.right, self._replies = list(answers), right, dict(answers)

    def reason(self, answer: str) -> str:
        return " ".join(self._replies[each] for each in dict.fromkeys((answer, self.right)))

    def given(self) -> str:
        return " / ".join(self.labels)
