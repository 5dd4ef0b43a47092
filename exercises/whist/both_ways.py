"""One deal played out twice, to show what a poor choice can cost."""

import htpy as h

from oversix.engine import whist
from oversix.engine.cards import Card, Hand
from oversix.engine.coach.whist.coaching import read_choice
from oversix.engine.games import WHIST
from oversix.engine.position import Phase
from oversix.engine.whist.bids import call_label
from oversix.engine.words import counted, figure
from oversix.exercises.playing.experts import played_out
from oversix.exercises.questions import graded
from oversix.exercises.questions.positions import YOU
from oversix.widgets.controls import button, heading, pad, row, tabs, thinking
from oversix.widgets.felt.kitty import name_label
from oversix.widgets.felt.replay import replay, spoken
from oversix.widgets.panel import Panel, Press
from oversix.widgets.stepper import Stepper


def after_choice(deal: whist.Deal, choice: str) -> whist.Deal:
    chosen = read_choice(deal.view(YOU), choice)
    return deal.after(chosen if isinstance(chosen, Hand) else [chosen])


def deal_text(deal: whist.Deal) -> str:
    return " | ".join([*str(deal).splitlines(), f"Score: {deal.standing}"])


def result(deal: whist.Deal) -> str:
    assert deal.bid
    assert deal.bidder
    score, who = deal.score(), "You" if deal.bidder is YOU else deal.bidder.label
    trump = deal.ranking and deal.ranking.trump
    where = f" in {trump.plural}" if trump else ""
    return (
        f"{who} played {deal.bid.label}{where} and took {counted(deal.books(score.side), 'book')}: "
        f"{'made' if score.total > 0 else 'set'}, {figure(score.total, signed=True)} for "
        f"{'your' if score.side is YOU.side else 'their'} side."
    )


class BothWays(Panel):
    """South makes each choice in turn, and experts play on: `BothWays(deal, "4U", "6U")`."""

    def __init__(self, deal: whist.Deal, good: str, poor: str) -> None:
        self.starts = {self._label(deal, way): after_choice(deal, way) for way in (good, poor)}
        self._ends: dict[str, whist.Deal] = {}
        self._way, self._books = next(iter(self.starts)), Stepper(WHIST.hand_size)
        super().__init__(WHIST)

    @staticmethod
    def _label(deal: whist.Deal, choice: str) -> str:
        chosen = read_choice(deal.view(YOU), choice)
        if isinstance(chosen, Hand):
            return f"Bury {chosen.label}"
        if deal.phase is Phase.PLAY:
            return f"Play {Card(chosen).label}"
        return call_label(chosen) if deal.phase is Phase.AUCTION else name_label(chosen)

    def play(self) -> dict[str, whist.Deal]:
        ends = {}
        for way, start in self.starts.items():
            stored = graded.for_lessons(deal_text(start))
            moves = stored["moves"].split() if stored else ()
            ends[way] = played_out(start.after(moves))
        return ends

    def act_reveal(self, press: Press) -> None:
        self.later(self.play, self._played)

    def _played(self, ends: dict[str, whist.Deal]) -> None:
        self._ends = ends
        self.say = " ".join(f"{way}: {result(end)}" for way, end in ends.items())

    def act_way(self, press: Press) -> None:
        self._way = press.value if press.value in self.starts else self._way

    def act_step(self, press: Press) -> None:
        if self._ends:
            self._books = self._books.go(press.value)
            self.say = spoken(self._ends[self._way], self._books.at) or "Before the first lead"

    def draw(self) -> h.Node:
        top = heading("One deal, both ways", "What can the other choice cost?")
        if not self._ends:
            start = row(button("Turn the cards up", "reveal", main=True))
            return pad(top, self.refusal(), thinking() if self.busy else start)
        results = [h.p[h.b[f"{way}. "], result(end)] for way, end in self._ends.items()]
        return [
            pad(top, results),
            tabs({way: way for way in self._ends}, self._way, "way"),
            replay(self._ends[self._way], self._books.at),
            pad(row(self._books.buttons("step", "Next book"))),
        ]

    def describe(self) -> str:
        return "One deal, played out two ways with all the cards up"
