"""Advice on a card: every legal one valued on the same layouts, each with its reason."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from oversix.engine.bridge.scoring import score
from oversix.engine.bridge.view import HAND_SIZE, View
from oversix.engine.cards import Card
from oversix.engine.coach.advice import Advice, Option
from oversix.engine.coach.bridge.play.expert import Trial
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.maxims import taught
from oversix.engine.coach.bridge.play.reasons import Reasons
from oversix.engine.coach.comparison import PLACES, Estimate, Margins, Verdict, verdict

EFFORT = 3  # times the expert's samples
MARGINS = Margins(fine=0.25, mistake=0.75)
# The solver sees every hand after this card, so it finds gains that no player could. Up to this
# much, they do not count against a card that a lesson teaches, or any that does as well.
BENEFIT_OF_DOUBT = 0.75


def advise(view: View, seed: int, *, effort: float) -> Advice:
    trial = Trial(Facts(view), seed, EFFORT * effort)
    ranked = _ranked(trial)
    options = _forgiven(view, [_option(trial, card, ranked[0]) for card in ranked])
    reasons = Reasons(trial, options)
    explained = (replace(each, reason=reasons.of(Card(each.move))) for each in options)
    return Advice(tuple(explained), view, trial.count)


def _ranked(trial: Trial) -> list[Card]:
    """The usual card stays first against a small gain that may be the luck of the sample."""
    ranked, usual = trial.ranked(), next(iter(trial.notes))
    gap = Estimate.of_gap(trial.worth[ranked[0]], trial.worth[usual])
    if gap.mean > MARGINS.fine or gap.is_clear:
        return ranked
    return sorted(ranked, key=lambda card: card != usual)


def _forgiven(view: View, options: list[Option]) -> list[Option]:
    followed = {card for cards in taught(view).values() for card in cards}
    costs = [each.cost for each in options if each.move in followed]
    most = max((cost for cost in costs if cost <= BENEFIT_OF_DOUBT), default=0)
    spared = [each for each in options if each.verdict.is_poor and each.cost <= most]
    return [replace(o, verdict=Verdict.CLOSE_CALL) if o in spared else o for o in options]


def _option(trial: Trial, card: Card, best: Card) -> Option:
    facts, view = trial.facts, trial.facts.view
    assert view.contract
    won = view.tricks(facts.seat.side)
    totals = [won + tricks for tricks in trial.tricks[card]]
    declarers = totals if facts.declaring else [HAND_SIZE - total for total in totals]
    side = facts.declarer.side
    vulnerable, carried = view.vulnerable.includes(side), view.part_scores[side.place]
    scored = partial(score, vulnerable=vulnerable, part_score=carried, scoring=view.scoring)
    scores = {tricks: scored(view.contract, tricks).total for tricks in set(declarers)}
    top, gap = Estimate.of(trial.worth[best]), Estimate.of_gap(trial.worth[best], trial.worth[card])
    # A gain too slight to overrule card sense counts as none.
    cost = Estimate(max(0.0, gap.mean), gap.error)
    return Option(
        move=card,
        label=card.label,
        value=round(won + top.mean - cost.mean, PLACES),
        error=Estimate.of(trial.worth[card]).error,
        cost=cost.mean,
        cost_error=cost.error,
        verdict=verdict(cost, MARGINS),
        reason="",
        points=fmean(scores[tricks] for tricks in declarers) * (1 if facts.declaring else -1),
        win_chance=0.0,
        make_chance=fmean(tricks >= view.contract.tricks_needed for tricks in declarers),
        books=fmean(totals),
        books_chart=tuple(totals.count(tricks) / trial.count for tricks in range(HAND_SIZE + 1)),
    )
