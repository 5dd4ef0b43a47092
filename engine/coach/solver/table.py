"""What the search has proved, kept so that it need not be proved again.

A proof rests on every hand's suit lengths (the shape) and on who holds a few top cards of each
suit (the ranks that mattered). It holds for every position that agrees in those, whatever the
small cards. Each shape has a shelf of such proofs. Seats count from the leader.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from oversix.engine.coach.compiling import count, inlined
from oversix.engine.coach.solver.bits import Hands, lengths

# One numpy record, which compiled code passes as a single pointer.
Table: TypeAlias = Any

SHELF_BITS = 18
SHELVES = 1 << SHELF_BITS
MOST_SHELVES_USED = SHELVES * 3 // 4
PROOFS = 1_400_000
FIRST_SHELF_SIZE = 2
MOST_TRICKS = 13
MOST_CARDS = 4 * MOST_TRICKS
FOLD, SCATTER = 29, 0x2545_F491_4F6C_DD1D  # these spread shapes evenly over the shelves
NOT_PROVED = -1

SHAPE, EDITION, START, FILLED, GOOD_LEAD = range(5)  # the columns of a shelf
# The columns of a proof. A verdict of 5 says that five tricks can be taken, and -5 that they can't.
RANKS, OPPONENTS, FAR_SEATS, VERDICT = range(4)
SHELF_COLUMNS, PROOF_COLUMNS = GOOD_LEAD + 1, VERDICT + 1

LAYOUT = np.dtype(
    [
        ("trumps", np.int64),  # every bit of the trump suit; 0 in No Trump
        ("joker_goes_first", np.bool_),
        ("edition", np.int64),  # a shelf of any other edition is empty
        ("shelves_used", np.int64),
        ("proofs_used", np.int64),
        ("last_lead", np.int64, (MOST_TRICKS + 1,)),  # the last that worked, by tricks left
        ("queue", np.int64, (MOST_CARDS + 1, MOST_TRICKS)),  # the cards to try, by cards left
        ("shelves", np.int64, (SHELVES, SHELF_COLUMNS)),
        ("proofs", np.int64, (PROOFS, PROOF_COLUMNS)),
    ],
    align=True,
)
Tables = Annotated[Any, LAYOUT]  # an array of one


@inlined
def forget(table: Table) -> None:
    table.edition += 1
    table.shelves_used = 0
    table.proofs_used = 0
    for tricks_left in range(MOST_TRICKS + 1):
        table.last_lead[tricks_left] = 0


@inlined
def shape_of(hands: Hands) -> int:
    """Sixteen suit lengths of four bits each. They imply who holds the No Trump jokers."""
    mine, left, partner, right = hands
    return lengths(mine) | lengths(left) << 4 | lengths(partner) << 8 | lengths(right) << 12


@inlined
def _shelf_for(table: Table, shape: int) -> int:
    """The shelf that holds this shape, or else the empty one where it belongs."""
    mixed = (shape ^ shape >> FOLD) * SCATTER
    shelf = (mixed >> 64 - SHELF_BITS) & SHELVES - 1
    while table.shelves[shelf, EDITION] == table.edition and table.shelves[shelf, SHAPE] != shape:
        shelf = (shelf + 1) & SHELVES - 1
    return shelf


@inlined
def _swap(table: Table, one: int, other: int) -> None:
    proofs = table.proofs
    for column in range(PROOF_COLUMNS):
        proofs[one, column], proofs[other, column] = proofs[other, column], proofs[one, column]


@inlined
def recall(table: Table, hands: Hands, need: int) -> tuple[bool, int]:
    """Whether the leader's side takes `need` tricks, and the ranks that mattered or NOT_PROVED."""
    shelf = _shelf_for(table, shape_of(hands))
    if table.shelves[shelf, EDITION] != table.edition:
        return False, NOT_PROVED
    # Two bits name the holder of a card.
    opponents, far_seats = hands.left | hands.right, hands.partner | hands.right
    proofs, start = table.proofs, table.shelves[shelf, START]
    front = start + table.shelves[shelf, FILLED] - 1
    for place in range(front, start - 1, -1):
        proof = np.uint64(place)  # unsigned, which spares the test for a negative index
        moved = opponents ^ proofs[proof, OPPONENTS] | far_seats ^ proofs[proof, FAR_SEATS]
        if not moved & proofs[proof, RANKS]:
            verdict = proofs[proof, VERDICT]
            if verdict >= need or 0 < -verdict <= need:
                ranks = proofs[proof, RANKS]
                _swap(table, place, (place + front + 1) >> 1)  # useful proofs drift to the front
                return verdict > 0, ranks
    return False, NOT_PROVED


@inlined
def good_lead(table: Table, hands: Hands) -> int:
    """The lead that last worked in a position of this shape, if there was one."""
    shelf = _shelf_for(table, shape_of(hands))
    lead: int = table.shelves[shelf, GOOD_LEAD]
    return lead if table.shelves[shelf, EDITION] == table.edition else 0


@inlined
def remember(table: Table, hands: Hands, need: int, lead: int, ranks: int) -> None:
    """Keep a proof. `lead` is the card that takes `need` tricks, or 0 if none does."""
    shape = shape_of(hands)
    shelf = _shelf_for(table, shape)
    shelves, proofs = table.shelves, table.proofs
    if shelves[shelf, EDITION] != table.edition:
        shelves[shelf, SHAPE], shelves[shelf, EDITION] = shape, table.edition
        shelves[shelf, FILLED] = shelves[shelf, GOOD_LEAD] = 0
        table.shelves_used += 1
    start, filled = shelves[shelf, START], shelves[shelf, FILLED]
    # Shelf sizes are powers of two, and a full shelf moves to one twice as long.
    if filled == 0 or (filled >= FIRST_SHELF_SIZE and not filled & filled - 1):
        old, start = start, table.proofs_used
        table.proofs_used += max(2 * filled, FIRST_SHELF_SIZE)
        if table.proofs_used > PROOFS or table.shelves_used > MOST_SHELVES_USED:
            forget(table)
            return
        shelves[shelf, START] = start
        for place in range(filled):
            for column in range(PROOF_COLUMNS):
                proofs[start + place, column] = proofs[old + place, column]
    proof = start + filled
    proofs[proof, RANKS] = ranks
    proofs[proof, OPPONENTS] = hands.left | hands.right
    proofs[proof, FAR_SEATS] = hands.partner | hands.right
    proofs[proof, VERDICT] = need if lead else -need
    if lead:
        shelves[shelf, GOOD_LEAD] = table.last_lead[count(hands.mine)] = lead
    shelves[shelf, FILLED] = filled + 1
