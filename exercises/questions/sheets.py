"""Questions on a whole score sheet, in either game."""

from abc import abstractmethod
from collections.abc import Sequence

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.errors import BadInput
from oversix.engine.games import Match
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.scoring import ScoreQuestion
from oversix.widgets.controls import pad
from oversix.widgets.panel import Press
from oversix.widgets.sheet import score_sheet, written_sheet

Results = Sequence[Sequence[str | int]]  # each is the bid or contract, who played it, and how many


class WholeSheet(ScoreQuestion):
    noun: str
    match: Match
    rows: list[str]

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return None if answer else pad(written_sheet(self.match, self.rows, None, self.noun))

    def working(self, answer: str) -> h.Node:
        return score_sheet(self.match)

    def given(self) -> str:
        return "\n".join(self.rows)


class FindTheMistake(OneOf):
    """One line of the sheet, numbered from 1, has `written` in place of its true score."""

    topic, about = "scoring", (Part.SCORING,)
    idea = "Score each line yourself before you look at what was written."
    noun: str

    def __init__(self, match: Match, rows: list[str], line: int, written: int, hint: str | bool):
        super().__init__("One line of this sheet is scored wrongly. Which?", hint)
        self.match, self._rows = match, rows
        self._totals = [result.score.total for result in match.results]
        if not 1 <= line <= len(rows) or written == self._totals[line - 1]:
            raise BadInput("That sheet has no mistake on it.")
        self._line, self._totals[line - 1] = line - 1, written
        self.labels = [f"{self.noun} {number}" for number in range(1, len(rows) + 1)]
        self.right = self.labels[self._line]

    @abstractmethod
    def alone(self, line: int) -> ScoreQuestion:
        """One line, from 0, as a question of its own."""

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return pad(written_sheet(self.match, self._rows, self._totals, self.noun))

    def reason(self, answer: str) -> str:
        alone = self.alone(self._line)
        wrong = next((s for s in alone.slips() if s.total == self._totals[self._line]), None)
        why = f" The scorer {wrong.slip}. {wrong.cure}" if wrong else ""
        return f"{self.right} should be {self._written_as(alone.truth)}.{why}"

    @abstractmethod
    def _written_as(self, total: int) -> str: ...

    def working(self, answer: str) -> h.Node:
        return score_sheet(self.match)

    def given(self) -> str:
        return "\n".join(f"{row}: {n}" for row, n in zip(self._rows, self._totals, strict=True))
