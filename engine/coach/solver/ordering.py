"""Which card to try first. A poor guess here costs time, never a wrong answer."""

from oversix.engine.coach.solver.bits import (
    DEAD_JOKERS,
    FOURTH_HAND,
    SECOND_HAND,
    TOP_CARDS,
    Hands,
    Pile,
    equals_from,
    highest,
    rank_of,
    suit_of,
)
from oversix.engine.coach.solver.compiling import count, inlined

# Leads.
WORKED_LAST_TIME = 20
EACH_REPLY = -6
LEFT_CUTS = -40
RIGHT_CUTS = -40
PARTNER_CUTS = 60
CASHES = 40
TO_PARTNERS_WINNER = 40
THROUGH_LEFT = 25
INTO_RIGHT = -15
LEADS_TRUMP = 0
LEAD_RANK = -1
LEADS_DEAD_JOKER = -60

# Later cards of a trick.
TAKES_TRICK = 100
FORCES_OUT = 40
WASTES_TRUMP = -80
THROWS_DEAD_JOKER = 60
THROW_LENGTH = 4
THROW_RANK = -2


@inlined
def _contenders(hand: int, suit_led: int, trumps: int) -> int:
    """The cards with which a hand can fight for the trick. The greater set has the best card."""
    return hand & suit_led if hand & suit_led else hand & trumps


@inlined
def lead_promise(hands: Hands, card: int, trumps: int, good_lead: int) -> int:
    if card & DEAD_JOKERS:
        return LEADS_DEAD_JOKER
    suit = suit_of(card)
    left = _contenders(hands.left, suit, trumps)
    partner = _contenders(hands.partner, suit, trumps)
    right = _contenders(hands.right, suit, trumps)
    promise = LEAD_RANK * rank_of(card) + EACH_REPLY * count((left | right) & suit)
    if equals_from(card, hands.mine) & good_lead:
        promise += WORKED_LAST_TIME
    if suit == trumps:
        promise += LEADS_TRUMP
    if partner > max(left, right, card):
        return promise + (TO_PARTNERS_WINNER if partner & suit else PARTNER_CUTS)
    if card > max(left, right):
        return promise + CASHES
    if left & ~suit:
        return promise + LEFT_CUTS
    if right & ~suit:
        return promise + RIGHT_CUTS
    return promise + (THROUGH_LEFT if max(partner, card) > right else INTO_RIGHT)


@inlined
def follow_promise(hands: Hands, pile: Pile, card: int, trumps: int) -> int:
    if card & DEAD_JOKERS:
        return THROWS_DEAD_JOKER
    suit, suit_led = suit_of(card), pile.suit_led
    if suit_led and not card & (suit_led | trumps):
        return THROW_LENGTH * count(hands.mine & suit) + THROW_RANK * rank_of(card)
    suit_led = suit_led if suit_led else suit
    partner_is_winning = pile.turn - pile.winner == 2
    ours, theirs = (pile.best, 0) if partner_is_winning else (0, pile.best)
    if pile.turn == SECOND_HAND:
        ours = _contenders(hands.partner, suit_led, trumps)
    if pile.turn != FOURTH_HAND:
        theirs = max(theirs, _contenders(hands.left, suit_led, trumps))
    promise = -rank_of(card)
    if ours < theirs < card:
        return promise + TAKES_TRICK
    if suit != suit_led:
        return promise + WASTES_TRUMP
    if ours < theirs and card > pile.best and pile.turn != SECOND_HAND:
        return promise + FORCES_OUT
    return promise
