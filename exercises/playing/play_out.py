"""A lesson's hand, played to the end, with a word when a card breaks a tip."""

from collections.abc import Sequence

import htpy as h

from oversix.engine import serialise
from oversix.engine.games import Deal, game_of
from oversix.exercises.playing.hand_in_play import HandInPlay
from oversix.exercises.questions.asking import InLesson
from oversix.exercises.questions.decision import skill_of
from oversix.exercises.questions.positions import YOU
from oversix.exercises.records import Answer


class PlayOut(InLesson):
    """You sit South and beginners take the other seats: `PlayOut(whist.deal(seed=7))`."""

    def __init__(self, deal: Deal, goal: str = "Play the hand.", *, count_trumps: bool = False):
        self._goal, game = goal, game_of(deal)
        self._data = {"kind": f"{game}.PlayOut", "deal": serialise.pack(deal), "goal": goal}
        self.join(serialise.fingerprint(self._data))
        self.hand = HandInPlay(self, deal, goal, count_trumps=count_trumps, on_move=self._keep)
        self.frames = []
        self.hand.resume()
        self._first = self.hand.deal.view(YOU)
        super().__init__(game)

    def arrive(self) -> None:
        if step := self.kept_step():
            self.hand.resume(step["moves"])

    def _keep(self) -> None:
        deal, answer = self.hand.deal, None
        if deal.over:
            right = deal.winners is YOU.side or not self.hand.nudges
            answer = Answer(
                source="lesson",
                page=self.visit.page,
                game=game_of(deal),
                skill=skill_of(self._first),
                key=self.step_key,
                question=self._data,
                answer=self.hand.moves,
                right=right,
                credit=float(right),
            )
        self.keep_step({"moves": self.hand.moves}, answer)

    def parts(self) -> Sequence[object]:
        return [self.hand]

    def draw(self) -> h.Node:
        rules = self.standard_rules(self._first.game)
        # The tips catch only plain slips, so their silence does not show that the plan was sound.
        lost = self.hand.deal.over and self.hand.deal.winners is not YOU.side
        verdict = "Read the advice above once more, and see if another plan works." if lost else ""
        return [rules, self.hand.draw(verdict), self.unsaved() if self.hand.moves else None]

    def describe(self) -> str:
        return f"{self._goal}\nYou: {self._first.hand.label}"
