"""The expert: tries its options on sampled deals, and keeps to card sense unless shown better."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from oversix.engine.cards import Card, Hand
from oversix.engine.coach.comparison import Estimate
from oversix.engine.coach.whist import club
from oversix.engine.coach.whist.compiled.club_bids import call_worth, ratings_of
from oversix.engine.coach.whist.compiled.masks import KINDS
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.simulation import search
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bids import PASS, Bid
from oversix.engine.whist.view import View

CALL_BUDGET, CALLS_TRIED = Budget(8, 150), 6
PLAN_BUDGET, BURIES_TRIED, BURIES_FOR_EACH_NAME = Budget(8, 100), 12, 3
CARD_BUDGET = Budget(8, 60)
# By cards in hand: the deals solved in each batch. Solving is too slow before that.
SOLVES = {2: 3, 3: 3, 4: 3, 5: 3, 6: 3, 7: 3, 8: 2}
TRUST_IN_SOLVER = 0.4
HABIT = 0.02  # in points: what the first choice is worth for being the usual one
HABIT_IN_BIDDING = 0.2  # more, since partner reads a call as the usual one
PROMISED_BY_FOUR = 10.0  # the rating, with seats still to speak
BLUFF = 0.3  # the share of the club player's caution that the expert keeps


def _best(worth: Sequence[Sequence[float]], habit: float = HABIT) -> int:
    """The first option, unless another beats it by more than the noise."""
    gains = [Estimate.of_gap(batches, worth[0]) for batches in worth[1:]]
    margins = [habit, *(gain.mean - gain.error / 2 for gain in gains)]
    return margins.index(max(margins))


def call(at: Situation) -> str:
    ratings, usual = ratings_of(at.hand, at.lean, at.jokers), club.call(at)
    legal = at.view.legal_moves()

    def promise(call: str) -> tuple[bool, bool, float]:
        worth = call_worth(at.terms, at.calls, at.turn, at.frame.calls.index(call), ratings)
        return call != usual, call != PASS, -worth

    calls = sorted((call for call in at.frame.calls if call in legal), key=promise)[:CALLS_TRIED]
    tried = zip(calls, search.try_calls(at, calls, CALL_BUDGET).worth, strict=True)
    worth = [np.subtract(batches, _reluctance(at, call)).tolist() for call, batches in tried]
    return calls[_best(worth, HABIT_IN_BIDDING)]


def _reluctance(at: Situation, call: str) -> float:
    """The points by which a bid must pay, when it promises more than the hand rates.

    On points alone a hopeless hand often does well to bid and keep the kitty from the other side.
    A partner who did that every time could never be trusted, which one hand cannot price.
    """
    if not isinstance(call, Bid) or PASS not in at.view.legal_moves():
        return 0.0
    needed = call.books_needed - 0.5
    if call.number == 4 and at.view.seat is not at.view.dealer:
        needed = PROMISED_BY_FOUR
    books = ratings_of(at.hand, at.lean, at.jokers)[at.frame.calls.index(call) % KINDS]
    return BLUFF * at.terms.caution[at.view.seat.side.place] * max(0.0, needed - books)


def ranking(at: Situation) -> Ranking:
    usual = club.ranking(at, at.bid)
    rankings = sorted(search.rankings(at), key=lambda each: each != usual)
    plans = [p for each in rankings for p in search.plans(at, each, BURIES_FOR_EACH_NAME)]
    return plans[_best(search.try_plans(at, plans, PLAN_BUDGET).worth)].ranking


def bury(at: Situation) -> Hand:
    """The cards still to bury. Planning from the whole hand keeps the choices one plan."""
    view = at.view
    whole = Hand.in_pack_order((*view.hand, *view.buried))
    plan = _plan(replace(view, hand=whole, buried=Hand(), cards_buried=0), at.seed)
    return plan.without(view.buried) if set(view.buried) <= set(plan) else _plan(view, at.seed)


@lru_cache(maxsize=64)
def _plan(view: View, seed: int) -> Hand:
    assert view.ranking
    at = Situation(view, seed)
    plans = search.plans(at, view.ranking, BURIES_TRIED)
    return plans[_best(search.try_plans(at, plans, PLAN_BUDGET).worth)].bury


def in_order_of_habit(at: Situation, facts: Facts) -> Sequence[Card]:
    """The legal cards as card sense would reach for them: the club player's, then the weakest."""
    usual = club.card(at)
    return sorted(
        facts.legal,
        key=lambda card: (facts.is_fault(card), card != usual, facts.strength(card)),
    )


def card(at: Situation) -> Card:
    facts = Facts(at.view)
    cards = in_order_of_habit(at, facts)
    sound = [card for card in cards if not facts.is_fault(card)] or cards
    if facts.trump:  # in No Trump a high card may have to get out of partner's way
        sound = [card for card in sound if not facts.is_wasteful(card)]
    cards = list(dict.fromkeys(facts.equals(sound).values()))
    if len(cards) == 1:
        return cards[0]
    batches, solves = CARD_BUDGET.batches, SOLVES.get(len(at.view.hand), 0)
    deals = at.sample(batches, CARD_BUDGET.size)
    return cards[_best(search.try_cards(at, cards, deals, batches, solves, TRUST_IN_SOLVER).worth)]
