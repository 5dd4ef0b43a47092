"""Advice once the auction is won: what to name, what to bury and which card to play."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from oversix.engine.cards import Hand
from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import Estimate, Margins
from oversix.engine.coach.whist.expert import HABIT, in_order_of_habit
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims import burying
from oversix.engine.coach.whist.options import BATCHES, explained, figures, ranked
from oversix.engine.coach.whist.reasons.buries import bury_reason
from oversix.engine.coach.whist.reasons.cards import CardReasons
from oversix.engine.coach.whist.reasons.names import naming_reason
from oversix.engine.coach.whist.simulation import search
from oversix.engine.coach.whist.simulation.lines import lines
from oversix.engine.coach.whist.simulation.search import Plan
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget, Trials
from oversix.engine.whist.counting import keeps_a_worse_card
from oversix.engine.words import sentence

PLAN_BUDGET = CARD_BUDGET = Budget(BATCHES, 150)
SCREENING_BUDGET = Budget(BATCHES, 25)
BURIES_SCREENED, BURIES_SHOWN, BURIES_FOR_EACH_NAME = 40, 10, 8
# By cards in hand: the deals solved in each batch, and what they weigh against the play-outs.
SOLVING = {12: (1, 0.15), 11: (1, 0.15), 10: (2, 0.25), 9: (4, 0.35), 8: (8, 0.5)}
SOLVING_AN_ENDING = (16, 0.5)
PLAN_MARGINS = Margins(fine=0.5, mistake=1.0)
CARD_MARGINS = Margins(fine=0.25, mistake=0.5)

Choice = TypeVar("Choice")


def _screened(at: Situation, groups: list[list[Plan]], keep: int, effort: float) -> list[Plan]:
    """The best few of each group. Fresh deals then value them, so that none keeps its luck."""
    plans = [plan for group in groups for plan in group]
    values = search.try_plans(at, plans, SCREENING_BUDGET.times(effort)).values
    worth = {plan: value.mean for plan, value in zip(plans, values, strict=True)}
    return [p for group in groups for p in sorted(group, key=lambda p: -worth[p])[:keep]]


def name_options(at: Situation, effort: float) -> list[Option]:
    groups = [search.plans(at, r, BURIES_FOR_EACH_NAME) for r in search.rankings(at)]
    plans = _screened(at, groups, 1, effort)
    trials = search.try_plans(at, plans, PLAN_BUDGET.times(effort))
    entries = []
    for row, plan in enumerate(plans):
        trump, direction = plan.ranking.trump, plan.ranking.direction
        label = sentence(trump.plural if trump else direction)
        fields: dict[str, Any] = {"move": trump or direction, "label": label, "plan": plan.bury}
        fields |= {"trump": trump, "direction": direction}
        entries.append((row, fields | figures(trials, row)))
    options = ranked(trials, entries, _margins(at, PLAN_MARGINS))
    return explained(options, lambda option, _: naming_reason(at.view, option, options))


def bury_options(at: Situation, also: Sequence[Hand], effort: float) -> list[Option]:
    hand, ranking = at.view.hand, at.view.ranking
    assert ranking
    tried = _screened(at, [search.plans(at, ranking, BURIES_SCREENED)], BURIES_SCREENED, effort)
    plans = tried[:BURIES_SHOWN]
    plans += [Plan(ranking, ranking.sort(bury)) for bury in burying.buries(hand, ranking)]
    for cards in also:  # a bury that is only begun is finished in the best way known
        finished = (plan for plan in tried if set(cards) <= set(plan.bury))
        plans.append(next(finished, None) or search.plans(at, ranking, 1, cards)[0])
    plans = list(dict.fromkeys(plans))
    trials = search.try_plans(at, plans, PLAN_BUDGET.times(effort))
    rows = {plan: row for row, plan in enumerate(plans)}
    tidy = [rows[plan] for plan in plans if not keeps_a_worse_card(hand, ranking, plan.bury)]
    entries = []
    for plan, row in _level(trials, rows, max(tidy, key=lambda row: trials.values[row].mean)):
        fields: dict[str, Any] = {"move": plan.bury[0], "label": f"Bury {plan.bury.label}"}
        fields |= {"plan": plan.bury, "trump": ranking.trump, "direction": ranking.direction}
        entries.append((row, fields | figures(trials, row)))
    options = ranked(trials, entries, _margins(at, PLAN_MARGINS))
    return explained(options, lambda option, _: bury_reason(at.view, option, options))


def card_options(at: Situation, effort: float) -> list[Option]:
    facts = Facts(at.view)
    equals = facts.equals(in_order_of_habit(at, facts))
    cards = list(dict.fromkeys(equals.values()))
    solves, trust = SOLVING.get(len(at.view.hand), SOLVING_AN_ENDING)
    deals = at.sample(BATCHES, CARD_BUDGET.times(effort).size)
    trials = search.try_cards(at, cards, deals, BATCHES, round(solves * effort), trust)
    rows = {card: cards.index(equal) for card, equal in equals.items()}
    leader = _soundest(trials, played_out=len(deals) // BATCHES)
    entries = [
        (row, {"move": card, "label": card.label} | figures(trials, row))
        for card, row in _level(trials, rows, leader)
    ]
    options = ranked(trials, entries, _margins(at, CARD_MARGINS))
    reasons = CardReasons(facts, lines(at, list(equals), deals), options)
    return explained(options, reasons.reason)


def _soundest(trials: Trials, played_out: int) -> int:
    """The card to put first. Rows are in order of habit, and the first that is not beaten wins.

    The usual card must be beaten on the solved deals too: club players can be fooled by an odd
    lead that a person would punish, and the solver cannot.
    """
    worth = trials.worth
    solved = trials.worth_after(played_out) if trials.books.shape[-1] > played_out else worth

    def beats(one: int, other: int) -> bool:
        gain = Estimate.of_gap(worth[one], worth[other])
        proven = other or Estimate.of_gap(solved[one], solved[other]).is_clear
        return gain.is_clear and gain.mean > HABIT and bool(proven)

    rows = range(len(worth))
    return next(row for row in rows if not any(beats(rival, row) for rival in rows))


def _level(trials: Trials, rows: Mapping[Choice, int], leader: int) -> list[tuple[Choice, int]]:
    """Each choice with the row whose figures it shows, the leader's first.

    Whatever is ahead of the leader is there by the luck of the sample, so it shows as level.
    """
    most = trials.values[leader].mean
    in_order = sorted(rows.items(), key=lambda each: each[1] != leader)
    return [(each, leader if trials.values[row].mean > most else row) for each, row in in_order]


def _margins(at: Situation, margins: Margins) -> Margins:
    """No Trump doubles every score, so it doubles the margins too."""
    assert at.view.bid
    times = 1 if at.view.bid.kind.direction else 2
    return Margins(times * margins.fine, times * margins.mistake)
