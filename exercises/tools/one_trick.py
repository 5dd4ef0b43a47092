"""One trick, under whichever trump and direction the learner picks."""

from collections.abc import Mapping

import htpy as h

from oversix.engine.cards import Suit
from oversix.engine.notation import read_hand
from oversix.engine.ranking import Direction, read_ranking
from oversix.engine.seats import Seat
from oversix.engine.tricks import Trick
from oversix.exercises.questions.tricks import trick_scene, why_it_wins
from oversix.exercises.tools.tool import Tool
from oversix.widgets.controls import pad, switch
from oversix.widgets.felt.table import ring

TRUMPS = {**{str(suit): suit.symbol for suit in Suit}, "NT": "None"}
DIRECTIONS = {str(way): f"{way.label} ({way})" for way in Direction}


def ranking_values(trump: str | None, direction: str) -> dict[str, str]:
    ranking = read_ranking(trump, direction)
    return {"trump": ranking.trump or "NT", "direction": ranking.direction}


def ranking_switches(values: Mapping[str, str], *, directions: bool = True) -> h.Node:
    return [
        switch("Trump", "trump", TRUMPS, values["trump"]),
        directions and switch("Direction", "direction", DIRECTIONS, values["direction"]),
    ]


class OneTrick(Tool):
    directions = False  # whether low cards may be made to win

    def __init__(self, game: str, cards: str, trump: str | None, direction: str) -> None:
        self._game, self._cards = game, read_hand(cards, size=4, what="That trick")
        super().__init__(game, **ranking_values(trump, direction))

    def fields(self, values: Mapping[str, str]) -> h.Node:
        return ranking_switches(values, directions=self.directions)

    def outcome(self, values: Mapping[str, str]) -> tuple[h.Node, str]:
        trick = Trick(read_ranking(values["trump"], values["direction"]), Seat.WEST, self._cards)
        table, why = ring(trick, due=trick.winner, marks={trick.best: "winner"}), why_it_wins(trick)
        return [trick_scene(trick, self._game, table), pad(h.p[why])], why
