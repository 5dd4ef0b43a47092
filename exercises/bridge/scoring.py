"""Scoring questions in Bridge."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.calls import Contract, read_contract
from oversix.engine.bridge.methods import Scoring, Vulnerable, read_scoring, read_vulnerable
from oversix.engine.bridge.scoring import GAME, BridgeScore, trick_value
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE
from oversix.engine.seats import Side, read_seat
from oversix.engine.words import counted, figure, sentence
from oversix.exercises.questions.scoring import ScoreQuestion, Wrong
from oversix.exercises.records.slips import Slip
from oversix.widgets.panel import Press
from oversix.widgets.sheet import result_card

_HONOURS = {100: "four trump honours", 150: "all five trump honours"}


class Score(ScoreQuestion):
    """`Score("4S", tricks=11, by="S", vulnerable="NS")`, with `tricks` declarer's."""

    game = BRIDGE
    idea = "Made or down? If made: tricks bid first, then any bonus they earn, then overtricks."
    legend = "Who scores?"
    score: BridgeScore

    def __init__(
        self,
        contract: str,
        tricks: int,
        *,
        by: str = "S",
        vulnerable: str = "None",
        part_score: int = 0,
        honours: int = 0,
        scoring: str = "chicago",
        told: str = "declarer",
        hint: str | bool = False,
    ) -> None:
        self.contract, self.tricks = read_contract(contract), tricks
        self.declarer, self.method = read_seat(by), read_scoring(scoring)
        self.rules = bridge.Rules(scoring=self.method)
        super().__init__(f"Score this deal, with {self.method.label} scoring.", hint)
        side, who = self.declarer.side, read_vulnerable(vulnerable)
        self.ways = {"+" if each is side else "-": each.label for each in Side}
        self._terms: dict[str, Any] = {
            "vulnerable": who.includes(side),
            "part_score": part_score,
            "honours": honours,
            "scoring": self.method,
            "last_deal": who is Vulnerable.ALL,  # as only the fourth of a Chicago is
        }
        self.score = self._scored()
        if all(map(self.score.points, Side)):
            raise BadInput("Both sides score on that deal, so it has no single answer.")

        taken = f"Declarer took {counted(tricks, 'trick')}"
        if told != "declarer":
            taken = f"The defenders took {counted(13 - tricks, 'trick')}"
        self._facts = [taken, sentence(who.label)]
        if part_score:
            self._facts.append(f"{side.label} made a part-score of {part_score} last deal")
        if honours:
            held = _HONOURS[abs(honours)] if self.contract.bid.trump else "all four aces"
            self._facts.append(f"{'Declarer' if honours > 0 else 'A defender'} held {held}")

    def _scored(self, contract: Contract | None = None, **changes: Any) -> BridgeScore:
        return bridge.score(contract or self.contract, self.tricks, **self._terms | changes)

    def under(self, rules: bridge.Rules) -> "Score":
        return self.remade(scoring=rules.scoring)

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return result_card(self.contract.label, f"by {self.declarer.label}", self._facts)

    def in_words(self, total: int) -> str:
        return f"{figure(abs(total))} to {self.ways['+' if total >= 0 else '-']}"

    def slips(self) -> Iterator[Wrong]:
        vulnerable, side = self._terms["vulnerable"], self.declarer.side
        yield Wrong(
            self._scored(vulnerable=not vulnerable).total,
            Slip.USED_THE_WRONG_VULNERABILITY,
            f"Only declarer's side matters, and {side.label} are "
            f"{'' if vulnerable else 'not '}vulnerable.",
        )
        cure = "Declarer's side scores for making it; the defenders, when it goes down."
        yield Wrong(-self.score.total, Slip.GAVE_THE_POINTS_TO_THE_WRONG_SIDE, cure)
        if self.tricks >= self.contract.tricks_needed:
            yield from self._slips_making()
        if self.contract.doubles:
            yield Wrong(
                self._scored(replace(self.contract, doubles=self.contract.doubles - 1)).total,
                Slip.FORGOT_THE_REDOUBLE if self.contract.doubles > 1 else Slip.FORGOT_THE_DOUBLE,
                f"The contract was {self.contract.label}.",
            )
        if self.contract.doubles and self.tricks < self.contract.tricks_needed:
            first = bridge.score(
                self.contract, self.contract.tricks_needed - 1, vulnerable=vulnerable
            )
            yield Wrong(
                first.total * (self.contract.tricks_needed - self.tricks),
                Slip.CHARGED_EVERY_UNDERTRICK_LIKE_THE_FIRST,
                "Doubled undertricks get dearer as they go.",
            )
        if self.method is Scoring.DUPLICATE:
            total = self.score.total + self._terms["honours"]
            yield Wrong(total, Slip.COUNTED_HONOURS_IN_DUPLICATE, "Duplicate has no honours.")
        else:
            cure = "They score made or not."
            yield Wrong(self._scored(honours=0).total, Slip.FORGOT_THE_HONOURS, cure)

    def _slips_making(self) -> Iterator[Wrong]:
        contract, score = self.contract, self.score
        carried = self._terms["part_score"] if self.method.carries else 0
        level, each, total = contract.bid.level, trick_value(contract), score.total
        overtricks = self.tricks - contract.tricks_needed
        as_game = self._scored(part_score=GAME - 10, scoring=Scoring.CHICAGO, honours=0).total
        # What is left with no bonus for game or part-score: the rubber method has neither.
        bare = self._scored(scoring=Scoring.RUBBER, honours=0).total
        honours = 0 if self.method is Scoring.DUPLICATE else self._terms["honours"]
        if not score.game and overtricks:
            reached = score.trick_points + carried + overtricks * (each << contract.doubles)
            if reached >= GAME:
                yield Wrong(
                    as_game + honours,
                    Slip.COUNTED_OVERTRICKS_TOWARD_GAME,
                    f"Only tricks bid and made count, and those come to {score.trick_points}.",
                )
        if not self.method.carries:
            as_chicago = self._scored(scoring=Scoring.CHICAGO, honours=honours)
            method, carrying = _STANDING_ALONE[self.method]
            yield Wrong(
                as_chicago.total,
                carrying if as_chicago.game else Slip.FORGOT_THE_PART_SCORE_BONUS,
                f"In {method} each deal stands alone, with 50 for a part-score.",
            )
        elif not score.game:
            cure = f"{self.method.label} gives a part-score no bonus."
            if self.method is Scoring.CHICAGO_BONUS:
                cure = "A part-score has no bonus here, but for 100 on the last deal."
            yield Wrong(total + 50, Slip.ADDED_DUPLICATES_50, cure)
        if carried:
            yield Wrong(
                self._scored(part_score=0).total,
                Slip.FORGOT_THE_CARRIED_PART_SCORE,
                f"{carried} carried and {score.trick_points} now make game.",
            )
            cure = f"The {carried} counts toward game, but it is on the sheet already."
            yield Wrong(total + carried, Slip.SCORED_THE_OLD_PART_SCORE_AGAIN, cure)
        if score.game:
            cure = f"{GAME} trick points make game."
            yield Wrong(bare + honours, Slip.FORGOT_THE_GAME_BONUS, cure)
        for slipped in dict.fromkeys((total + 6 * (each << contract.doubles), self.tricks * each)):
            yield Wrong(slipped, Slip.SCORED_THE_FIRST_SIX_TRICKS, "Scoring starts at the seventh.")
        if contract.bid.trump is None:
            yield Wrong(
                total - (10 << contract.doubles),
                Slip.FORGOT_THAT_THE_FIRST_NO_TRUMP_TRICK_IS_40,
                "No trumps score 40, then 30 each.",
            )
        for line in score.lines:
            for word, name in _LEFT_OUT.items():
                if word in line.label:
                    yield Wrong(total - line.points, name, f"That is worth {figure(line.points)}.")
        if contract.bid.trump and not contract.doubles:
            yield Wrong(
                total + (level + overtricks) * (50 - 2 * each),
                Slip.MIXED_UP_THE_SUITS_VALUES,
                "♣ and ♦ score 20 a trick; ♥ and ♠ score 30.",
            )

    def given(self) -> str:
        return ". ".join([f"{self.contract.label} by {self.declarer.label}", *self._facts])


_STANDING_ALONE = {
    Scoring.DUPLICATE: ("duplicate", Slip.CARRIED_A_PART_SCORE_IN_DUPLICATE),
    Scoring.HOME_CHICAGO: ("Home Chicago", Slip.CARRIED_A_PART_SCORE_IN_HOME_CHICAGO),
}
# A word that marks a line of the working, and the slip of leaving that line out.
_LEFT_OUT = {
    "Making it": Slip.FORGOT_THE_BONUS_FOR_MAKING_IT_DOUBLED,
    "overtrick": Slip.LEFT_OUT_THE_OVERTRICKS,
    "slam": Slip.FORGOT_THE_SLAM_BONUS,
}
