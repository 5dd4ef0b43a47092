"""Cards as bits, and the rules of a trick.

A set of cards is one 64-bit number with 16 bits a suit, better cards in higher bits and trumps in
the highest suit, so of two cards that could take a trick the greater number does. Between tricks
the gaps are closed: the best card left in a suit always stands at its top, and equal cards touch.
"""

from typing import NamedTuple

from oversix.engine.coach.compiling import count, inlined, leading_zeros, trailing_zeros

SUIT_WIDTH = 16
TOP_RANK = 14
ONE_SUIT = (1 << TOP_RANK + 1) - 1
EACH_SUIT = 0x0001_0001_0001_0001
SUITED = ONE_SUIT * EACH_SUIT
TOP_CARDS = EACH_SUIT << TOP_RANK
TRUMP_SHIFT = 3 * SUIT_WIDTH
TRUMP_SUIT = ONE_SUIT << TRUMP_SHIFT
# No Trump jokers have no suit, so they sit in the spare bits above the first two.
DEAD_BIG_JOKER, DEAD_LITTLE_JOKER = 1 << 2 * SUIT_WIDTH - 1, 1 << SUIT_WIDTH - 1
DEAD_JOKERS = DEAD_BIG_JOKER | DEAD_LITTLE_JOKER
LAST_BIT = 63
FIRST_HAND, SECOND_HAND, THIRD_HAND, FOURTH_HAND = range(4)


class Hands(NamedTuple):
    """The cards not yet played, as the seat to play sees the table."""

    mine: int
    left: int
    partner: int
    right: int


class Pile(NamedTuple):
    """The trick in progress."""

    cards: int
    turn: int  # how many have played
    suit_led: int  # every bit of that suit; 0 until a card with a suit is played
    best: int
    winner: int  # the turn at which the best card was played


@inlined
def lowest(cards: int) -> int:
    return cards & -cards


@inlined
def highest(cards: int) -> int:
    return 1 << LAST_BIT - leading_zeros(cards) if cards else 0


@inlined
def rank_of(card: int) -> int:
    return trailing_zeros(card) & SUIT_WIDTH - 1


@inlined
def suit_of(card: int) -> int:
    """Every bit of the card's suit; none for a No Trump joker."""
    return ONE_SUIT << (trailing_zeros(card) & -SUIT_WIDTH) if card & SUITED else 0


@inlined
def down_to(card: int) -> int:
    """The card and all that are better in its suit."""
    return suit_of(card) & -card


@inlined
def top_cards(suit: int, number: int) -> int:
    return suit & ~(suit >> number)


@inlined
def lengths(hand: int) -> int:
    """The length of each suit, in the lowest four of that suit's bits."""
    hand &= SUITED
    pairs = hand - (hand >> 1 & 0x5555 * EACH_SUIT)
    fours = (pairs & 0x3333 * EACH_SUIT) + (pairs >> 2 & 0x3333 * EACH_SUIT)
    eights = fours + (fours >> 4) & 0x0F0F * EACH_SUIT
    return eights + (eights >> 8) & 0x000F * EACH_SUIT


@inlined
def equals_from(card: int, hand: int) -> int:
    """The card and the hand's unbroken run above it."""
    above = down_to(card)
    first_gap = lowest(above & ~hand)
    return above & first_gap - 1 | card


@inlined
def choices(cards: int) -> int:
    """The lowest card of each run, which stands for its equals."""
    suited = cards & SUITED
    return suited & ~(suited << 1) | cards & DEAD_JOKERS


@inlined
def legal_cards(hand: int, pile: Pile, joker_goes_first: bool) -> int:
    if hand & pile.suit_led:
        return hand & pile.suit_led
    if joker_goes_first and pile.suit_led and hand & DEAD_JOKERS:
        return hand & DEAD_JOKERS
    return hand


@inlined
def empty_pile() -> Pile:
    return Pile(0, FIRST_HAND, 0, 0, FIRST_HAND)


@inlined
def with_card(pile: Pile, card: int, trumps: int) -> Pile:
    suit_led = pile.suit_led if pile.suit_led else suit_of(card)
    if card & (suit_led | trumps) > pile.best:
        return Pile(pile.cards | card, pile.turn + 1, suit_led, card, pile.turn)
    return Pile(pile.cards | card, pile.turn + 1, suit_led, pile.best, pile.winner)


@inlined
def ranks_that_won(pile: Pile) -> int:
    """The winner's rank matters only if it beat a card of its own suit."""
    return down_to(pile.best) if count(pile.cards & suit_of(pile.best)) > 1 else 0


@inlined
def seen_from(hands: Hands, seats_on: int) -> Hands:
    """The same cards as another seat sees them, so many places clockwise."""
    mine, left, partner, right = hands
    if seats_on & 1:
        mine, left, partner, right = left, partner, right, mine
    if seats_on & 2:
        mine, left, partner, right = partner, right, mine, left
    return Hands(mine, left, partner, right)


@inlined
def close_gaps(hands: Hands, gone: int) -> Hands:
    """Move every card up a rank for each better card of its suit that has gone."""
    mine, left, partner, right = hands
    gone &= SUITED
    while gone:
        card = lowest(gone)
        gone ^= card
        below = suit_of(card) & card - 1
        # Adding bits to themselves moves them up one place.
        mine += mine & below
        left += left & below
        partner += partner & below
        right += right & below
    return Hands(mine, left, partner, right)


@inlined
def reopen_gaps(ranks: int, gone: int) -> int:
    """Some top ranks of each suit, as they stood before `close_gaps`."""
    gone &= SUITED
    while gone:
        card = highest(gone)
        gone ^= card
        if ranks & card:
            ranks |= (ranks & suit_of(card)) >> 1
    return ranks
