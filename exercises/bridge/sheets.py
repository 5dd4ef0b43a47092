"""Bridge questions on a whole Chicago."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import htpy as h

from oversix.engine import bridge
from oversix.engine.agreements import Part
from oversix.engine.bridge.calls import read_contract
from oversix.engine.bridge.methods import read_scoring
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE
from oversix.engine.seats import Side
from oversix.engine.words import figure
from oversix.exercises.bridge.scoring import Score
from oversix.exercises.questions import sheets
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.scoring import Wrong
from oversix.widgets.panel import Press
from oversix.widgets.sheet import result_card, working


def match_of(
    results: sheets.Results, scoring: str, vulnerable_side: str = "dealer"
) -> bridge.Match:
    match = bridge.Match(scoring=scoring, vulnerable_side=vulnerable_side)
    for contract, declarer, tricks in results:
        match = match.record(str(contract), str(declarer), int(tricks))
    return match


def line_alone(match: bridge.Match, line: int) -> Score:
    """One deal of a match, with the vulnerability and part-score that it was played at."""
    before, result = replace(match, results=match.results[:line]), match.results[line]
    assert result.declarer
    return Score(
        str(result.contract),
        result.tricks,
        by=result.declarer,
        vulnerable=before.vulnerable,
        part_score=before.part_scores[result.declarer.side.place],
        scoring=match.scoring,
    )


def rows_of(match: bridge.Match) -> list[str]:
    return [
        f"{result}; {replace(match, results=match.results[:line]).vulnerable.label}"
        for line, result in enumerate(match.results)
    ]


class WholeSheet(sheets.WholeSheet):
    """`WholeSheet([("2H", "S", 9), ("3NT", "E", 8)])`: who is ahead, and by how much?"""

    game, noun = BRIDGE, "Deal"
    about = (Part.SCORING, Part.VULNERABILITY)
    match: bridge.Match
    idea = "Score each deal in order, and keep an eye on what carries forward."
    legend = "Who is ahead?"

    def __init__(
        self,
        results: sheets.Results,
        scoring: str = "chicago",
        *,
        vulnerable_side: str = "dealer",
        hint: str | bool = False,
    ) -> None:
        self.match = match_of(results, scoring, vulnerable_side)
        self.rules = self.match.rules
        if not self.match.method.carries:
            self.idea = "Score each deal by itself: under this method nothing carries forward."
        prompt = f"With {self.match.method.label} scoring, who is ahead, and by how much?"
        super().__init__(prompt, hint)
        self.ways = {"+": Side.NS.label, "-": Side.EW.label}
        self.rows = rows_of(self.match)

    def under(self, rules: bridge.Rules) -> "WholeSheet":
        return self.remade(scoring=rules.scoring, vulnerable_side=rules.vulnerable_side)

    @property
    def truth(self) -> int:
        return self.match.total(Side.NS) - self.match.total(Side.EW)

    def in_words(self, total: int) -> str:
        return (
            f"{self.ways['+' if total > 0 else '-']} by {figure(abs(total))}" if total else "A tie"
        )

    def slips(self) -> Iterator[Wrong]:
        """Any one slip on any one deal."""
        for line, result in enumerate(self.match.results):
            sign = 1 if result.score.side is Side.NS else -1
            for wrong in list(line_alone(self.match, line).slips())[:8]:
                total = self.truth + sign * (wrong.total - result.score.total)
                yield Wrong(total, wrong.slip, f"It looks like deal {line + 1}. {wrong.cure}")


class FindTheMistake(sheets.FindTheMistake):
    """`FindTheMistake([("2H", "S", 9), ("3NT", "E", 8)], line=1, written=140)`: which is wrong?"""

    game, noun = BRIDGE, "Deal"

    def __init__(
        self,
        results: sheets.Results,
        line: int,
        written: int,
        scoring: str = "chicago",
        *,
        vulnerable_side: str = "dealer",
        hint: str | bool = False,
    ) -> None:
        self._match = match_of(results, scoring, vulnerable_side)
        self.rules = self._match.rules
        super().__init__(self._match, rows_of(self._match), line, written, hint)

    def alone(self, line: int) -> Score:
        return line_alone(self._match, line)

    def _written_as(self, total: int) -> str:
        return f"{figure(abs(total))} to " + ("declarer's side" if total > 0 else "the defenders")


class ContractToWin(OneOf):
    """The last deal of a Chicago: the lowest of some contracts that would overtake them."""

    game = BRIDGE
    topic, about = "scoring", (Part.SCORING,)
    idea = "Both sides are vulnerable on the last deal. And a tie is not a win."

    def __init__(
        self,
        behind: int,
        part_score: int,
        among: Sequence[str],
        *,
        scoring: str = "chicago",
        hint: str | bool = False,
    ) -> None:
        method = read_scoring(scoring)
        if not method.is_chicago:
            raise BadInput(f"{method.label} scoring has no fourth and last deal.")
        self.rules = bridge.Rules(scoring=method)
        super().__init__("Which is the lowest of these that wins the Chicago, made exactly?", hint)
        contracts = sorted(map(read_contract, among), key=lambda contract: contract.bid.height)
        self._scores = {
            each.label: bridge.score(
                each,
                each.tricks_needed,
                vulnerable=True,
                part_score=part_score,
                scoring=method,
                last_deal=True,
            )
            for each in contracts
        }
        self.labels, self._behind = list(self._scores), behind
        enough = [label for label, score in self._scores.items() if score.total > behind]
        if not enough:
            raise BadInput("None of those contracts scores enough.")
        self.right = enough[0]
        self._facts = [f"The fourth deal, {method.label} scoring"]
        if method.carries:
            self._facts.append(
                f"You carry {part_score}" if part_score else "You carry no part-score"
            )

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return result_card(f"{figure(self._behind)} behind", "with one deal to go", self._facts)

    def reason(self, answer: str) -> str:
        def scores(label: str) -> str:
            return f"{label} scores {figure(self._scores[label].total)}"

        if answer == self.right:
            return f"{scores(answer)}, which is more than {figure(self._behind)}."
        verdict = (
            "wins, but is not the lowest"
            if self._scores[answer].total > self._behind
            else "falls short"
        )
        return f"{scores(answer)}, which {verdict}. {scores(self.right)}, and that is enough."

    def working(self, answer: str) -> h.Node:
        return working(self._scores[self.right])

    def given(self) -> str:
        return ". ".join([f"{self._behind} behind", *self._facts, " / ".join(self.labels)])
