"""What everybody at the table knows during play, as one record that compiled code updates."""

from typing import Annotated, Any, Protocol

import numpy as np

from oversix.engine.coach.arrays import Ints
from oversix.engine.coach.compiling import compiled, internal
from oversix.engine.coach.whist.compiled.masks import (
    ALL_CARDS,
    FIRST_SUIT,
    JOKERS,
    SUIT_BITS,
    pack_with,
    place_of,
    suit_around,
)


class Table(Protocol):
    """Suits are masks like any other set of cards, and 0 for none."""

    trumps: int
    dead: int  # the jokers, in No Trump
    joker_goes_first: int
    bidder: int
    books: int  # the bidding side's, with the kitty
    gone: int  # played, or not in this pack
    turn: int
    played: int  # how many cards this book has so far
    led: int
    best: int
    winner: int
    lacks: list[int]  # by seat: the cards it has shown that it does not hold
    opened: list[int]  # the first suit it led
    signal: list[int]  # the suit of its first discard


TABLE = np.dtype(
    [(name, np.int64, () if kind is int else 4) for name, kind in Table.__annotations__.items()]
)
Tables = Annotated[Any, TABLE]  # an array of such records


@internal
def begin(table: Table, trumps: bool, bidder: int, jokers: int, joker_goes_first: bool) -> None:
    table.trumps = FIRST_SUIT if trumps else 0
    table.dead = 0 if trumps else JOKERS
    table.joker_goes_first = joker_goes_first
    table.bidder = table.turn = table.winner = bidder
    table.books = 1
    table.gone = ALL_CARDS ^ pack_with(jokers)
    table.played = table.led = table.best = 0
    for seat in range(4):
        table.lacks[seat] = table.opened[seat] = table.signal[seat] = 0


@internal
def suit_at(table: Table, place: int) -> int:
    return FIRST_SUIT << SUIT_BITS * place & ~table.dead


@internal
def strength(card: int) -> int:
    return place_of(card) % SUIT_BITS


@internal
def play(table: Table, card: int) -> None:
    seat = table.turn
    suit = 0 if card & table.dead else suit_around(card) & ~table.dead
    if table.played == 0 and not table.opened[seat]:
        table.opened[seat] = suit
    if not table.led:
        table.led, table.best, table.winner = suit, card, seat
    elif suit != table.led:
        table.lacks[seat] |= table.led
        if suit and table.joker_goes_first:
            table.lacks[seat] |= table.dead
        if suit != table.trumps and not table.signal[seat]:
            table.signal[seat] = suit
    if card > table.best if table.best & suit else card & table.trumps != 0:
        table.best, table.winner = card, seat
    table.gone |= card
    table.played += 1
    table.turn = (seat + 1) % 4
    if table.played == 4:
        table.books += table.winner % 2 == table.bidder % 2
        table.turn = table.winner
        table.played = table.led = table.best = 0


@internal
def against(table: Table, unseen: int) -> int:
    """The cards that an opponent of the seat to play may hold."""
    return unseen & ~(table.lacks[(table.turn + 1) % 4] & table.lacks[(table.turn + 3) % 4])


@internal
def can_cut(table: Table, seat: int, suit: int, unseen: int) -> bool:
    """The seat is known to be out of this side suit, and may hold a trump."""
    may_hold = unseen & ~table.lacks[seat]
    return suit != table.trumps and may_hold & suit == 0 and may_hold & table.trumps != 0


@compiled
def replay(
    tables: Tables, trumps: bool, bidder: int, jokers: int, joker_goes_first: bool, cards: Ints
) -> None:
    begin(tables[0], trumps, bidder, jokers, joker_goes_first)
    for card in cards:
        play(tables[0], card)
