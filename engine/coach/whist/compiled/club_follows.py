"""The club player's card when somebody else has led."""

from oversix.engine.coach.compiling import count, internal
from oversix.engine.coach.whist.compiled.masks import above, strongest, weakest
from oversix.engine.coach.whist.compiled.table import Table, against, can_cut, strength, suit_at

# What it costs to throw the weakest card of a suit, on top of its strength.
WINNER = 40
GUARD = 22
LONG_CARD = 12
TOWARD_A_VOID = -4
SIGNAL = -5
SPOT_CARD = 8  # the strongest card small enough to signal with


@internal
def follow(table: Table, hand: int, unseen: int) -> int:
    if hand & table.led:
        return _follow_suit(table, hand & table.led, unseen)
    if hand & table.dead:
        return weakest(hand & table.dead)
    cut = _cut(table, hand & table.trumps, unseen)
    return cut if cut else _discard(table, hand, unseen)


@internal
def _behind(table: Table, unseen: int) -> int:
    """What the opponent who has yet to play to this book may hold."""
    return 0 if table.played == 3 else unseen & ~table.lacks[(table.turn + 1) % 4]


@internal
def _follow_suit(table: Table, mine: int, unseen: int) -> int:
    low = weakest(mine)
    winners = above(mine, table.best) if table.best & table.led else 0
    if not winners:
        return low
    threats = _behind(table, unseen) & table.led
    partner_leads = table.winner == (table.turn + 2) % 4
    if partner_leads and table.best > threats:
        # In No Trump, get out of the way of the bidder's long suit.
        blocking = not table.trumps and table.winner == table.bidder and count(mine) == 2
        return strongest(mine) if blocking and winners == mine else low
    if table.played < 3 and can_cut(table, (table.turn + 1) % 4, table.led, unseen):
        return low if partner_leads else weakest(winners)
    sure = above(winners, strongest(threats))
    if sure:
        return weakest(sure)
    if table.played == 1:
        return low  # second hand low
    top = strongest(winners)
    if partner_leads and count(above(threats, table.best)) == count(above(threats, top)):
        return low
    return weakest(above(winners, strongest(threats & top - 1)))  # third hand high


@internal
def _cut(table: Table, trumps: int, unseen: int) -> int:
    """The trump to cut with, or 0 to throw something."""
    winners = above(trumps, table.best) if table.best & table.trumps else trumps
    if not winners:
        return 0
    behind = _behind(table, unseen)
    if table.winner == (table.turn + 2) % 4 and (
        table.best & table.trumps or table.best > behind & table.led
    ):
        return 0
    if table.played < 3 and can_cut(table, (table.turn + 1) % 4, table.led, unseen):
        safe = above(winners, strongest(behind & table.trumps))
        if count(safe) > 1:
            return weakest(safe)
    return weakest(winners)


@internal
def _discard(table: Table, hand: int, unseen: int) -> int:
    seat = table.turn
    best, least = weakest(hand), 1000
    for place in range(1 if table.trumps else 0, 4):
        suit = suit_at(table, place)
        mine, out = hand & suit, against(table, unseen) & suit
        if not mine:
            continue
        card, higher = weakest(mine), count(above(out, strongest(mine)))
        cost = strength(card)
        if card > out:
            cost += WINNER if out or seat == table.bidder or not table.trumps else LONG_CARD
        elif 0 < higher <= 2 and count(mine) <= higher + 1:
            cost += GUARD // higher
        elif seat == table.bidder and count(mine) >= 3 and higher <= 1:
            cost += LONG_CARD
        elif hand & table.trumps and count(mine) == 1:
            cost += TOWARD_A_VOID
        elif higher == 0 and not table.signal[seat] and cost <= SPOT_CARD and count(mine) > 2:
            cost += SIGNAL  # the first discard shows a suit with a winner
        if not table.trumps and count(mine) == 1 and table.opened[(seat + 2) % 4] == suit:
            cost += LONG_CARD  # the way back to partner
        if cost < least:
            best, least = card, cost
    return best
