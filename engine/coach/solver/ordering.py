"""Which card to try first. A poor guess here costs time, never a wrong answer.

A card's promise is the sum of the weights that apply to it. The weights are fitted to make the
search of random deals small, so they favour cards that are quick to prove, not only good ones.
"""

from oversix.engine.coach.compiling import count, inlined
from oversix.engine.coach.solver.bits import (
    DEAD_JOKERS,
    FOURTH_HAND,
    SECOND_HAND,
    THIRD_HAND,
    TOP_CARDS,
    TOP_RANK,
    Hands,
    Pile,
    choices,
    equals_from,
    highest,
    rank_of,
    suit_of,
)

# Leads: how the trick would go.
CASHES = 245
TO_PARTNERS_WINNER = 395
PARTNER_CUTS = 373
LEFT_CUTS = -22
RIGHT_CUTS = -116
THROUGH_LEFT = 77
INTO_RIGHT = -91
LEADS_DEAD_JOKER = -213
# Leads: the card.
LEAD_WORKED_LAST_TIME = 192
SUIT_WORKED_LAST_TIME = 33
LEAD_WORKED_IN_SHAPE = 183
SUIT_WORKED_IN_SHAPE = 240
LEADS_LOWEST = 62
TOP_OF_SEQUENCE = 51
UNDERLEADS_WINNER = -124
# Leads: the suit. A reply is one of an opponent's choices, and a length counts once a card.
LEFT_REPLY = -10
RIGHT_REPLY = -35
LEFT_VOID = -359
RIGHT_VOID = -336
MY_LENGTH = 20
PARTNERS_LENGTH = 24
LEFT_HAS_BEST = -14
RIGHT_HAS_BEST = 25
PARTNER_HAS_SECOND = 93
RIGHT_HAS_SECOND = -77
MY_BEST_BEATS_LEFTS = 58
SETS_UP_MY_CUT = 78
SETS_UP_PARTNERS_CUT = 27
SETS_UP_THEIR_CUT = -25
LEADS_TRUMP = -86
TRUMP_MAJORITY = 30
NO_TRUMPS_TO_DRAW = -99

# Following suit or cutting. Rank and length count once a step.
FOLLOW_RANK = -8
SECOND_HAND_TAKES = 384
THIRD_HAND_TAKES = 458
FOURTH_HAND_TAKES = 214
OVERTAKES = -79
COVERS = 196
THIRD_HAND_HIGH = 142
FORCES_PAST = 79
CUTS = 272
CUTS_PARTNER = -458
CUTS_UNDER_LEFT = 141
UNDERCUTS = -374

# Throwing away.
THROWS_DEAD_JOKER = 91
THROW_LENGTH = -25
THROW_RANK = -15
THROWS_LOWEST = 104
THROWS_WINNER = -210
THROWS_GUARD = -272
THROWS_LONG_CARD = -49
THROWS_PARTNERS_SUIT = -166
THROWS_TOWARD_CUT = 97


@inlined
def _contenders(hand: int, suit_led: int, trumps: int) -> int:
    """The cards with which a hand can fight for the trick. The greater set has the best card."""
    return hand & suit_led if hand & suit_led else hand & trumps


@inlined
def _suit_promise(hands: Hands, suit: int, trumps: int) -> int:
    """What every lead in this suit has in common."""
    mine, left = hands.mine & suit, hands.left & suit
    partner, right = hands.partner & suit, hands.right & suit
    best = suit & TOP_CARDS
    second = best >> 1
    my_length, partners_length = count(mine), count(partner)
    promise = (
        (LEFT_REPLY * count(choices(left)) if left else LEFT_VOID)
        + (RIGHT_REPLY * count(choices(right)) if right else RIGHT_VOID)
        + PARTNERS_LENGTH * partners_length
        + MY_LENGTH * my_length
        + LEFT_HAS_BEST * bool(left & best)
        + RIGHT_HAS_BEST * bool(right & best)
        + PARTNER_HAS_SECOND * bool(partner & second)
        + RIGHT_HAS_SECOND * bool(right & second)
        + MY_BEST_BEATS_LEFTS * (mine > left and right > partner)
    )
    if suit == trumps:
        majority = max(my_length, partners_length) - max(count(left), count(right))
        promise += LEADS_TRUMP + (TRUMP_MAJORITY * majority if left | right else NO_TRUMPS_TO_DRAW)
    elif trumps:
        promise += SETS_UP_MY_CUT * (my_length == 1 and bool(hands.mine & trumps))
        promise += SETS_UP_PARTNERS_CUT * (partners_length == 1 and bool(hands.partner & trumps))
        promise += SETS_UP_THEIR_CUT * (count(left) == 1 and bool(hands.left & trumps))
        promise += SETS_UP_THEIR_CUT * (count(right) == 1 and bool(hands.right & trumps))
    return promise


@inlined
def lead_promise(hands: Hands, card: int, trumps: int, last_lead: int, same_shape: int) -> int:
    if card & DEAD_JOKERS:
        return LEADS_DEAD_JOKER
    suit, equals = suit_of(card), equals_from(card, hands.mine)
    mine = hands.mine & suit
    is_my_best = equals > mine ^ equals
    promise = (
        _suit_promise(hands, suit, trumps)
        + LEAD_WORKED_LAST_TIME * bool(equals & last_lead)
        + SUIT_WORKED_LAST_TIME * bool(suit & last_lead)
        + LEAD_WORKED_IN_SHAPE * bool(equals & same_shape)
        + SUIT_WORKED_IN_SHAPE * bool(suit & same_shape)
        + LEADS_LOWEST * (not mine & card - 1)
        + TOP_OF_SEQUENCE * (is_my_best and equals != card)
        + UNDERLEADS_WINNER * (not is_my_best and bool(mine & TOP_CARDS))
    )
    left = _contenders(hands.left, suit, trumps)
    partner = _contenders(hands.partner, suit, trumps)
    right = _contenders(hands.right, suit, trumps)
    if partner > max(left, right, card):
        return promise + (TO_PARTNERS_WINNER if partner & suit else PARTNER_CUTS)
    if card > max(left, right):
        return promise + CASHES
    if right & ~suit:
        return promise + RIGHT_CUTS
    if left & ~suit:
        return promise + LEFT_CUTS
    return promise + (THROUGH_LEFT if max(partner, card) > right else INTO_RIGHT)


@inlined
def _throw_promise(hands: Hands, card: int, trumps: int) -> int:
    suit = suit_of(card)
    mine = hands.mine & suit
    length = count(mine)
    their_length = max(count(hands.left & suit), count(hands.right & suit))
    better_cards = TOP_RANK - rank_of(highest(mine))
    return (
        THROW_LENGTH * length
        + THROW_RANK * rank_of(card)
        + THROWS_LOWEST * (not mine & card - 1)
        + THROWS_WINNER * bool(equals_from(card, mine) & TOP_CARDS)
        + THROWS_GUARD * (length == better_cards + 1 and length <= their_length)
        + THROWS_LONG_CARD * (length > their_length)
        + THROWS_PARTNERS_SUIT * (count(hands.partner & suit) >= length)
        + THROWS_TOWARD_CUT * (length <= 2 and bool(hands.mine & trumps))
    )


@inlined
def follow_promise(hands: Hands, pile: Pile, card: int, trumps: int) -> int:
    if card & DEAD_JOKERS:
        return THROWS_DEAD_JOKER
    suit = suit_of(card)
    suit_led = pile.suit_led if pile.suit_led else suit
    if not card & (suit_led | trumps):
        return _throw_promise(hands, card, trumps)
    partner_is_winning = pile.turn - pile.winner == 2
    ours, theirs = (pile.best, 0) if partner_is_winning else (0, pile.best)
    if pile.turn == SECOND_HAND:
        ours = _contenders(hands.partner, suit_led, trumps)
    left = 0 if pile.turn == FOURTH_HAND else _contenders(hands.left, suit_led, trumps)
    theirs = max(theirs, left)
    promise = FOLLOW_RANK * rank_of(card)
    if suit != suit_led:
        if card < pile.best:
            return promise + UNDERCUTS
        if ours > theirs:
            return promise + CUTS_PARTNER
        return promise + (CUTS if card > theirs else CUTS_UNDER_LEFT)
    if card < pile.best:
        return promise
    if ours > theirs:
        return promise + OVERTAKES * (card > theirs)
    if card > theirs:
        if pile.turn == SECOND_HAND:
            return promise + SECOND_HAND_TAKES
        return promise + (THIRD_HAND_TAKES if pile.turn == THIRD_HAND else FOURTH_HAND_TAKES)
    if pile.turn == SECOND_HAND:
        return promise + COVERS
    passed = count(left & card - 1 & -pile.best)
    return promise + THIRD_HAND_HIGH * (not partner_is_winning) + FORCES_PAST * passed
