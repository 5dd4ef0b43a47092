"""The club player's call: the one whose rough worth, by the hand's rating, is highest."""

from typing import NamedTuple

import numpy as np

from oversix.engine.coach.whist.club_kitty import HOPELESS, Lean, best_strain
from oversix.engine.coach.whist.compiling import Floats, Ints, compiled
from oversix.engine.coach.whist.masks import KINDS, NO_TRUMP_KIND, PASSED

DEALER_TURN = 3
RATING_STEPS = 20  # to a book, in the table of expected worth
TOP_RATING = 17
# Books gained in a direction that partner bid, in the other one, and likewise for an opponent.
WITH_PARTNER, ACROSS_PARTNER, WITH_OPPONENT, ACROSS_OPPONENT = 0.45, -0.25, -0.35, 0.1
AVERAGE_RATING = 9.9
HELP = 0.5  # the share of our rating above average that counts when another seat has the contract
# By number, 3 to 7: the rating that a bid suggests, and the chance that a later seat lets it be.
SHOWN = np.array([9.4, 10.1, 10.9, 11.8, 12.8])
LEFT_BY_DEALER = np.array([0.1, 0.3, 0.7, 0.95, 1.0])
LEFT_BY_OTHERS = np.array([0.2, 0.55, 0.9, 1.0, 1.0])
FOUR_BID = KINDS  # stands for whatever is bid after our opening pass
OPENING_RATING = 9.3  # a weaker hand has nothing to tell partner


class Terms(NamedTuple):
    """The house rules and the game score, in tables that `stakes` derives from the engine."""

    first: int  # the seat that speaks first
    legal: Ints  # by whether the dealer speaks and the standing call: a bit for each legal call
    expected: Floats  # by side, bid and rating step: what the contract is worth to that side
    name_before_kitty: bool
    joker_goes_first: bool


@compiled
def standing_turn(calls: Ints, turn: int) -> int:
    """When the bid that stands at this turn was made; -1 if none was."""
    earlier = turn - 1
    while earlier >= 0 and calls[earlier] == PASSED:
        earlier -= 1
    return earlier


@compiled
def lean_of(calls: Ints, turn: int, heard: int) -> Lean:
    """What the first `heard` calls tell the seat with this turn about the two ways."""
    first = second = 0.0
    for other in range(heard):
        kind = calls[other] % KINDS
        if other != turn and calls[other] != PASSED and kind != NO_TRUMP_KIND:
            partner = other % 2 == turn % 2
            same = WITH_PARTNER if partner else WITH_OPPONENT
            across = ACROSS_PARTNER if partner else ACROSS_OPPONENT
            first += across if kind else same
            second += same if kind else across
    return first, second


@compiled
def ratings_of(hand: int, lean: Lean) -> tuple[float, float, float]:
    """The hand's rating for each kind of bid."""
    kinds = range(KINDS)  # not literals, for each of which numba would compile a copy
    return (
        best_strain(hand, kinds.start, lean)[1],
        best_strain(hand, kinds.step, lean)[1],
        best_strain(hand, kinds.stop - 1, lean)[1],
    )


@compiled
def _expected(expected: Floats, side: int, bid: int, rating: float) -> float:
    return expected[side, bid, int(min(max(rating, 0.0), TOP_RATING) * RATING_STEPS)]


@compiled
def call_worth(
    terms: Terms, calls: Ints, turn: int, call: int, ratings: tuple[float, float, float]
) -> float:
    side, expected = (terms.first + turn) % 2, terms.expected
    spoke = turn if call != PASSED else standing_turn(calls, turn)
    bid = call if call != PASSED else calls[spoke] if spoke >= 0 else FOUR_BID
    number, kind = bid // KINDS, bid % KINDS
    either_way = (ratings[0] + ratings[1]) / 2
    named = spoke >= 0 and kind != NO_TRUMP_KIND
    help_given = HELP * ((ratings[kind] if named else either_way) - AVERAGE_RATING)
    if call != PASSED:
        worth = _expected(expected, side, bid, ratings[kind])
    elif spoke >= 0 and spoke % 2 == turn % 2:
        worth = _expected(expected, side, bid, SHOWN[number] + help_given)
    else:
        worth = -_expected(expected, 1 - side, bid, SHOWN[number] - help_given)

    # Each later seat may take the bid away, partner only from the other side or with more.
    help_given = HELP * (either_way - AVERAGE_RATING)
    ours = spoke >= 0 and spoke % 2 == turn % 2
    for later in range(turn + 1, DEALER_TURN + 1):
        left = LEFT_BY_DEALER[number] if later == DEALER_TURN else LEFT_BY_OTHERS[number]
        level = max(number, 1)
        if later % 2 == turn % 2:
            taken = _expected(expected, side, KINDS * level, SHOWN[level] + help_given)
            worth = max(worth, worth + (1 - left) * (taken - worth) * (0.5 if ours else 1.0))
        else:
            taken = -_expected(expected, 1 - side, KINDS * level, SHOWN[level] - help_given)
            worth = min(worth, left * worth + (1 - left) * taken)
    return worth


@compiled
def best_call(
    terms: Terms, calls: Ints, turn: int, offered: int, ratings: tuple[float, float, float]
) -> tuple[int, float]:
    """The best of the calls on offer, and its worth."""
    best, best_worth = PASSED, HOPELESS
    may_pass = offered >> PASSED & 1
    if may_pass:
        best_worth = call_worth(terms, calls, turn, best, ratings)
    for bid in range(PASSED):
        too_weak = may_pass and bid < KINDS and ratings[bid] < OPENING_RATING
        if offered >> bid & 1 and not (too_weak and turn != DEALER_TURN):
            worth = call_worth(terms, calls, turn, bid, ratings)
            if worth > best_worth:
                best, best_worth = bid, worth
    return best, best_worth


@compiled
def choose_call(terms: Terms, calls: Ints, turn: int, hand: int, mood: float) -> int:
    """`mood` is how many books bolder than usual the seat feels."""
    spoke = standing_turn(calls, turn)
    offered = terms.legal[int(turn == DEALER_TURN), calls[spoke] if spoke >= 0 else PASSED]
    first, second = lean_of(calls, turn, turn)
    ratings = ratings_of(hand, (first + mood, second + mood))
    return best_call(terms, calls, turn, offered, ratings)[0]
