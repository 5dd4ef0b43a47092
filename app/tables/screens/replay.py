"""Going over a finished hand: the decisions that mattered, all cards up, and a second go."""

import htpy as h

from oversix.app.tables.game.review import Decision, Review
from oversix.engine.coach.advice import USUAL_TABLE
from oversix.engine.games import game_of
from oversix.engine.position import Phase
from oversix.engine.words import counted
from oversix.exercises.playing.hand_in_play import HandInPlay
from oversix.exercises.questions.decision import goal_of
from oversix.exercises.questions.feedback import feedback
from oversix.widgets.controls import aside, button, heading, more, note, pad, row, section
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.replay import replay, spoken, tricks_in
from oversix.widgets.panel import Panel, Press
from oversix.widgets.stepper import Stepper

_WHEN = {Phase.AUCTION: "Your call", Phase.NAMING: "What you named", Phase.BURYING: "Your bury"}


def _when(decision: Decision) -> str:
    deal = decision.before
    if deal.play is None:
        return _WHEN[deal.phase]
    return f"{game_of(deal).trick.title()} {len(deal.play.finished) + 1}"


def _title(decision: Decision) -> str:
    chosen = "" if decision.before.phase is Phase.BURYING else f": {decision.option.label}"
    return _when(decision) + chosen


def _better(decision: Decision) -> str:
    best = decision.advice[0].label
    return "" if decision.mark.right or best in decision.mark.reason else f"Better: {best}."


def think_again(decision: Decision) -> h.Node:
    """The review of a move that has not yet counted."""
    label = decision.option.label
    special = {Phase.BURYING: "That bury", Phase.NAMING: f"Naming {label.lower()}"}
    doubt = f"{special.get(decision.before.phase, label)} looks costly."
    return [
        note(doubt, decision.question.idea, title="Think again?", kind="tip", news=decision.answer),
        row(button("Let me think", "rethink", main=True), button("I mean it", "insist")),
        more("Tell me why", h.p[decision.mark.reason]),
    ]


class ReviewScreen:
    def __init__(self, panel: Panel, review: Review, level: str) -> None:
        self._panel, self.review, self._level = panel, review, level
        # The cards as they were dealt, then before the lead, then each trick.
        self._steps = Stepper(tricks_in(review.deal) + 1 if review.deal.play else 0)
        self._open: Decision | None = None
        self.again: HandInPlay | None = None

    def act_review_step(self, press: Press) -> None:
        self._steps = self._steps.go(press.value)
        self._panel.say = spoken(self.review.deal, self._steps.at - 1)

    def act_review_open(self, press: Press) -> None:
        self._panel.drop_work()
        shown = self.review.that_mattered() if self.review.ready else []
        self._open = {str(n): each for n, each in enumerate(shown)}.get(press.value)
        self.again = None

    def act_review_again(self, press: Press) -> None:
        if self._open:
            start, seat = self._open.before, self._open.question.view.seat
            goal = goal_of(start.view(seat)) or "Try another way, and see how it turns out."
            self.again = HandInPlay(self._panel, start, goal, you=seat, level=self._level)
            self.again.resume()

    def draw(self, leave: h.Node) -> h.Node:
        back = button("Back to the review", "review_open")
        if self.again:
            then = f"At the table: {self.review.deal.score().summary}"
            return [self.again.draw(then), h.div(".o6-foot")[back]]
        if self._open:
            return self._decision(self._open, back)
        played = self.review.played
        top = heading("Review" if played else "", self.review.deal.score().summary, news=True)
        return [pad(top, self._findings() if played else None, row(leave)), self._cards_up()]

    def _findings(self) -> h.Node:
        review = self.review
        if not review.ready:
            done, every = review.progress
            return h.label(".o6-field")[
                h.span[f"The coach is going over your {counted(every, 'decision')}…"],
                h.progress(value=done, max=every),
            ]
        if review.failed:
            return note("The coach stepped away. Open the review again.", kind="problem")
        tiles = [
            h.button(
                class_=["o6-tile", "o6-good" if each.mark.right else "o6-bad"],
                type="button",
                data_act="review_open",
                value=number,
            )[
                h.b[f"{_title(each)}. {each.mark.heading}"],
                h.span[each.mark.reason],
                h.span[_better(each)],
            ]
            for number, each in enumerate(review.that_mattered())
        ]
        slipped = any(not each.mark.right for each in review.to_keep())
        unusual = review.bidding != USUAL_TABLE
        judged = aside(
            "Each is judged on what you could see then. Tap one to see it, or replay it.",
            f" Calls are ranked for a {review.bidding} table like yours." if unusual else None,
            " Your slips will come back in Practice." if slipped else None,
        )
        return [
            h.p[h.b["Skill. "], review.skill()],
            h.p[h.b["Luck. "], review.luck()],
            [h.div(".o6-moments")[tiles], judged] if tiles else None,
        ]

    def _decision(self, decision: Decision, back: h.Node) -> h.Node:
        mark, question = decision.mark, decision.question
        return [
            pad(heading("What you could see", _title(decision), news=True)),
            question.scene(decision.answer, Press()),
            pad(
                feedback(mark, question.working(decision.answer), news=""),
                row(button("Replay from here", "review_again", main=True), back),
                question.controls(decision.answer, Press()),
            ),
        ]

    def _cards_up(self) -> h.Node:
        deal, seat, number = self.review.deal, self.review.seat, self._steps.at - 1
        kitty = {-1: f"Kitty: {deal.kitty.label}", 0: f"Buried: {deal.buried.label}"}.get(number)
        onward = "To the play" if number < 0 else f"Next {game_of(deal).trick}"
        steps = row(self._steps.buttons("review_step", onward)) if deal.play else None
        # The buttons come first, so that they stay under the thumb as the hands shrink.
        return [
            section("All cards up", steps),
            replay(deal, number, seat),
            pad(
                h.p[kitty] if deal.kitty and kitty else None,
                more("The auction", record(deal.auction, seat if self.review.played else None)),
            ),
        ]
