"""The club player's leads. It is handed its own cards and the table, and cannot see the rest."""

from oversix.engine.coach.compiling import count, internal
from oversix.engine.coach.whist.compiled.masks import above, strongest, suit_around, weakest
from oversix.engine.coach.whist.compiled.table import Table, against, can_cut, suit_at

# What makes a side suit attractive to lead when there are trumps.
CASH = 30
PARTNER_CUTS = 24
OPPONENT_CUTS = -12
SEQUENCE = 8
SINGLETON = 6
AWAY_FROM_SECOND_BEST = -2
SIGNALLED = 8
BIDDERS_LENGTH = 3
ENDING = 6  # cards in hand
# And in No Trump.
RUNNING = 60
LENGTH = 6
TOP_CARD = 2
PARTNERS_SUIT = 40
PARTNER_IS_OUT = -20
THEIR_SUIT = -24
SPENDS_STOPPER = -2


@internal
def lead(table: Table, hand: int, unseen: int) -> int:
    trump = _trump_to_pull(table, hand, unseen)
    if trump:
        return trump
    best, best_appeal = 0, 0
    for place in range(1 if table.trumps else 0, 4):
        suit = suit_at(table, place)
        if hand & suit:
            if table.trumps:
                card, appeal = _side_lead(table, hand, unseen, suit)
            else:
                card, appeal = _no_trump_lead(table, hand, unseen, suit)
            if not best or appeal > best_appeal:
                best, best_appeal = card, appeal
    # With the only trumps left and no side winner, run the spare ones: somebody may misthrow.
    spare_trumps = count(hand & table.trumps) > 1 and not unseen & table.trumps
    if not best or (spare_trumps and best < unseen & suit_around(best) and count(hand) <= ENDING):
        return strongest(hand & table.trumps if table.trumps else hand)
    return best


@internal
def _trump_to_pull(table: Table, hand: int, unseen: int) -> int:
    """The trump to lead, or 0 to lead a side suit."""
    mine, out = hand & table.trumps, against(table, unseen) & table.trumps
    if not mine or not out:
        return 0
    top = strongest(mine)
    if table.turn % 2 != table.bidder % 2:
        return top if count(above(mine, strongest(out))) >= count(out) else 0
    if table.turn != table.bidder:
        return 0 if table.lacks[table.bidder] & table.trumps else top
    if top > out:
        return top
    if count(out) == 1 or 3 * count(mine) <= count(out) or count(mine) == 1:
        return 0  # the boss trump will win anyway, or we would run out first
    return top if _heads_sequence(mine, out) else weakest(mine)


@internal
def _heads_sequence(mine: int, out: int) -> bool:
    """Our two best cards are equals, with at most two better ones out."""
    higher = count(above(out, strongest(mine)))
    second = strongest(mine ^ strongest(mine))
    return second != 0 and higher <= 2 and count(above(out, second)) == higher


@internal
def _side_lead(table: Table, hand: int, unseen: int, suit: int) -> tuple[int, int]:
    """The card to lead from a side suit, and its appeal."""
    seat = table.turn
    partner = (seat + 2) % 4
    mine, out = hand & suit, against(table, unseen) & suit
    top, card = strongest(mine), weakest(mine)
    appeal = BIDDERS_LENGTH * count(mine) if seat == table.bidder else 0
    if can_cut(table, (seat + 1) % 4, suit, unseen) or can_cut(table, (seat + 3) % 4, suit, unseen):
        appeal += OPPONENT_CUTS
    if top > out:
        return top, appeal + CASH
    if can_cut(table, partner, suit, unseen):
        return card, appeal + PARTNER_CUTS
    if table.signal[partner] == suit:
        appeal += SIGNALLED
    if _heads_sequence(mine, out):
        return top, appeal + SEQUENCE
    if mine == top and hand & table.trumps and seat != table.bidder:
        appeal += SINGLETON
    if count(above(out, top)) == 1:
        appeal += AWAY_FROM_SECOND_BEST
    return card, appeal


@internal
def _no_trump_lead(table: Table, hand: int, unseen: int, suit: int) -> tuple[int, int]:
    seat = table.turn
    partner = (seat + 2) % 4
    mine, out = hand & suit, against(table, unseen) & suit
    top = strongest(mine)
    winners = count(above(mine, strongest(out)))
    appeal = LENGTH * count(mine)
    if table.opened[partner] == suit and not table.lacks[partner] & suit:
        if seat != table.bidder:
            return top, appeal + PARTNERS_SUIT + (RUNNING if partner == table.bidder else 0)
    elif table.opened[(seat + 1) % 4] == suit or table.opened[(seat + 3) % 4] == suit:
        appeal += THEIR_SUIT
    elif table.signal[partner] == suit:
        appeal += SIGNALLED
    # The suit runs if our winners outlast the longer opponent's likely share of it.
    if 2 * winners >= count(out):
        return top, appeal + RUNNING
    if partner == table.bidder and table.lacks[partner] & suit and not winners:
        appeal += PARTNER_IS_OUT
    if winners and count(mine) <= 2:
        return top, appeal + SPENDS_STOPPER
    appeal += TOP_CARD * max(0, 3 - count(above(out, top)))
    if winners >= 2 or _heads_sequence(mine, out):
        return top, appeal + SEQUENCE
    return (top if winners else weakest(mine)), appeal
