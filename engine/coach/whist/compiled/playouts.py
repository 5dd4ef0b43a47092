"""Playing sampled deals to the end with a club player in every seat.

A deal is five masks: the hands of North, East, South and West, then the kitty or the bury.
Results are the bidding side's books, by option and deal. Compiled code makes no arrays, so each
kind of trial has a plain function that makes them, and a compiled one that fills them.
"""

import numpy as np

from oversix.engine.coach.arrays import Floats, Ints, Ints2D, Ints3D
from oversix.engine.coach.compiling import compiled, internal
from oversix.engine.coach.whist.compiled.club_bids import Terms, choose_call, lean_of, standing_turn
from oversix.engine.coach.whist.compiled.club_follows import follow
from oversix.engine.coach.whist.compiled.club_kitty import best_keep, best_strain
from oversix.engine.coach.whist.compiled.club_leads import lead
from oversix.engine.coach.whist.compiled.dice import Dice, roll
from oversix.engine.coach.whist.compiled.masks import (
    ALL_CARDS,
    KINDS,
    arranged,
    has_trumps,
    strongest,
)
from oversix.engine.coach.whist.compiled.table import TABLE, Table, Tables, begin, play

KITTY = 4
CLUB_BURY = 0
MOOD_SWING = 0.9  # the most, in books, by which a later bidder misjudges a hand


@internal
def choose_card(table: Table, hand: int, buried: int) -> int:
    unseen = ALL_CARDS & ~(table.gone | hand | buried)
    return follow(table, hand, unseen) if table.led else lead(table, hand, unseen)


@compiled
def card_at(tables: Tables, hand: int, buried: int) -> int:
    return choose_card(tables[0], hand, buried)


@internal
def finish(table: Table, deal: Ints) -> int:
    while True:
        seat = table.turn
        hand = deal[seat] & ~table.gone
        if not hand:
            return table.books
        play(table, choose_card(table, hand, deal[KITTY] if seat == table.bidder else 0))


@internal
def _play_contract(
    table: Table, spare: Ints, deal: Ints, bidder: int, strain: int, bury: int, terms: Terms
) -> int:
    """From the deal as dealt. `bury` is the cards, or CLUB_BURY to leave it to the club player."""
    for pile in range(KITTY):
        spare[pile] = arranged(deal[pile], strain)
    held, trumps = arranged(deal[bidder] | deal[KITTY], strain), has_trumps(strain)
    spare[bidder] = held ^ arranged(bury, strain) if bury else best_keep(held, trumps, terms.jokers)
    spare[KITTY] = held ^ spare[bidder]
    begin(table, trumps, bidder, terms.jokers, terms.joker_goes_first)
    return finish(table, spare)


def try_cards(start: Tables, deals: Ints, cards: Ints) -> Ints:
    books = np.empty((len(cards), len(deals)), np.int64)
    _try_cards(start, deals, cards, np.empty(1, TABLE), books)
    return books


@compiled
def _try_cards(start: Tables, deals: Ints2D, cards: Ints, tables: Tables, books: Ints2D) -> None:
    for option in range(len(cards)):
        for sample in range(len(deals)):
            tables[0] = start[0]
            play(tables[0], cards[option])
            books[option, sample] = finish(tables[0], deals[sample])


def trace_cards(start: Tables, laid: int, deals: Ints, cards: Ints) -> Ints:
    """By option and deal, four masks: the card that wins this book, all the cards that win one,
    those of them that cut, and the cards that lose a book to the other side's cut.

    `laid` is the cards already played to this book.
    """
    traces = np.zeros((len(cards), len(deals), 4), np.int64)
    _trace_cards(start, laid, deals, cards, np.empty(1, TABLE), traces)
    return traces


@compiled
def _trace_cards(
    start: Tables, laid: int, deals: Ints2D, cards: Ints, tables: Tables, traces: Ints3D
) -> None:
    for option in range(len(cards)):
        for sample in range(len(deals)):
            tables[0] = start[0]
            _trace(tables[0], laid, deals[sample], cards[option], traces[option, sample])


@internal
def _trace(table: Table, book: int, deal: Ints, card: int, trace: Ints) -> None:
    while card:
        book, led = book | card, table.led
        play(table, card)
        if not table.played:
            winner = book & deal[table.winner]
            trace[0] = trace[0] if trace[0] else winner
            trace[1] |= winner
            if not winner & led:
                trace[2] |= winner
                losers = deal[(table.winner + 1) % 4] | deal[(table.winner + 3) % 4]
                trace[3] |= strongest(book & led) & losers
            book = 0
        seat = table.turn
        hand = deal[seat] & ~table.gone
        card = choose_card(table, hand, deal[KITTY] if seat == table.bidder else 0) if hand else 0


def try_contracts(terms: Terms, deals: Ints, bidder: int, strains: Ints, buries: Ints) -> Ints:
    books = np.empty((len(strains), len(deals)), np.int64)
    tables, spare = np.empty(1, TABLE), np.empty(KITTY + 1, np.int64)
    _try_contracts(terms, deals, bidder, strains, buries, tables, spare, books)
    return books


@compiled
def _try_contracts(
    terms: Terms,
    deals: Ints2D,
    bidder: int,
    strains: Ints,
    buries: Ints,
    tables: Tables,
    spare: Ints,
    books: Ints2D,
) -> None:
    for option in range(len(strains)):
        for sample in range(len(deals)):
            books[option, sample] = _play_contract(
                tables[0], spare, deals[sample], bidder, strains[option], buries[option], terms
            )


def try_calls(
    terms: Terms, deals: Ints, calls: Ints, turn: int, options: Ints, dice: Dice
) -> tuple[Ints, Ints, Ints]:
    """Finish the auction after each option, then the hand. Gives bidders, bids and books.

    An option of -1 leaves this turn to the club player too.
    """
    results = np.empty((3, len(options), len(deals)), np.int64)
    tables, spare, moods = np.empty(1, TABLE), np.empty(KITTY + 1, np.int64), np.empty(4)
    known = np.empty(4 * KINDS, np.int64)  # a seat's kind of bid plays alike at any number
    _try_calls(
        terms, deals, calls.copy(), turn, options, dice, tables, spare, moods, known, results
    )
    return results[0], results[1], results[2]


@compiled
def _try_calls(
    terms: Terms,
    deals: Ints2D,
    calls: Ints,
    turn: int,
    options: Ints,
    dice: Dice,
    tables: Tables,
    spare: Ints,
    moods: Floats,
    known: Ints,
    results: Ints3D,
) -> None:
    bidders, bids, books = results[0], results[1], results[2]
    for sample in range(len(deals)):
        deal = deals[sample]
        for later in range(4):
            moods[later] = MOOD_SWING * (roll(dice) - roll(dice))
        for contract in range(len(known)):
            known[contract] = 0
        for option in range(len(options)):
            calls[turn] = options[option]
            for later in range(turn + (options[option] >= 0), 4):
                hand = deal[(terms.first + later) % 4]
                calls[later] = choose_call(terms, calls, later, hand, moods[later])
            won = standing_turn(calls, len(calls))
            bidder, kind = (terms.first + won) % 4, calls[won] % KINDS
            if not known[KINDS * bidder + kind]:
                seen = deal[bidder] | (0 if terms.name_before_kitty else deal[KITTY])
                strain = best_strain(seen, kind, lean_of(calls, won, len(calls)), terms.jokers)[0]
                known[KINDS * bidder + kind] = _play_contract(
                    tables[0], spare, deal, bidder, strain, CLUB_BURY, terms
                )
            bidders[option, sample], bids[option, sample] = bidder, calls[won]
            books[option, sample] = known[KINDS * bidder + kind]
