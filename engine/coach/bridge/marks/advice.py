"""Advice on a call. Deals are simulated only where judgement decides."""

from collections.abc import Iterable

from oversix.engine.bridge.calls import PASS, call_label
from oversix.engine.bridge.system import SAYC
from oversix.engine.bridge.view import View
from oversix.engine.coach import jobs
from oversix.engine.coach.advice import Advice, Option
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.call_maxims import taught
from oversix.engine.coach.bridge.marks.judge import Ground, Judge, Standing
from oversix.engine.coach.bridge.marks.outcomes import Trial
from oversix.engine.coach.bridge.marks.reasons import Reasons
from oversix.engine.coach.bridge.rules import is_bid
from oversix.engine.coach.comparison import Verdict

TEMPTING = 3  # wrong calls shown unasked, besides a pass
DEALS = 40
# By the points that a call is out: the score a deal that it may lose and still be fine.
ALLOWED = (30, 30, 15, 0)
UNSURE = 60  # the same for a call within a point, when so few deals may have been unkind to it
DEAR = 100  # a call that surely loses more than this a deal is a mistake
# What a call costs, on the scale that gives part credit. Each point out adds a twentieth.
COSTS = {Verdict.BEST: 0.0, Verdict.FINE: 0.1, Verdict.DOUBTFUL: 0.4, Verdict.MISTAKE: 1.1}
SOUND = (Ground.SYSTEM, Ground.CHOICE, Ground.STYLE)
BY_THE_LESSONS = "the lessons' simpler rule makes this call"
VERDICTS = {
    Ground.SYSTEM: Verdict.BEST,
    Ground.CHOICE: Verdict.FINE,
    Ground.STYLE: Verdict.FINE,
    Ground.CONVENTION: Verdict.DOUBTFUL,
    Ground.NEAR: Verdict.DOUBTFUL,
    Ground.FAR: Verdict.MISTAKE,
}


def advise(view: View, also: Iterable[str] = (), seed: int = 1, effort: float = 1.0) -> Advice:
    """With `also`, a matter of judgement is tried only if it is among those calls."""
    judge, asked = Judge(view.auction, bidder.valued(view)), list(map(view.auction.check, also))
    best, reasons = judge.best.call, Reasons(judge)
    calls = map(
        view.auction.check, (best, *judge.sound, *reasons.tempting[:TEMPTING], PASS, *asked)
    )
    standings = {call: _standing(view, judge, call) for call in calls}
    close = [call for call, each in standings.items() if each.ground is Ground.JUDGEMENT]
    tried = [call for call in close if call in asked or not asked]
    deals, trials = max(2, round(DEALS * effort)) if tried else 0, {}
    if tried:
        outcomes = jobs.run("try_bridge_calls", view, (best, *tried), deals, seed)
        trials = {call: Trial(outcomes[call], outcomes[best]) for call in tried}
    options = [
        _option(call, standing, trials.get(call), reasons)
        for call, standing in standings.items()
        if call in tried or call not in close
    ]
    return Advice(tuple(sorted(options, key=lambda option: option.cost)), view, deals)


def matters_of_judgement(view: View, among: Iterable[str] = ()) -> list[str]:
    """Those of the calls, or of all legal ones, that cannot be marked without the solver."""
    judge = Judge(view.auction, bidder.valued(view))
    calls = among or view.legal_moves()
    return [call for call in calls if _standing(view, judge, call).ground is Ground.JUDGEMENT]


def _standing(view: View, judge: Judge, call: str) -> Standing:
    """Whoever does what a lesson says is right, unless the system or the score is not its own."""
    standing = judge.standing(call)
    if standing.ground in SOUND or view.system != SAYC or judge.at.carried:
        return standing
    if not any(call in calls for calls in taught(view).values()):
        return standing
    return Standing(Ground.CHOICE, standing.rule, standing.gap, BY_THE_LESSONS)


def _on_trial(standing: Standing, trial: Trial) -> Verdict:
    """The solver can speak for a call. It never overrules the system's own."""
    loss = trial.loss
    if loss.mean <= ALLOWED[standing.gap]:
        return Verdict.FINE
    if standing.gap <= 1 and loss.mean <= UNSURE and not loss.is_clear:
        return Verdict.FINE
    # The nearer a call is to its promise, the more it takes to call it a mistake.
    dear = loss.mean - (2 * loss.error if standing.gap <= 1 else 0) > DEAR
    return Verdict.MISTAKE if dear and loss.is_clear else Verdict.DOUBTFUL


def _option(call: str, standing: Standing, trial: Trial | None, reasons: Reasons) -> Option:
    verdict = _on_trial(standing, trial) if trial else VERDICTS[standing.ground]
    cost = COSTS[verdict]
    if verdict is Verdict.MISTAKE:
        cost += standing.gap / 20 + (int(call[0]) if is_bid(call) else 2) / 40
    elif verdict is Verdict.DOUBTFUL and standing.ground is not Ground.CONVENTION:
        cost += standing.gap / 20
    return Option(
        move=call,
        label=call_label(call),
        value=0.0 - round(cost, 2),
        error=0.0,
        cost=round(cost, 2),
        cost_error=0.0,
        verdict=verdict,
        reason=reasons.reason(call, standing, verdict, trial),
        points=0.0,
        win_chance=0.0,
    )
