"""A question of judgement, marked by the coach: a bid, a trump, a bury or a card."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, cast

import htpy as h

from oversix.engine import coach
from oversix.engine.agreements import Part
from oversix.engine.cards import Card
from oversix.engine.coach import Advice, Option, Verdict, tips
from oversix.engine.coach.comparison import tenths
from oversix.engine.errors import BadInput
from oversix.engine.games import Deal, View, game_of
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.words import NUMBER_WORDS, counted, listed
from oversix.exercises.questions import graded
from oversix.exercises.questions.question import ANSWER, Mark, Question, kind_named
from oversix.exercises.questions.tricks import played_under
from oversix.widgets.advice import options
from oversix.widgets.controls import aside, felt, more, note
from oversix.widgets.felt.bidding import call_label, record
from oversix.widgets.felt.seat_view import target
from oversix.widgets.felt.table import bidding_hand, state_bar, table
from oversix.widgets.panel import Press

PROMPTS = {
    Phase.AUCTION: "What is your call?",
    Phase.NAMING: "What do you name?",
    Phase.BURYING: "Which {} do you bury?",
    Phase.PLAY: "Which card do you play?",
}
TITLES = {
    Verdict.BEST: "The best choice",
    Verdict.FINE: "A fine choice",
    Verdict.CLOSE_CALL: "A close call, and a fair choice",
    Verdict.DOUBTFUL: "There was better",
    Verdict.MISTAKE: "That one costs",
}


def _kind(game: str) -> type["Decide"]:
    return cast(type[Decide], kind_named(f"{game}.Decide"))


def decide(deal: Deal, advice: Advice | None = None) -> "Decide":
    """The `Decide` of the deal's own game."""
    return _kind(deal.game)(deal, advice=advice)


def skill_of(view: View) -> str:
    return _kind(view.game).skill_at(view)


def goal_of(view: View) -> str:
    """What the seat's side is playing for; nothing until there is a contract."""
    if not (goal := target(view)):
        return ""
    verb = "Make" if goal.ours else f"{_kind(view.game).defeat} their"
    needed = counted(goal.needed, game_of(view).trick)
    return f"{verb} {goal.contract}: your side needs {needed}."


class Decide(Question):
    """A call or a card. A game that has other decisions adds them."""

    about = tuple(Part)
    is_judgement, marked_by = True, "coach"
    defeat: ClassVar[str]  # what defenders do to a contract

    def __init__(
        self,
        deal: Deal,
        prompt: str = "",
        *,
        hint: str | bool = False,
        advice: Advice | dict[str, Any] | None = None,
    ) -> None:
        if deal.actor is None:
            raise BadInput("That deal is over, so there is nothing to decide.")
        self.deal, self.rules = deal, deal.rules
        self.view = view = deal.view(deal.actor)
        self.system = getattr(view, "system", None)
        if view.auction.over:
            self.about = tuple(part for part in Part if part is not Part.BIDDING)
        self.idea = tips.idea(view)
        super().__init__(prompt or PROMPTS[view.phase].format(NUMBER_WORDS[len(view.kitty)]), hint)
        ahead = advice or graded.for_lessons(graded.position_text(view))
        self._ahead = graded.from_data(ahead, view) if isinstance(ahead, dict) else ahead
        self._live: dict[str, Advice] = {}
        self._coachless = False

    def do_without_coach(self, others: list[dict[str, Any]]) -> None:
        """Mark from the advice given and these `others`, each shown only to whoever chooses it."""
        assert self._ahead
        self._coachless = True
        for option in graded.from_data({"deals": 0, "options": others}, self.view):
            self._live[option.move] = replace(self._ahead, options=(*self._ahead, option))

    @staticmethod
    @abstractmethod
    def skill_at(view: Any) -> str: ...

    @property
    def skill(self) -> str:
        return self.skill_at(self.view)

    @property
    def task(self) -> str:
        return f"{goal_of(self.view)} {self.prompt}" if self.view.play else self.prompt

    def _valued(self, answer: str) -> tuple[Advice, Option] | None:
        """The advice that settles this answer, and the option that stands for it."""
        for advice in filter(None, (self._live.get(answer), self._ahead)):
            if option := self.standing_for(advice, answer):
                return advice, option
        return None

    def standing_for(self, advice: Advice, answer: str) -> Option | None:
        return graded.find(advice, answer)

    def by_rule(self) -> bool:
        """Whether the coach marks by a system, and simulates only what that leaves open."""
        return False

    def needs_simulation(self, answer: str) -> bool:
        return True

    def takes_time(self, answer: str) -> bool:
        return self._valued(answer) is None and self.needs_simulation(answer)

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

    def answer_of(self, option: Option) -> str:
        return option.move

    def solution(self) -> str:
        return self.answer_of(self.advice()[0])

    def also_right(self) -> list[str]:
        good = (option for option in self.advice()[1:] if option.verdict in graded.GOOD_ENOUGH)
        return list(map(self.answer_of, good))

    def words(self, answer: str) -> str:
        if self.view.phase is Phase.AUCTION:
            return call_label(self.view.auction, answer)
        return read_hand(answer).label or "None"

    def on_table(self, act: str | None = None, marks: dict[Card, str] | None = None) -> h.Node:
        return table(self.view, act, marks=marks)

    def still(self) -> h.Node:
        return self.on_table()

    def scene(self, answer: str | None, press: Press) -> h.Node:
        view = self.view
        if answer is None:
            return self.on_table(ANSWER)
        if view.play:
            return self.on_table(marks=self._marks(answer))
        calls = record(view.auction.after(answer), view.seat, marked=[len(view.auction.calls)])
        return felt(state_bar(view), calls, bidding_hand(view), crowded=True)

    def _marks(self, answer: str) -> dict[Card, str]:
        """The learner's cards if they were good; otherwise the better ones beside them."""
        advice, option = self.judged(answer)
        chosen = read_hand(answer)
        if option.verdict in graded.GOOD_ENOUGH:
            return dict.fromkeys(chosen, "good")
        better = advice[0].plan or read_hand(advice[0].move)
        marks = dict.fromkeys(better, "missed" if len(chosen) > 1 else "good")
        return marks | {card: "good" if card in marks else "bad" for card in chosen}

    def controls(self, answer: str | None, press: Press) -> h.Node:
        tricks = self.view.play.finished if self.view.play else ()
        earlier = [aside(f"{trick.label}. {trick.winner.label} won.") for trick in tricks]
        return more(f"The {self.game.trick}s so far", earlier) if earlier else None

    def read(self, press: Press) -> str:
        return self.view.check(press.value)

    def mark(self, answer: str) -> Mark:
        return self.coachs_mark(answer)

    def coachs_mark(self, answer: str) -> Mark:
        """The same as `mark`, unless somebody else's answer comes first."""
        return self._mark(*self.judged(answer))

    def _mark(self, advice: Advice, option: Option) -> Mark:
        best, right, reason = advice[0], option.verdict in graded.GOOD_ENOUGH, option.reason
        better = ""
        if right and option.cost:
            better = f"The coach's own choice: {best.label}."
        elif not right and option.costs:  # the reason for a call has compared the two already
            better = f"Better: {best.label}."
        elif not right and f"{best.label} is better" not in reason:
            unsaid = [part for part in re.split(r"(?<=\.) ", best.reason) if part not in reason]
            named = [] if best.reason.startswith(best.label) else [f"{best.label}."]
            better = " ".join(["Better:", *named, *unsaid])
        credit = 1.0 if right else graded.credit(option)
        briefly = "" if right else f"Better: {best.label}."
        title = TITLES[option.verdict]
        return Mark(right, reason, title=title, more=better, credit=credit, better=briefly)

    def working(self, answer: str) -> h.Node:
        advice, option = self.judged(answer)
        exact = graded.find(advice, answer)
        least = f"Your own bury loses at least {tenths(option.cost)}."
        ceiling = aside(least) if option.cost and not exact else None
        above = self._mark(advice, option).more
        told = [each for each in advice if each is exact or each.reason in above]
        return [options(advice, exact, told=told), ceiling]

    def given(self) -> str:
        view = self.view
        lines = [f"Auction: {view.auction}"] if view.auction.calls else []
        lines += [played_under(view.ranking, self.game)] if view.ranking else []
        lines += [trick.label for trick in view.play.tricks] if view.play else []
        return "\n".join([*lines, f"You: {view.hand.label}"])


class Decided(Question):
    """A `Decide` whose right answers are its author's. The coach is never asked."""

    about = tuple(Part)

    def __init__(
        self,
        deal: Deal,
        prompt: str = "",
        *,
        right: Sequence[str],
        why: str = "",
        hint: str | bool = False,
    ) -> None:
        self._asked = asked = decide(deal)
        self.rules, self.system, self.about = asked.rules, asked.system, asked.about
        self._why = why  # and no hint of the coach's, which might point at another answer
        self._right = [str(asked.read_text(a)) for a in ([right] if type(right) is str else right)]
        if not self._right:
            raise BadInput("Give at least one right answer.")
        super().__init__(prompt or asked.prompt, hint)

    @property
    def skill(self) -> str:
        return self._asked.skill

    def still(self) -> h.Node:
        return self._asked.still()

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return self._asked.scene(None, press) if answer is None else self.still()

    def controls(self, answer: str | None, press: Press) -> h.Node:
        if answer is None:
            return self._asked.controls(None, press)
        return h.p[f"You chose {self.words(answer)}."]

    def buttons(self, verb: str = "Check") -> h.Node:
        return self._asked.buttons()

    def read(self, press: Press) -> str:
        return self._asked.read(press)

    def words(self, answer: str) -> str:
        return self._asked.words(answer)

    @property
    def right_answer(self) -> str:
        return listed(map(self.words, self._right), "or")

    def mark(self, answer: str) -> Mark:
        return Mark(answer in self._right, f"Your teacher's answer: {self.right_answer}.")

    def commentary(self) -> h.Node:
        return note(self._why, title="From your teacher", kind="teacher") if self._why else None

    def solution(self) -> str:
        return self._right[0]

    def also_right(self) -> list[str]:
        return self._right[1:]

    def given(self) -> str:
        return self._asked.given()

    def printed(self) -> h.Node:
        return self._asked.printed()
