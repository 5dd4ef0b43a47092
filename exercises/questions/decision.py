"""A question of judgement, marked by the coach: a bid, a trump, a bury or a card."""

import re
from collections.abc import Iterable
from dataclasses import replace

import htpy as h

from oversix.engine import coach, whist
from oversix.engine.cards import Card, Hand
from oversix.engine.coach import Advice, Option, Verdict, tips
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES, Deal, View, game_of
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.words import counted
from oversix.exercises.questions import graded
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.exercises.questions.tricks import played_under
from oversix.widgets.advice import options, worth
from oversix.widgets.controls import aside, felt, more
from oversix.widgets.controls import options as buttons
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.cards import arranged, fan
from oversix.widgets.felt.kitty import bury_button, kitty_hand, kitty_moves, name_label
from oversix.widgets.felt.seat_view import target
from oversix.widgets.felt.table import state_bar, table
from oversix.widgets.panel import Press

PROMPTS = {
    Phase.AUCTION: "What is your call?",
    Phase.NAMING: "What do you name?",
    Phase.BURYING: "Which six do you bury?",
    Phase.PLAY: "Which card do you play?",
}
TITLES = {
    Verdict.BEST: "The best choice",
    Verdict.FINE: "A fine choice",
    Verdict.CLOSE_CALL: "A close call, and a fair choice",
    Verdict.DOUBTFUL: "There was better",
    Verdict.MISTAKE: "That one costs",
}
CALL_TITLES = TITLES | {Verdict.FINE: "An acceptable call", Verdict.MISTAKE: "The wrong call"}


def skill_of(view: View) -> str:
    if isinstance(view, whist.View):
        if view.play is None:
            return {Phase.AUCTION: "bidding", Phase.NAMING: "naming"}.get(view.phase, "burying")
        if view.play.ranking.trump is None:
            return "no-trump"
        return "drawing-trump" if view.bidder is view.seat else "partner"
    if view.play:
        return "declarer" if view.declarer is view.seat else "defence"
    bidders = [seat for seat, _ in view.auction.bids]
    if any(seat.side is not view.seat.side for seat in bidders):
        return "competing"
    return "rebidding" if view.seat in bidders else "responding" if bidders else "opening"


def goal_of(view: View) -> str:
    """What the seat's side is playing for; nothing until there is a contract."""
    if not (goal := target(view)):
        return ""
    verb = "Make" if goal.ours else "Set their" if isinstance(view, whist.View) else "Beat their"
    needed = counted(goal.needed, game_of(view).trick)
    return f"{verb} {goal.contract}: your side needs {needed}."


class Decide(Question):
    long_working = True

    def __init__(
        self,
        deal: Deal,
        prompt: str = "",
        *,
        hint: str | bool = False,
        advice: Advice | None = None,
    ) -> None:
        if deal.actor is None:
            raise BadInput("That deal is over, so there is nothing to decide.")
        self._deal = deal
        self.view = view = deal.view(deal.actor)
        self.idea = tips.idea(view)
        super().__init__(prompt or PROMPTS[view.phase], hint)
        ahead = None if advice else graded.for_lessons(graded.position_text(view))
        self._ahead = graded.from_data(ahead, view) if ahead else advice
        self._live: dict[str, Advice] = {}
        self._coachless = False

    def do_without_coach(self, others: Iterable[Option]) -> None:
        """Mark from the advice given and these `others`, each shown only to whoever chooses it."""
        assert self._ahead
        self._coachless = True
        for option in others:
            self._live[option.move] = replace(self._ahead, options=(*self._ahead, option))

    @property
    def skill(self) -> str:
        return skill_of(self.view)

    def after(self, answer: str) -> Deal:
        return self._deal.after(answer.split())

    def _valued(self, answer: str) -> tuple[Advice, Option] | None:
        """The advice that settles this answer, and the option that stands for it."""
        for advice in filter(None, (self._live.get(answer), self._ahead)):
            option = graded.find(advice, answer)
            if option is None and self.view.phase is Phase.BURYING:
                option = graded.bury_ceiling(advice, read_hand(answer))
                if option is None and self._coachless:
                    option = min(advice, key=lambda each: len(read_hand(answer).without(each.plan)))
            if option:
                return advice, option
        return None

    def takes_time(self, answer: str) -> bool:
        return self._valued(answer) is None

    def judged(self, answer: str) -> tuple[Advice, Option]:
        if self._valued(answer) is None:
            self._live[answer] = coach.advise(self.view, also=[answer])
        valued = self._valued(answer)
        assert valued
        return valued

    def advice(self) -> Advice:
        """As graded ahead of time; failing that, the coach is asked now."""
        self._ahead = self._ahead or coach.advise(self.view)
        return self._ahead

    def scene(self, answer: str | None, press: Press) -> h.Node:
        view = self.view
        if isinstance(view, whist.View) and view.phase is Phase.NAMING:
            return kitty_hand(view, answer and self.judged(answer)[0][0].move)
        if isinstance(view, whist.View) and view.phase is Phase.BURYING:
            if answer is None:
                return kitty_hand(view, picked=press.picked)
            return kitty_hand(view, marks=self._marks(answer))
        if answer is None:
            return table(view, ANSWER)
        if view.play:
            return table(view, marks=self._marks(answer))
        calls = record(view.auction.after(answer), view.seat, marked=[len(view.auction.calls)])
        return felt(
            state_bar(view), calls, fan(arranged(view.hand, None), spare_row=True), crowded=True
        )

    def _marks(self, answer: str) -> dict[Card, str]:
        """The learner's cards if they were good; otherwise the better ones beside them."""
        advice, option = self.judged(answer)
        chosen = read_hand(answer)
        if option.verdict in graded.GOOD_ENOUGH:
            return dict.fromkeys(chosen, "good")
        better = advice[0].plan or read_hand(advice[0].move)
        return dict.fromkeys(chosen, "bad") | dict.fromkeys(better, "good")

    def controls(self, answer: str | None, press: Press) -> h.Node:
        if self.view.phase is Phase.NAMING and answer is None:
            return buttons(map(name_label, self.view.legal_moves()), ANSWER)
        earlier = self._earlier_books()
        return (
            more(f"The {GAMES[self.game].trick}s so far", [aside(line) for line in earlier])
            if earlier
            else None
        )

    def _earlier_books(self) -> list[str]:
        tricks = self.view.play.finished if self.view.play else ()
        return [f"{trick.label}. {trick.winner.label} won." for trick in tricks]

    def buttons(self) -> h.Node:
        if isinstance(self.view, whist.View) and self.view.phase is Phase.BURYING:
            return bury_button(self.view, ANSWER)
        return None

    def read(self, press: Press) -> str:
        if isinstance(self.view, whist.View) and self.view.phase is Phase.BURYING:
            return str(Hand.in_pack_order(map(Card, kitty_moves(self.view, press))))
        names = {name_label(move): move for move in self.view.legal_moves()}
        return self.view.check(names.get(press.value, press.value))

    def mark(self, answer: str) -> Mark:
        advice, option = self.judged(answer)
        best, right, reason = advice[0], option.verdict in graded.GOOD_ENOUGH, option.reason
        if graded.find(advice, answer) is None:
            if right and (dear := self._worth_keeping(read_hand(answer).without(option.plan))):
                why = f"Those are good suits to bury from, but the {dear.label} was worth keeping."
                better = f"Better: {option.label}. {reason}"
                return Mark(False, why, title=TITLES[Verdict.DOUBTFUL], more=better, credit=0.5)
            reason = f"The nearest bury that the coach tried is: {option.label}. {reason}"
        better = ""
        if right and option.cost:
            better = f"The coach's own choice: {best.label}."
        elif not right and f"{best.label} is better" not in reason:
            unsaid = [part for part in re.split(r"(?<=\.) ", best.reason) if part not in reason]
            named = [] if best.reason.startswith(best.label) else [f"{best.label}."]
            better = " ".join(["Better:", *named, *unsaid])
        # A wrong call at Bridge misleads partner, however near it was.
        credit = 1.0 if right else graded.credit(option) * bool(advice.deals)
        title = (TITLES if advice.deals else CALL_TITLES)[option.verdict]
        return Mark(right, reason, title=title, more=better, credit=credit)

    def _worth_keeping(self, buried: Hand) -> Card | None:
        """A top card thrown where a spot card would have done."""
        ranking = self.view.ranking
        assert ranking
        return next((c for c in buried if ranking.strength(c) >= graded.TOP_CARD), None)

    def working(self, answer: str) -> h.Node:
        advice, option = self.judged(answer)
        exact = graded.find(advice, answer)
        ceiling = not exact and aside(f"Your own bury is worth at most {worth(option.value)}.")
        return [options(advice, exact), ceiling]

    def given(self) -> str:
        view = self.view
        lines = [f"Auction: {view.auction}"] if view.auction.calls else []
        lines += [played_under(view.ranking, self.game)] if view.ranking else []
        lines += [trick.label for trick in view.play.tricks] if view.play else []
        return "\n".join([*lines, f"You: {view.hand.label}"])
