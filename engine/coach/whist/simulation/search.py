"""Choosing the options worth trying, and trying them. The expert and the advice share this."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from oversix.engine.cards import Card, Hand
from oversix.engine.coach import solver
from oversix.engine.coach.arrays import Ints
from oversix.engine.coach.whist.compiled import playouts
from oversix.engine.coach.whist.compiled.club_bids import Terms
from oversix.engine.coach.whist.compiled.club_kitty import rating
from oversix.engine.coach.whist.compiled.holdings import KEPT
from oversix.engine.coach.whist.compiled.masks import PASSED, Frame
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.coach.whist.simulation.trials import Budget, Trials, even
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.rules import HAND_SIZE


@dataclass(frozen=True)
class Plan:
    """What to name and what to bury; no bury while the kitty is still face down."""

    ranking: Ranking
    bury: Hand


def try_calls(
    at: Situation, calls: Sequence[str], budget: Budget, terms: Terms | None = None
) -> Trials:
    deals = at.sample(budget.batches, budget.size)
    options = np.array([at.frame.calls.index(call) for call in calls], np.int64)
    results = playouts.try_calls(terms or at.terms, deals, at.calls, at.turn, options, at.dice)
    bidders, bids, books = (each.reshape(len(calls), budget.batches, -1) for each in results)
    return Trials(at, bidders, bids, books, even(books))


def try_buying(at: Situation, bid: str, budget: Budget) -> Trials:
    """As if nobody spoke after this bid."""
    only_pass = np.full_like(at.terms.legal, 1 << PASSED)
    return try_calls(at, [bid], budget, at.terms._replace(legal=only_pass))


def rankings(at: Situation) -> list[Ranking]:
    """Those that the bid allows."""
    assert at.view.bid
    if way := at.view.bid.kind.direction:
        return [Ranking(suit, way) for suit in at.frame.suits]
    own: Direction = at.frame.direction
    return [Ranking(None, own), Ranking(None, own.other)]


def plans(at: Situation, ranking: Ranking, most: int, including: Sequence[Card] = ()) -> list[Plan]:
    """The buries that rate best, of those that take each suit from its weak end."""
    hand = at.view.hand
    if len(hand) == HAND_SIZE:
        return [Plan(ranking, Hand())]
    frame, rest = Frame.of(ranking), hand.without(including)
    due = len(rest) - HAND_SIZE
    dead = ranking.holding(Hand.in_pack_order(rest), None)[::-1][:due]
    piles = [ranking.holding(rest, suit)[::-1] for suit in frame.suits]
    if ranking.trump:  # trumps go only when nothing else is left
        piles[0] = piles[0][: max(0, len(piles[0]) - HAND_SIZE)]
    buries = []
    for choice in combinations_with_replacement(range(len(piles)), due - len(dead)):
        cards = [card for place, pile in enumerate(piles) for card in pile[: choice.count(place)]]
        if len(cards) == len(choice):
            buries.append((*including, *dead, *cards))
    held, trumps = frame.mask(hand), ranking.trump is not None
    buries.sort(key=lambda bury: -rating(held ^ frame.mask(bury), trumps, KEPT, at.jokers))
    return [Plan(ranking, ranking.sort(bury)) for bury in buries[:most]]


def try_plans(at: Situation, options: Sequence[Plan], budget: Budget) -> Trials:
    deals = at.sample(budget.batches, budget.size)
    strains = np.array([at.frame.strain(plan.ranking) for plan in options], np.int64)
    buries = np.array([at.buried | at.frame.mask(plan.bury) for plan in options], np.int64)
    books = playouts.try_contracts(at.terms, deals, at.view.seat.place, strains, buries)
    return Trials.of_contract(at, books.reshape(len(options), budget.batches, -1)).well_defended()


def try_cards(
    at: Situation, cards: Sequence[Card], deals: Ints, batches: int, solves: int, trust: float
) -> Trials:
    """Play every deal out, and solve `solves` of each batch, which together weigh `trust`.

    Club players misguess as people do but also blunder; the solver does neither. Each covers for
    the other's blind spots.
    """
    bits = np.array([at.frame.mask([card]) for card in cards], np.int64)
    books = playouts.try_cards(at.tables, deals, bits).reshape(len(cards), batches, -1)
    size = books.shape[-1]
    if not (solves := min(solves, size)):
        return Trials.of_contract(at, books)
    spaced = deals.reshape(batches, size, -1)[:, :: size // solves][:, :solves]
    solved = _solve(at, cards, spaced.reshape(batches * solves, -1)).reshape(-1, batches, solves)
    weights = np.concatenate([even(books) * (1 - trust), even(solved) * trust])
    return Trials.of_contract(at, np.concatenate([books, solved], axis=-1), weights)


def _solve(at: Situation, cards: Sequence[Card], deals: Ints) -> Ints:
    view = at.view
    assert view.play
    assert view.bidder
    hands = (deals[:, : playouts.KITTY] & ~at.tables["gone"][0]).tolist()
    layouts = [[at.frame.cards(hand) for hand in layout] for layout in hands]
    results = solver.card_values(
        layouts, view.play.trick, joker_goes_first=view.rules.joker_goes_first
    )
    ours = np.array([[result[card] for result in results] for card in cards], np.int64)
    declaring = view.bidder.side is view.seat.side
    return view.books(view.bidder.side) + (ours if declaring else len(view.hand) - ours)
