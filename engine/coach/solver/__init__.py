"""The exact result of best play with all cards seen, in Bid Whist or Bridge.

Importing this package loads numba, so import it only where it is used.
"""

import threading
from collections.abc import Collection, Mapping, Sequence
from functools import cache

import numpy as np

from oversix.engine.cards import BIG_JOKER, LITTLE_JOKER, PACK_WITH_JOKERS, Card, Suit
from oversix.engine.coach.solver import bits
from oversix.engine.coach.solver.reading import check_position, read_cards, read_hands
from oversix.engine.coach.solver.search import NOT_LEGAL, solve_layouts
from oversix.engine.coach.solver.table import LAYOUT, MOST_TRICKS
from oversix.engine.notation import Cards
from oversix.engine.ranking import Ranking, read_ranking
from oversix.engine.seats import Seat, read_seat
from oversix.engine.tricks import Trick

__all__ = ["TABLE_BYTES", "card_values", "solve", "warm_up"]

Layout = Sequence[Collection[Card]]

TABLE_BYTES = LAYOUT.itemsize
# The proofs are most of it. Left unset, they cost no memory until a search writes them.
_table = np.empty(1, LAYOUT)
for _field in set(LAYOUT.names or ()) - {"proofs"}:
    _table[_field] = 0
_table_in_use = threading.Lock()


def solve(
    hands: Mapping[str, Cards] | Mapping[Seat, Cards],
    *,
    trump: str | None = None,
    direction: str = "uptown",
    leader: str = "N",
    trick: Cards = (),
    joker_goes_first: bool = False,
) -> int:
    """The most tricks that the leader's side can take, the trick in progress included.

    `trick` is the cards already played to it, the leader's first; they are no longer in `hands`.

    >>> solve({"N": "AS 2H", "E": "KS AH", "S": "3S 4H", "W": "BJ 5H"}, trump="C")
    0
    """
    held = read_hands(hands)
    played = read_cards(trick, "The trick")
    so_far = Trick(read_ranking(trump, direction), read_seat(leader), tuple(played))
    check_position(held, so_far, joker_goes_first)
    tricks_left = len(held[so_far.turn])
    if not tricks_left:
        return 0
    tricks = _search([list(held.values())], so_far, joker_goes_first, every_card=False)[0][0]
    return tricks if so_far.turn.side is so_far.leader.side else tricks_left - tricks


def card_values(
    layouts: Sequence[Layout], trick: Trick, *, joker_goes_first: bool = False
) -> list[dict[Card, int]]:
    """For each layout, the tricks that the side to play takes after each of its legal cards.

    A layout is the unplayed cards of North, East, South and West. The trick in progress counts.
    Nothing is checked: every layout must be one that could happen.
    """
    if not layouts:
        return []
    rows = _search(layouts, trick, joker_goes_first, every_card=True)
    bit_of, place = _card_bits(trick.ranking).__getitem__, trick.turn.place
    return [
        {
            card: tricks
            for card, tricks in zip(sorted(layout[place], key=bit_of), row, strict=False)
            if tricks != NOT_LEGAL
        }
        for layout, row in zip(layouts, rows, strict=True)
    ]


def warm_up() -> None:
    """Compile the solver, or load it from numba's cache, so that no later call has to."""
    solve({"N": "AS", "E": "KS", "S": "QS", "W": "JS"})


@cache
def _card_bits(ranking: Ranking) -> dict[Card, int]:
    suits = sorted(Suit, key=lambda suit: suit is ranking.trump)
    card_bits = {BIG_JOKER: bits.DEAD_BIG_JOKER, LITTLE_JOKER: bits.DEAD_LITTLE_JOKER}
    for card in PACK_WITH_JOKERS:
        if suit := ranking.suit_of(card):
            card_bits[card] = 1 << suits.index(suit) * bits.SUIT_WIDTH + ranking.strength(card)
    return card_bits


def _search(
    layouts: Sequence[Layout], trick: Trick, joker_goes_first: bool, *, every_card: bool
) -> list[list[int]]:
    bit_of = _card_bits(trick.ranking).__getitem__
    places = [trick.turn.after(turns).place for turns in range(4)]
    hands = [[sum(map(bit_of, layout[place])) for place in places] for layout in layouts]
    played = np.array([bit_of(card) for card in trick.cards], np.int64)
    values = np.zeros((len(layouts), MOST_TRICKS), np.int64)
    with _table_in_use:
        _table["trumps"] = bits.TRUMP_SUIT if trick.ranking.trump else 0
        _table["joker_goes_first"] = joker_goes_first
        solve_layouts(_table, np.array(hands, np.int64), played, every_card, values)
    rows: list[list[int]] = values.tolist()
    return rows
