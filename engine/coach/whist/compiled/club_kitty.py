"""How the club player rates a hand, names trump and buries."""

from oversix.engine.coach.compiling import compiled, count, internal
from oversix.engine.coach.whist.compiled.holdings import (
    DEALT,
    FOR_THE_PACK,
    HONOURS,
    KEPT,
    NO_TRUMP_SUIT,
    SIDE_SUIT,
    TRUMPS,
    WORTH,
)
from oversix.engine.coach.whist.compiled.masks import (
    FIRST_SUIT,
    JOKERS,
    NO_TRUMP,
    NO_TRUMP_KIND,
    PLAIN,
    STRAINS_A_WAY,
    SUIT_BITS,
    arranged,
    has_trumps,
    weakest,
)
from oversix.engine.whist.rules import HAND_SIZE

HOPELESS = -99.0
# What each way has gained, in books, from the other seats' bids.
Lean = tuple[float, float]


@internal
def suit_worth(hand: int, suit: int, trumps: bool, stage: int, jokers: int) -> float:
    """Of one suit of an arranged hand."""
    if trumps and suit == 0:
        cards = hand & FIRST_SUIT
        closed_up = cards & JOKERS | (cards & PLAIN) << 2 - jokers  # into missing jokers' places
        return float(WORTH[stage + TRUMPS, count(cards), closed_up >> 15 - HONOURS])
    cards = hand >> SUIT_BITS * suit & PLAIN
    role = SIDE_SUIT if trumps else NO_TRUMP_SUIT
    return float(WORTH[stage + role, count(cards), cards >> 13 - HONOURS])


@compiled
def rating(hand: int, trumps: bool, stage: int, jokers: int) -> float:
    """The books that an arranged hand's side can expect if it buys the contract."""
    books = 0.0
    for suit in range(4):
        books += suit_worth(hand, suit, trumps, stage, jokers)
    return books


@internal
def _without_weakest(cards: int, suit: int, number: int) -> int:
    held = cards & FIRST_SUIT << SUIT_BITS * suit
    for _ in range(number):
        cards ^= weakest(held)
        held &= held - 1
    return cards


@compiled
def best_keep(hand: int, trumps: bool, jokers: int) -> int:
    """The twelve of an arranged hand that rate best, burying from the weak end of each suit."""
    while not trumps and hand & JOKERS and count(hand) > HAND_SIZE:
        hand ^= weakest(hand & JOKERS)
    due = count(hand) - HAND_SIZE
    spare = count(hand & FIRST_SUIT)
    if trumps:  # they go only when nothing else is left
        spare = max(0, spare - HAND_SIZE)
    best, best_rating = hand, HOPELESS
    for first in range(min(due, spare) + 1):
        one = _without_weakest(hand, 0, first)
        one_worth = suit_worth(one, 0, trumps, KEPT, jokers)
        for second in range(min(due - first, count(hand >> SUIT_BITS & PLAIN)) + 1):
            two = _without_weakest(one, 1, second)
            two_worth = one_worth + suit_worth(two, 1, trumps, KEPT, jokers)
            left = due - first - second
            fewest = max(0, left - count(hand >> 3 * SUIT_BITS))
            for third in range(fewest, min(left, count(hand >> 2 * SUIT_BITS & PLAIN)) + 1):
                kept = _without_weakest(_without_weakest(two, 2, third), 3, left - third)
                worth = suit_worth(kept, 2, trumps, KEPT, jokers)
                worth += suit_worth(kept, 3, trumps, KEPT, jokers)
                if two_worth + worth > best_rating:
                    best, best_rating = kept, two_worth + worth
    return best


@internal
def strain_rating(hand: int, strain: int, jokers: int) -> float:
    """For the twelve cards dealt, or for the best twelve once the kitty is in the hand."""
    hand, trumps = arranged(hand, strain), has_trumps(strain)
    if count(hand) > HAND_SIZE:
        return rating(best_keep(hand, trumps, jokers), trumps, KEPT, jokers)
    return rating(hand, trumps, DEALT, jokers) + float(FOR_THE_PACK[jokers, int(trumps)])


@compiled
def best_strain(hand: int, kind: int, lean: Lean, jokers: int) -> tuple[int, float]:
    """What to name after a bid of this kind, and its rating."""
    best, best_rating = 0, HOPELESS
    for choice in range(2 if kind == NO_TRUMP_KIND else 4):
        way, suit = (choice, NO_TRUMP) if kind == NO_TRUMP_KIND else (kind, choice)
        strain = STRAINS_A_WAY * way + suit
        books = strain_rating(hand, strain, jokers) + lean[way]
        if books > best_rating:
            best, best_rating = strain, books
    return best, best_rating
