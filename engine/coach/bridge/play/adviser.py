"""Advice on a card: every legal one valued on the same layouts, each with its reason."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from oversix.engine.bridge.scoring import score
from oversix.engine.bridge.view import HAND_SIZE, View
from oversix.engine.cards import Card
from oversix.engine.coach.advice import Advice, Option
from oversix.engine.coach.bridge.play.expert import CONTRACT, Trial
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.notes import the
from oversix.engine.coach.comparison import PLACES, Estimate, Margins, Verdict, verdict
from oversix.engine.coach.odds import odds
from oversix.engine.words import sentence

EFFORT = 3  # times the expert's samples
UNUSUAL = 20  # card sense likes a card less than this only when it goes against the book
MARGINS = Margins(fine=0.25, mistake=0.75)


def advise(view: View, seed: int, *, effort: float) -> Advice:
    trial = Trial(Facts(view), seed, EFFORT * effort)
    ranked = trial.ranked()
    options = [_option(trial, card, ranked[0]) for card in ranked]
    explained = (replace(each, reason=_reason(trial, each, options[0])) for each in options)
    return Advice(tuple(explained), view, trial.count)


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


def _reason(trial: Trial, option: Option, best: Option) -> str:
    card, top = Card(option.move), Card(best.move)
    name, note = sentence(the(card)), trial.notes[card]
    facts, better = trial.facts, trial.notes[top].does
    if len(trial.notes) == 1:
        return f"{name} is the only card that can be played."
    if option.verdict in (Verdict.BEST, Verdict.FINE):
        signals = not facts.declaring and not facts.trick.cards
        if card != top and top in facts.run(card) and not signals:
            return f"{name} is as good as {the(top)}: no card between them is still out."
        if note.liking < min(UNUSUAL, trial.notes[top].liking - 10):
            harm = "no harm" if option.verdict is Verdict.BEST else "little harm"
            return f"{name} should do {harm} here. The natural card is {the(top)}, which {better}."
        return f"{name} {note.does}."
    if option.verdict is Verdict.CLOSE_CALL:
        return f"{name} {note.does}. It is a close call, with {the(top)} a little ahead."
    loss = _loss(facts, option, best)
    if note.risk == trial.notes[top].risk:
        note = replace(note, risk="")  # it is as true of the better card, so it is not the reason
    if f"{the(top)} " in f"{note.risk} ".replace(",", " "):
        return f"{name} {note.risk}; {loss}."
    if not note.risk and note.does == better:
        return f"{name} {note.does}, but {loss}."
    why = f"{note.risk};" if note.risk else f"{note.does}, but"
    return f"{name} {why} {loss}. Better is {the(top)}, which {better}."


def _loss(facts: Facts, option: Option, best: Option) -> str:
    chances = [abs((not facts.declaring) - (each.make_chance or 0)) for each in (option, best)]
    ours, top = map(odds, chances)
    lost, risked = (best.books or 0) - (option.books or 0), chances[1] - chances[0]
    if ours != top and risked > 0 and CONTRACT * risked >= lost:
        aim = "make" if facts.declaring else "beat"
        return f"you then {aim} the contract {ours} instead of {top}"
    if lost > 1.5:
        return f"it costs about {round(lost)} tricks"
    if lost > 0.95:
        return "it costs about a trick"
    if lost > 0.05:
        return f"it costs a trick {odds(lost)}"
    return f"the contract is a little {'less' if facts.declaring else 'more'} likely to make"
