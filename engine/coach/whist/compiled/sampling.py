"""Dealing the unseen cards so that they fit what a seat has seen and heard.

Each batch is a Metropolis chain: swap two hidden cards, and keep the swap by how well it explains
the calls and the bury. What has been shown is never broken; calls and buries are only evidence,
since people bid and bury as they please.
"""

from typing import NamedTuple

import numpy as np

from oversix.engine.coach.arrays import Floats, Ints, Ints2D
from oversix.engine.coach.compiling import compiled, count, internal
from oversix.engine.coach.whist.compiled.club_bids import (
    Terms,
    best_call,
    call_worth,
    ratings_felt,
)
from oversix.engine.coach.whist.compiled.club_kitty import best_keep, rating
from oversix.engine.coach.whist.compiled.dice import Dice, roll
from oversix.engine.coach.whist.compiled.holdings import KEPT
from oversix.engine.coach.whist.compiled.masks import (
    FIRST_SUIT,
    KINDS,
    NO_TRUMP_KIND,
    PASSED,
    PLAIN,
    SUIT_BITS,
    above,
    any_card,
    weakest,
)
from oversix.engine.coach.whist.compiled.playouts import KITTY

PILES = 5
SETTLING_SWAPS = 500
SWAPS_A_DEAL = 24
# A choice that looks worse than the club player's by this much is a sixteenth as likely.
CALL_SLACK = 1.0  # points
BURY_SLACK = 0.15  # books
OUT_OF_ORDER = 0.15  # for burying a card and keeping a weaker one of its suit
LONGER_SUIT = 0.3  # for each card by which a side suit was longer than the trumps


class Evidence(NamedTuple):
    """What one seat knows of the five piles."""

    hidden: int  # the cards whose place is unknown
    room: Ints  # by pile: how many of those it holds
    known: Ints  # the cards that it holds or has played for certain
    barred: Ints  # the cards that it cannot hold
    calls: Ints
    offered: Ints  # by turn: the calls it is taken to have chosen from; 0 to learn nothing from it
    burier: int  # the other seat whose bury is the last pile, or -1
    trumps: bool
    sported: int


@internal
def _likelihood(regret: float) -> float:
    """Falls off slowly, so that the oddest choice still points to the hands that suit it best."""
    root = 1 / (1 + max(regret, 0.0))
    return root * root * root * root


@internal
def _call_fit(terms: Terms, calls: Ints, turn: int, offered: int, hand: int) -> float:
    call = calls[turn]
    ratings = ratings_felt(terms, calls, turn, hand, 0.0)
    regret = best_call(terms, calls, turn, offered, ratings)[1]
    regret = max(0.0, regret - call_worth(terms, calls, turn, call, ratings))
    kind = call % KINDS
    if call != PASSED and kind != NO_TRUMP_KIND:  # even a token bid shows the better direction
        regret += max(0.0, ratings[1 - kind] - ratings[kind])
    return _likelihood(regret / CALL_SLACK)


@internal
def _bury_fit(terms: Terms, kept: int, buried: int, trumps: bool) -> float:
    held, jokers = kept | buried, terms.jokers
    best = rating(best_keep(held, trumps, jokers), trumps, KEPT, jokers)
    regret = max(0.0, best - rating(kept, trumps, KEPT, jokers))
    for place in range(4):
        suit = PLAIN << SUIT_BITS * place
        if kept & suit:
            regret += OUT_OF_ORDER * count(above(buried & suit, weakest(kept & suit)))
        if trumps and not terms.name_before_kitty:
            regret += LONGER_SUIT * max(0, count(held & suit) - count(held & FIRST_SUIT))
    # Cubed, because there are thousands of poor buries for each good one.
    fit = _likelihood(regret / (2 * BURY_SLACK))
    return fit * fit * fit


@internal
def _seat_fit(terms: Terms, evidence: Evidence, piles: Ints, kitty: int, seat: int) -> float:
    if seat == KITTY:
        return 1.0
    hand, fit = piles[seat], 1.0
    if seat == evidence.burier:
        fit = _bury_fit(terms, hand, piles[KITTY], evidence.trumps)
        hand = (hand | piles[KITTY]) & ~kitty
    turn = (seat - terms.first) % 4
    if evidence.offered[turn]:
        fit *= _call_fit(terms, evidence.calls, turn, evidence.offered[turn], hand)
    return fit


@internal
def _pile_of(piles: Ints, card: int) -> int:
    pile = 0
    while not piles[pile] & card:
        pile += 1
    return pile


@internal
def _deal_legally(evidence: Evidence, piles: Ints, dice: Dice) -> None:
    """Deal at random, then trade misplaced cards away until none is left."""
    left, barred = evidence.hidden, evidence.barred
    for pile in range(PILES):
        piles[pile] = evidence.known[pile]
        for _ in range(evidence.room[pile]):
            card = any_card(left, dice)
            piles[pile] |= card
            left ^= card
    while True:
        misplaced = 0
        for pile in range(PILES):
            misplaced |= piles[pile] & evidence.hidden & barred[pile]
        if not misplaced:
            return
        one, other = any_card(misplaced, dice), any_card(evidence.hidden, dice)
        here, there = _pile_of(piles, one), _pile_of(piles, other)
        if not one & barred[there]:
            piles[here] ^= one ^ other
            piles[there] ^= one ^ other


def sample(terms: Terms, evidence: Evidence, batches: int, size: int, dice: Dice) -> Ints:
    """`batches` independent runs of `size` deals each, played cards included."""
    deals = np.empty((batches * size, PILES), np.int64)
    _sample(terms, evidence, batches, size, dice, np.empty(PILES, np.int64), np.empty(PILES), deals)
    return deals


@compiled
def _sample(
    terms: Terms,
    evidence: Evidence,
    batches: int,
    size: int,
    dice: Dice,
    piles: Ints,
    fits: Floats,
    deals: Ints2D,
) -> None:
    burier, barred = evidence.burier, evidence.barred
    for batch in range(batches):
        _deal_legally(evidence, piles, dice)
        kitty = evidence.sported  # which of the burier's cards were not there for the bid
        while burier >= 0 and count(kitty) < count(piles[KITTY]):
            kitty |= any_card((piles[burier] | piles[KITTY]) & ~kitty, dice)
        for pile in range(PILES):
            fits[pile] = _seat_fit(terms, evidence, piles, kitty, pile)
        for row in range(batch * size, (batch + 1) * size):
            for _ in range(SWAPS_A_DEAL if row % size else SETTLING_SWAPS):
                one, other = any_card(evidence.hidden, dice), any_card(evidence.hidden, dice)
                if not one:
                    break
                here, there = _pile_of(piles, one), _pile_of(piles, other)
                if here != there and not (one & barred[there] or other & barred[here]):
                    kitty = _try_swap(terms, evidence, piles, fits, kitty, one, other, dice)
            if burier >= 0 and not evidence.sported:
                held = piles[burier] | piles[KITTY]
                changed = kitty ^ any_card(kitty, dice) ^ any_card(held & ~kitty, dice)
                fit = _seat_fit(terms, evidence, piles, changed, burier)
                if roll(dice) * fits[burier] < fit:
                    kitty, fits[burier] = changed, fit
            for pile in range(PILES):
                deals[row, pile] = piles[pile]


@internal
def _try_swap(
    terms: Terms,
    evidence: Evidence,
    piles: Ints,
    fits: Floats,
    kitty: int,
    one: int,
    other: int,
    dice: Dice,
) -> int:
    """Swap two cards, or leave them be. Gives the kitty as it then is."""
    here, there, both = _pile_of(piles, one), _pile_of(piles, other), one | other
    piles[here] ^= both
    piles[there] ^= both
    changed = kitty ^ both if count(kitty & both) == 1 and not evidence.sported else kitty
    first = evidence.burier if here == KITTY and evidence.burier >= 0 else here
    second = evidence.burier if there == KITTY and evidence.burier >= 0 else there
    first_fit = _seat_fit(terms, evidence, piles, changed, first)
    second_fit, odds = first_fit, first_fit / fits[first]
    if second != first:
        second_fit = _seat_fit(terms, evidence, piles, changed, second)
        odds *= second_fit / fits[second]
    if roll(dice) < odds:
        fits[first], fits[second] = first_fit, second_fit
        return changed
    piles[here] ^= both
    piles[there] ^= both
    return kitty
