"""Judging the decisions of a hand, each on what the player could see at the time."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache, partial
from threading import Lock

from oversix.app.tables.game.state import PlayedHand
from oversix.engine import coach
from oversix.engine.coach import Advice, Option, Verdict
from oversix.engine.coach.advice import USUAL_TABLE
from oversix.engine.coach.odds import odds
from oversix.engine.errors import BadInput
from oversix.engine.games import Deal, View, game_of
from oversix.engine.position import Phase
from oversix.engine.seats import Seat
from oversix.engine.whist.bids import PASS
from oversix.engine.words import counted, listed
from oversix.exercises.playing.choices import choices
from oversix.exercises.playing.luck import bad_lie
from oversix.exercises.questions import graded
from oversix.exercises.questions.asking import Attempt
from oversix.exercises.questions.decision import Decide, decide
from oversix.exercises.questions.question import Mark
from oversix.exercises.records import Answer
from oversix.widgets.background import background
from oversix.widgets.felt.seat_view import target
from oversix.widgets.panel import log

MOST_SLIPS, MOST_SHOWN = 3, 4
NOISE = 0.2  # tricks: two equal cards can differ by nearly this on a sample of deals
_THINKING = Lock()  # so that a press waits for the thinking ahead, and does not repeat it


@dataclass(frozen=True)
class Decision:
    before: Deal
    answer: str
    question: Decide
    mark: Mark
    advice: Advice
    option: Option

    @property
    def costly(self) -> bool:
        return self.option.verdict is Verdict.MISTAKE

    @property
    def tricks_lost(self) -> float:
        """On average. A card can lose one and still be fine, if nothing hangs on it."""
        lost = (self.advice[0].books or 0) - (self.option.books or 0)
        return lost if self.before.phase is not Phase.AUCTION and lost >= NOISE else 0.0

    @property
    def worth_a_thought(self) -> bool:
        return self.costly or (not self.mark.right and self.tricks_lost >= 1)

    @property
    def saved(self) -> float:
        """What a beginner's choice would have cost here: how much getting it right mattered."""
        usual = graded.find(self.advice, coach.player("beginner").choose(self.advice.view))
        return usual.cost if usual and usual.verdict not in graded.GOOD_ENOUGH else 0.0

    def as_answer(self, page: str) -> Answer:
        attempt = Attempt(self.question, answer=self.answer, mark=self.mark)
        return attempt.record(source="table", page=page)


@lru_cache(64)
def _graded(view: View) -> Advice:
    return graded.grade(view, 1.0)


def _card_advice(view: View) -> Advice:
    with _THINKING:
        return _graded(view)


def think_ahead(view: View) -> None:
    """While the player thinks, so that the coach is ready when they have."""
    if view.play and len(view.legal_moves()) > 1:
        background().begin(partial(_card_advice, view))


def judge(before: Deal, answer: str, bidding: str) -> Decision:
    """Slow. `bidding` is how this person's own table bids, which picks the best Bid Whist call."""
    assert before.actor
    view = before.view(before.actor)
    ahead = _card_advice(view) if before.play else None
    if before.phase is Phase.AUCTION and bidding != USUAL_TABLE:
        ahead = coach.advise(view, also=[answer], table=bidding)
    question = decide(before, advice=ahead)
    return Decision(before, answer, question, question.mark(answer), *question.judged(answer))


def second_look(before: Deal, moves: tuple[str, ...], bidding: str) -> list[Decision]:
    """At a turn that has yet to count. A coach that has stepped away must not hold up the game."""
    try:
        return [judge(*each, bidding) for each in choices(before, moves)]
    except Exception as trouble:
        if not isinstance(trouble, BadInput):
            log.exception("The coach could not judge a move")
        return []


class Review:
    """One person's decisions in a finished hand. The coach works through them in the background."""

    def __init__(self, hand: PlayedHand, who: str, bidding: str) -> None:
        self.deal, self.bidding, self.played = hand.deal, bidding, who in hand.shown_to
        self.seat = hand.seat_played_by(hand.shown_to.get(who, Seat.SOUTH))
        self._work: list[Future[Decision]] = []
        for before, chooser in zip(hand.positions, hand.chosen_by, strict=False):
            if chooser == who:
                size = len(before.kitty) if before.phase is Phase.BURYING else 1
                turn = choices(before, self.deal.moves[len(before.moves) :][:size])
                self._work += [background().begin(partial(judge, *each, bidding)) for each in turn]

    @property
    def progress(self) -> tuple[int, int]:
        return sum(job.done() for job in self._work), len(self._work)

    @property
    def ready(self) -> bool:
        return all(job.done() for job in self._work)

    @property
    def failed(self) -> bool:
        return any(job.done() and job.exception() for job in self._work)

    @property
    def decisions(self) -> list[Decision]:
        return [job.result() for job in self._work]

    def that_mattered(self) -> list[Decision]:
        """The dearest slips, then the best of the rest, in the order they came."""
        every = self.decisions
        slips = [each for each in every if not each.mark.right]
        slips.sort(key=lambda each: (each.costly, each.option.cost), reverse=True)
        good = [each for each in every if each.mark.right and each.saved]
        good.sort(key=lambda each: each.saved, reverse=True)
        calls = [each for each in every if each.before.phase is Phase.AUCTION and each.mark.right]
        last = ([each for each in calls if each.answer != PASS] or calls)[-1:]
        picked = [*slips[:MOST_SLIPS], *good, *(each for each in last if each not in good)]
        return [each for each in every if each in picked[:MOST_SHOWN]]

    def to_keep(self) -> list[Decision]:
        shown = self.that_mattered()
        return [each for each in self.decisions if each.costly or each in shown]

    def skill(self) -> str:
        every = self.decisions
        if not every:
            return "You had no choices to make in this hand."
        sound, costly = sum(d.mark.right for d in every), sum(d.costly for d in every)
        if sound == len(every):
            return f"You made {counted(sound, 'decision')}, and none was a mistake."
        kinds = {
            "held up": sound,
            "could have been better": len(every) - sound - costly,
            "cost you": costly,
        }
        if len(every) == 1:
            return f"Your one decision {max(kinds, key=kinds.__getitem__)}."
        told = listed(f"{count} {words}" for words, count in kinds.items() if count)
        return f"Of your {counted(len(every), 'decision')}, {told}."

    def luck(self) -> str:
        """What the hand promised once the contract was settled, against what it gave."""
        play = [d for d in self.decisions if d.before.phase in (Phase.BURYING, Phase.PLAY)]
        goal, word = target(self.deal.view(self.seat)), game_of(self.deal).trick
        if not (play and goal and self.deal.play):
            return "You chose no cards, so the result is no mark on your play."
        outset = play[0].advice[0]
        assert outset.books is not None
        assert outset.make_chance is not None
        expected, given_up = round(outset.books), round(sum(each.tricks_lost for each in play))
        took = self.deal.taken(self.seat.side)
        chance = odds(outset.make_chance if goal.ours else 1 - outset.make_chance)
        promise = (
            f"On what you could first see, good play {'makes' if goal.ours else 'beats'} "
            f"{goal.contract} {chance}, taking about {counted(expected, word)}. "
            f"Your side took {took}."
        )
        if given_up:
            promise += f" Your own choices gave up about {counted(given_up, word)}."
        swing = took - expected + given_up
        if swing == 0:
            return f"{promise} Luck had little to do with it."
        lost = swing < 0 and self.deal.winners is not self.seat.side
        why = bad_lie(self.deal, self.seat) if lost else ""
        return (
            f"{promise} The lie of the cards and the others' play "
            f"{'gave' if swing > 0 else 'cost'} you about {counted(abs(swing), word)}{why}."
        )
