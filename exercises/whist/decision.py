"""Decisions in Bid Whist, which has naming and burying besides calls and cards."""

from dataclasses import replace

import htpy as h

from oversix.engine import whist
from oversix.engine.cards import Card, Hand
from oversix.engine.coach import Advice, Option, Verdict
from oversix.engine.coach.whist.reasons.buries import bury_reason
from oversix.engine.games import WHIST
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.exercises.questions import decision, graded, paper
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.exercises.whist.positions import refitted
from oversix.widgets.controls import options
from oversix.widgets.felt.kitty import bury_button, kitty_hand, kitty_moves, name_label
from oversix.widgets.panel import Press


def printed_view(view: whist.View) -> h.Node:
    order = view.ranking
    if view.bid and view.phase is Phase.NAMING:
        order = Ranking(None, view.bid.kind.direction or Direction.HIGH)
    if view.buried:
        return paper.position(view, order, f"You buried {Hand.in_pack_order(view.buried).label}.")
    notes = [f"From the kitty: {view.kitty.label}."] if view.kitty else []
    return paper.position(view, order, *notes)


class Decide(decision.Decide):
    """Whatever the seat to move must decide: `Decide(to_bid("BJ ♠AK842 ♥A32 ♦Q9 ♣7"))`."""

    game, defeat = WHIST, "Set"
    deal: whist.Deal
    view: whist.View

    @staticmethod
    def skill_at(view: whist.View) -> str:
        if view.play is None:
            return {Phase.AUCTION: "bidding", Phase.NAMING: "naming"}.get(view.phase, "burying")
        if view.play.ranking.trump is None:
            return "no-trump"
        return "drawing-trump" if view.bidder is view.seat else "partner"

    @property
    def _burying(self) -> bool:
        return self.view.phase is Phase.BURYING

    def under(self, rules: whist.Rules) -> Question:
        return self.remade(deal=refitted(self.deal, rules))

    def answer_of(self, option: Option) -> str:
        return str(option.plan) if self._burying else option.move

    def words(self, answer: str) -> str:
        return name_label(answer) if self.view.phase is Phase.NAMING else super().words(answer)

    def standing_for(self, advice: Advice, answer: str) -> Option | None:
        if (option := graded.find(advice, answer)) or not self._burying:
            return option
        bury = read_hand(answer)
        ceiling = graded.bury_ceiling(advice, bury)
        if self._coachless:
            return ceiling or min(advice, key=lambda each: len(bury.without(each.plan)))
        if ceiling and (self._wastes_a_top_card(bury, ceiling) or self._flatters(bury, ceiling)):
            return None
        return ceiling

    def printed(self) -> h.Node:
        return printed_view(self.view)

    def still(self) -> h.Node:
        return kitty_hand(self.view) if self.view.at_kitty else super().still()

    def scene(self, answer: str | None, press: Press) -> h.Node:
        if self.view.phase is Phase.NAMING:
            return kitty_hand(self.view, answer and self.judged(answer)[0][0].move)
        if not self._burying:
            return super().scene(answer, press)
        if answer is None:
            return kitty_hand(self.view, picked=press.picked)
        return kitty_hand(self.view, marks=self._marks(answer))

    def controls(self, answer: str | None, press: Press) -> h.Node:
        if self.view.phase is Phase.NAMING and answer is None:
            return options(map(name_label, self.view.legal_moves()), ANSWER)
        return super().controls(answer, press)

    def buttons(self, verb: str = "Check") -> h.Node:
        return bury_button(self.view, ANSWER) if self._burying else None

    def read(self, press: Press) -> str:
        if self._burying:
            return str(Hand.in_pack_order(map(Card, kitty_moves(self.view, press))))
        names = {name_label(move): move for move in self.view.legal_moves()}
        return self.view.check(names.get(press.value, press.value))

    def read_text(self, answer: str) -> str:
        return self.read(Press(picked=read_hand(answer)) if self._burying else Press(answer))

    def mark(self, answer: str) -> Mark:
        advice, option = self.judged(answer)
        if not graded.find(advice, answer):
            # Another bury settles the verdict, but the reason is about the cards chosen.
            bury = read_hand(answer)
            if self._wastes_a_top_card(bury, option):
                option = replace(option, verdict=Verdict.DOUBTFUL, cost=graded.WORTHLESS_COST / 3)
            own = replace(option, plan=bury)
            option = replace(option, reason=bury_reason(self.view, own, advice))
        mark = self._mark(advice, option)
        if self.view.at_kitty and not mark.right:  # the reason has compared the two already
            return replace(mark, more=f"Better: {advice[0].label}.")
        return mark

    def _flatters(self, bury: Hand, like: Option) -> bool:
        """A near miss that throws fewer trumps is no measure of how near this one came."""
        ranking = self.view.ranking
        assert ranking
        more_trumps = len(ranking.trumps(bury)) > len(ranking.trumps(like.plan))
        return more_trumps and like.verdict is not Verdict.MISTAKE

    def _wastes_a_top_card(self, bury: Hand, like: Option) -> bool:
        """It is like a good bury, but throws a top card where a spot card would have done."""
        ranking = self.view.ranking
        assert ranking
        unlike = (ranking.strength(card) for card in bury.without(like.plan))
        return like.verdict in graded.GOOD_ENOUGH and max(unlike) >= graded.TOP_CARD


class Decided(decision.Decided):
    """With your answer in place of the coach's: `Decided(to_bid(hand), right=["4U"], why=...)`."""

    game = WHIST
