"""Fit the club player's hand ratings to simulated club play, and print them for holdings.py.

The bury and the trump named depend on the ratings, so paste the result in and run it again until
the weights settle.
"""

import argparse
from typing import Any

import numpy as np

from oversix.engine.coach.arrays import Floats, Ints
from oversix.engine.coach.whist.compiled import holdings
from oversix.engine.coach.whist.compiled.club_kitty import best_keep, best_strain
from oversix.engine.coach.whist.compiled.masks import (
    FIRST_SUIT,
    NO_TRUMP_KIND,
    PLAIN,
    SUIT_BITS,
    arranged,
)
from oversix.engine.coach.whist.compiled.playouts import KITTY, try_contracts
from oversix.engine.coach.whist.simulation.stakes import random_deals, terms_for
from oversix.engine.ranking import Direction
from oversix.engine.seats import Seat
from oversix.engine.whist.rules import STANDARD, Rules

TARGETS = range(9, 14)  # the books that bids of 3 to 7 need
RIDGE = 3.0
PACK_DEALS = 20_000
NO_LEAN = (0.0, 0.0)
TERMS = terms_for(STANDARD, Seat.NORTH, Direction.HIGH, np.zeros((2, 1, 1)))


def describe(hand: int, trumps: bool) -> Ints:
    """The features of an arranged hand: the trump suit's if there is one, then the others'."""
    suits = [(hand >> SUIT_BITS * place & PLAIN, 13) for place in range(4)]
    if trumps:
        suits[0] = hand & FIRST_SUIT, 15
    rows = [holdings.FEATURES[c.bit_count(), c >> size - holdings.HONOURS] for c, size in suits]
    return np.concatenate([rows[0], sum(rows[1:])]) if trumps else np.sum(rows, axis=0)


def fit(features: Any, books: Any) -> tuple[Floats, float]:
    """Logistic regression of reaching each target. Gives weights in books, and the spread."""
    features, books = np.array(features, np.float64), np.array(books)
    rows = [np.c_[features, np.full(len(books), 0.5 - target)] for target in TARGETS]
    weights = np.zeros(rows[0].shape[1])
    for _ in range(8):
        slope, curve = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for target, row in zip(TARGETS, rows, strict=True):
            chance = 1 / (1 + np.exp(-row @ weights))
            slope += row.T @ ((books >= target) - chance)
            curve += (row.T * chance * (1 - chance)) @ row
        weights += np.linalg.solve(curve, slope)
    return weights[:-1] / weights[-1], 1 / weights[-1]


def varied_keep(held: int, trumps: bool, chance: np.random.Generator) -> int:
    """The club player's twelve after up to two careless discards, so that poor buries are seen."""
    for place in chance.integers(int(trumps), 4, chance.integers(3)):
        suit = held & PLAIN << SUIT_BITS * int(place)
        held ^= suit & -suit
    return best_keep(held, trumps, TERMS.jokers)


def fit_kind(deals: Ints, trumps: bool) -> tuple[Floats, Floats, float]:
    chance, kind = np.random.default_rng(1), 0 if trumps else NO_TRUMP_KIND
    dealt, dealt_books, kept, kept_books = [], [], [], []
    for deal in deals:
        hand, held = int(deal[0]), int(deal[0] | deal[KITTY])
        strain = best_strain(held, kind, NO_LEAN, TERMS.jokers)[0]
        keep = varied_keep(arranged(held, strain), trumps, chance)
        buries = np.array([0, held ^ arranged(keep, strain)])
        books = try_contracts(TERMS, deal[None], 0, np.array([strain, strain]), buries)
        dealt.append(
            describe(arranged(hand, best_strain(hand, kind, NO_LEAN, TERMS.jokers)[0]), trumps)
        )
        kept.append(describe(keep, trumps))
        dealt_books.append(books[0, 0])
        kept_books.append(books[1, 0])
    print(f"# {'trumps' if trumps else 'No Trump'}: {np.mean(dealt_books):.3f} books on average")
    dealt_weights, spread = fit(dealt, dealt_books)
    return dealt_weights, fit(kept, kept_books)[0], spread


def underrating(jokers: int, trumps: bool) -> float:
    """The books by which a dealt hand beats its rating, on average, with that many jokers."""
    terms = terms_for(Rules(jokers=jokers), Seat.NORTH, Direction.HIGH, TERMS.expected)
    kind, errors = 0 if trumps else NO_TRUMP_KIND, []
    for deal in random_deals(terms, PACK_DEALS, 1):
        strain = best_strain(int(deal[0] | deal[KITTY]), kind, NO_LEAN, jokers)[0]
        books = try_contracts(terms, deal[None], 0, np.array([strain]), np.array([0]))[0, 0]
        errors.append(books - best_strain(int(deal[0]), kind, NO_LEAN, jokers)[1])
    return float(np.mean(errors))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=150_000)
    deals = random_deals(TERMS, parser.parse_args().deals, 1)
    dealt, kept, spread = fit_kind(deals, True)
    dealt_plain, kept_plain, spread_plain = fit_kind(deals, False)
    columns = np.concatenate([dealt, dealt_plain, kept, kept_plain]).reshape(6, -1)
    for name, row in zip(holdings.WEIGHTS, columns.T, strict=True):
        key = f'"{name}":'
        print(f"    {key:19}({', '.join(f'{weight:6.2f}' for weight in row)}),")
    print(f"SPREAD_WITH_TRUMPS, SPREAD_IN_NO_TRUMP = {spread:.2f}, {spread_plain:.2f}")
    left = np.array(
        [[underrating(jokers, trumps) for trumps in (False, True)] for jokers in range(3)]
    )
    print(f"FOR_THE_PACK = np.array({(holdings.FOR_THE_PACK + left - left[2]).round(2).tolist()})")


if __name__ == "__main__":
    main()
