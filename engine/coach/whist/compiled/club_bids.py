"""The club player's call: the one whose rough worth, by the hand's rating, is highest."""

from typing import NamedTuple

import numpy as np

from oversix.engine.coach.arrays import Floats, Floats3D, Ints, Ints2D
from oversix.engine.coach.compiling import compiled, internal
from oversix.engine.coach.whist.compiled.club_kitty import HOPELESS, Lean, best_strain
from oversix.engine.coach.whist.compiled.masks import FOUR_BID, KINDS, NO_TRUMP_KIND, PASSED
from oversix.engine.whist.bids import BIDS

DEALER_TURN = 3
RATING_STEPS = 20  # to a book, in the table of expected worth
TOP_RATING = 17
# Books gained in the direction that partner bid, in the other one, and from an opponent's bid.
WITH_PARTNER, ACROSS_PARTNER, AGAINST_A_BID = 0.4, -0.15, -0.1
AVERAGE_RATING = 10.0
HELP = 0.5  # the share of our rating above average that counts when another seat has the contract
# By number, 1 to 7: the rating that a bid suggests, and the chance that a later seat lets it be.
SHOWN = np.array([9.4, 9.4, 9.4, 10.2, 10.9, 11.7, 12.7])
LEFT_BY_DEALER = np.array([0.01, 0.02, 0.03, 0.15, 0.75, 0.97, 1.0])
LEFT_BY_OTHERS = np.array([0.2, 0.3, 0.4, 0.7, 0.95, 1.0, 1.0])
BOOKS_NEEDED = np.array([bid.books_needed for bid in BIDS])
OPENING_RATING = 9.6  # a weaker hand makes a low bid only as a message
CLEAR_WAY = 0.15  # books by which one direction must be the better, to be worth telling partner
MESSAGE = 0.05  # points by which telling it beats a pass
# People dislike going set more than the score warrants: the points that a bid seems to lose for
# each book by which the hand rates short of it.
CAUTION = 5.0
OVER_PARTNER = 1.0  # points by which a bid must be better to take the contract from partner
COMFORT = 0.15  # books short that pass unnoticed


class Terms(NamedTuple):
    """The house rules and the game score, in tables that `stakes` derives from the engine."""

    first: int  # the seat that speaks first
    legal: Ints2D  # by whether the dealer speaks and the standing call: a bit for each legal call
    expected: Floats3D  # by side, bid and rating step: what the contract is worth to that side
    jokers: int
    name_before_kitty: bool
    joker_goes_first: bool
    caution: tuple[float, float]  # by side
    boldness: float = 0.0  # books by which everybody at the table overrates a hand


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
        if other == turn or calls[other] == PASSED:
            continue
        if other % 2 != turn % 2:
            first, second = first + AGAINST_A_BID, second + AGAINST_A_BID
        elif kind != NO_TRUMP_KIND:
            first += ACROSS_PARTNER if kind else WITH_PARTNER
            second += WITH_PARTNER if kind else ACROSS_PARTNER
    return first, second


@compiled
def ratings_of(hand: int, lean: Lean, jokers: int) -> tuple[float, float, float]:
    """The hand's rating for each kind of bid."""
    first = second = third = HOPELESS
    for kind in range(KINDS):
        first, second, third = second, third, best_strain(hand, kind, lean, jokers)[1]
    return first, second, third


@internal
def ratings_felt(
    terms: Terms, calls: Ints, turn: int, hand: int, mood: float
) -> tuple[float, float, float]:
    """As the seat sees them at its turn. `mood` is how many books bolder than usual it feels."""
    first, second = lean_of(calls, turn, turn)
    lean = first + mood + terms.boldness, second + mood + terms.boldness
    return ratings_of(hand, lean, terms.jokers)


@internal
def _expected(expected: Floats, side: int, bid: int, rating: float) -> float:
    return float(expected[side, bid, int(min(max(rating, 0.0), TOP_RATING) * RATING_STEPS)])


@internal
def is_message(terms: Terms, turn: int, call: int, ratings: tuple[float, float, float]) -> bool:
    """A low bid in the hand's clear direction, before partner speaks, that may safely be left."""
    kind = call % KINDS
    return (
        turn < 2
        and call < FOUR_BID
        and kind != NO_TRUMP_KIND
        and ratings[kind] - ratings[1 - kind] >= CLEAR_WAY
        and _expected(terms.expected, (terms.first + turn) % 2, call, ratings[kind]) > 0
    )


@compiled
def call_worth(
    terms: Terms, calls: Ints, turn: int, call: int, ratings: tuple[float, float, float]
) -> float:
    """Roughly what a call is worth to our side, in the units of the stakes."""
    if is_message(terms, turn, call, ratings):
        return _worth(terms, calls, turn, PASSED, ratings) + MESSAGE
    return _worth(terms, calls, turn, call, ratings)


@internal
def _worth(
    terms: Terms, calls: Ints, turn: int, call: int, ratings: tuple[float, float, float]
) -> float:
    side, expected = (terms.first + turn) % 2, terms.expected
    spoke = turn if call != PASSED else standing_turn(calls, turn)
    if call == PASSED and turn != DEALER_TURN and spoke >= 0 and calls[spoke] < FOUR_BID:
        spoke = -1  # a low bid is only a message, and will not stand
    # A bid of four stands for whatever is bid after our opening pass.
    bid = call if call != PASSED else calls[spoke] if spoke >= 0 else FOUR_BID
    number, ours = bid // KINDS, spoke >= 0 and spoke % 2 == turn % 2
    help_given = HELP * ((ratings[0] + ratings[1]) / 2 - AVERAGE_RATING)
    if call != PASSED:
        worth = _expected(expected, side, bid, ratings[bid % KINDS])
    elif ours:
        fit = help_given
        if bid % KINDS != NO_TRUMP_KIND:
            fit = HELP * (ratings[bid % KINDS] - AVERAGE_RATING)
        worth = _expected(expected, side, bid, SHOWN[number] + fit)
    else:
        worth = -_expected(expected, 1 - side, bid, SHOWN[number] - help_given)

    # Each later seat may take the bid away. Partner is slow to take it from us.
    level = max(number, FOUR_BID // KINDS)
    for later in range(turn + 1, DEALER_TURN + 1):
        takes = 1 - (LEFT_BY_DEALER[number] if later == DEALER_TURN else LEFT_BY_OTHERS[number])
        if later % 2 == turn % 2:
            taken = _expected(expected, side, KINDS * level, SHOWN[level] + help_given)
            worth += takes * max(0.0, taken - worth) / (2 if ours else 1)
        else:
            taken = -_expected(expected, 1 - side, KINDS * level, SHOWN[level] - help_given)
            worth += takes * min(0.0, taken - worth)
    if call != PASSED:
        worth -= terms.caution[side] * max(0.0, BOOKS_NEEDED[bid] - COMFORT - ratings[bid % KINDS])
        if turn >= 2 and standing_turn(calls, turn) == turn - 2 and calls[turn - 2] >= FOUR_BID:
            worth -= OVER_PARTNER
    return worth


@internal
def best_call(
    terms: Terms, calls: Ints, turn: int, offered: int, ratings: tuple[float, float, float]
) -> tuple[int, float]:
    """The best of the calls on offer, and its worth."""
    best, best_worth = PASSED, HOPELESS
    may_pass = offered >> PASSED & 1
    if may_pass:
        best_worth = call_worth(terms, calls, turn, best, ratings)
    for bid in range(PASSED):
        too_weak = turn != DEALER_TURN and bid < FOUR_BID and ratings[bid % KINDS] < OPENING_RATING
        if offered >> bid & 1 and (not too_weak or is_message(terms, turn, bid, ratings)):
            worth = call_worth(terms, calls, turn, bid, ratings)
            if worth > best_worth:
                best, best_worth = bid, worth
    return best, best_worth


@compiled
def choose_call(terms: Terms, calls: Ints, turn: int, hand: int, mood: float) -> int:
    spoke = standing_turn(calls, turn)
    offered = terms.legal[int(turn == DEALER_TURN), calls[spoke] if spoke >= 0 else PASSED]
    return best_call(terms, calls, turn, offered, ratings_felt(terms, calls, turn, hand, mood))[0]
