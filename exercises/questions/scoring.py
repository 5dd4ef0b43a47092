"""What a scoring question is in either game: who scores, how much, and which slip was made."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput
from oversix.engine.score import Score
from oversix.engine.words import quoted, tidy, with_digits
from oversix.exercises.questions import paper
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.exercises.records.slips import Slip
from oversix.widgets.controls import entry, submit, switch
from oversix.widgets.panel import Press
from oversix.widgets.sheet import working

_AMOUNT = re.compile(
    r"(\+|plus|up|-|minus|down)? ?(\d{1,5}|\d{1,2}[,. ]\d{3})(?: ?(?:points?|pts|imps?))?\.?"
)


class Wrong(NamedTuple):
    total: int  # what somebody who made the slip would answer
    slip: Slip
    cure: str


def read_amount(text: str) -> tuple[int, int]:
    """The sign (0 if none was typed) and the size of "420", "−200", "1,430" or "down four"."""
    if not tidy(text):
        raise BadInput("Type the number of points first.")
    found = _AMOUNT.fullmatch(with_digits(tidy(text)))
    if not found:
        raise BadInput(f"I can't read {quoted(text)} as points. Type a whole number.")
    sign = 0 if not found[1] else 1 if found[1] in ("+", "plus", "up") else -1
    return sign, int(re.sub(r"\D", "", found[2]))


class ScoreQuestion(Question):
    """The answer is a signed total, as the side that won the auction sees it."""

    topic = "scoring"
    about: tuple[Part, ...] = (Part.SCORING,)
    unit = "points"
    score: Score
    legend: str
    ways: Mapping[str, str]  # "+" and "-", each with its label

    @property
    def truth(self) -> int:
        return self.score.total

    @abstractmethod
    def slips(self) -> Iterator[Wrong]:
        """The likeliest first."""

    def sign(self, picked: int, typed: int) -> int:
        """Which way the points go, given what was picked and typed (each 1, -1 or 0).

        A minus always means that the other side scores, whichever side is picked.
        """
        if not picked and not typed:
            raise BadInput(f"{self.legend} Pick one, or type + for {self.ways['+']} or − against.")
        return -1 if typed < 0 else picked or typed

    @abstractmethod
    def in_words(self, total: int) -> str: ...

    def solution(self) -> str:
        return str(self.truth)

    def words(self, answer: str) -> str:
        return self.in_words(int(answer))

    def tempting(self) -> list[str]:
        return [str(each.total) for each in self.slips()]

    def room_to_answer(self) -> h.Node:
        ways = paper.boxes(self.ways.values())
        return [h.p[self.legend], ways, paper.blank(f"How many {self.unit}?")]

    def printed_reason(self) -> h.Node:
        return self.working(self.solution())  # the mark only repeats the figure

    def controls(self, answer: str | None, press: Press) -> h.Node:
        if answer is not None:
            return None
        return [
            switch(self.legend, "way", self.ways, press.fields.get("way"), live=False),
            entry(f"How many {self.unit}?", "amount", number=True, focus=True),
        ]

    def buttons(self, verb: str = "Check") -> h.Node:
        return submit(verb, ANSWER)

    def read(self, press: Press) -> str:
        typed, size = read_amount(press.fields.get("amount", ""))
        picked = {"+": 1, "-": -1}.get(press.fields.get("way", ""), 0)
        return str(size and size * self.sign(picked, typed))

    def mark(self, answer: str) -> Mark:
        total, truth = int(answer), self.truth
        if total == truth:
            return Mark(True, f"{self.in_words(truth)}.")
        wrong = next((each for each in self.slips() if each.total == total), None)
        said = f"Your answer: {self.in_words(total)}. Correct: {self.in_words(truth)}."
        cure, slip = (f"{wrong.cure} ", wrong.slip) if wrong else ("", "")
        return Mark(False, cure + said, slip, better=said)

    def working(self, answer: str) -> h.Node:
        return working(self.score)
