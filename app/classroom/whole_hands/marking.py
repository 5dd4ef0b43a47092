"""The coach goes over a finished hand, judging each decision on what the pupil could see."""

from collections.abc import Iterator

from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.app.classroom.whole_hands.report import Report, Slip
from oversix.engine.coach import Verdict
from oversix.engine.games import Deal, game_of
from oversix.engine.position import Phase
from oversix.engine.whist.bids import PASS
from oversix.engine.words import counted
from oversix.exercises.playing.choices import choices
from oversix.exercises.questions import graded
from oversix.exercises.questions.decision import decide

EFFORT = 1.0
STAGES = {Phase.AUCTION: "The bidding", Phase.NAMING: "Naming", Phase.BURYING: "The bury"}


def _decisions(question: WholeHand, ended: Deal) -> Iterator[tuple[Deal, str]]:
    deal = question.start
    while not deal.over:
        size = len(deal.kitty) if deal.phase is Phase.BURYING else 1
        turn = ended.moves[len(deal.moves) :][:size]
        if deal.actor is question.seat_in(deal):
            yield from choices(deal, turn)
        deal = deal.after(turn)


def _when(deal: Deal) -> str:
    if deal.play:
        return f"{game_of(deal).trick.title()} {len(deal.play.finished) + 1}"
    return STAGES[deal.phase]


def result_of(ended: Deal) -> str:
    if not (goal := ended.goal):
        return "Passed out"
    taken = counted(ended.taken(goal.by.side), game_of(ended).trick)
    return f"{ended.declared} by {goal.by.label}, {taken}"


def finished(question: WholeHand, ended: Deal) -> Report:
    """All that is known at once. It is saved like this, so that no wait can lose the hand."""
    score, side = ended.score(), question.seat.side
    moves = " ".join(ended.moves[len(question.start.moves) :])
    return Report(result_of(ended), score.points(side) - score.points(side.other), to_mark=moves)


def review(question: WholeHand, played: Report) -> Report:
    """Slow. A choice that could not have gone wrong earns nothing, and luck costs nothing."""
    ended = question.start.after(played.to_mark.split())
    earned: list[float] = []
    slips: list[Slip] = []
    for before, answer in _decisions(question, ended):
        if question.is_taught((*before.moves, answer)):
            earned.append(1.0)
            continue
        calling = before.phase is Phase.AUCTION
        view = before.view(question.seat_in(before))
        asked = decide(before, advice=graded.grade(view, EFFORT) if before.play else None)
        (advice, option), mark = asked.judged(answer), asked.mark(answer)
        if mark.right:
            mattered = answer != PASS if calling else any(o.verdict.is_poor for o in advice)
            earned += [1.0] if mattered else []
        elif not (calling and slips):  # one poor call can force the next
            earned.append(mark.earns(hinted=False))
            why, costly = f"{mark.reason} {mark.more}".strip(), option.verdict is Verdict.MISTAKE
            slips.append(Slip(_when(before), asked.words(answer), asked.right_answer, why, costly))
    credit = round(sum(earned) / len(earned), 2) if earned else 1.0
    return Report(played.result, played.points, len(earned), credit, tuple(slips))
