"""The search: can the side to play take so many tricks?"""

from oversix.engine.coach.arrays import Ints, Ints2D
from oversix.engine.coach.compiling import compiled, count, inlined, internal, trailing_zeros
from oversix.engine.coach.solver.bits import (
    FIRST_HAND,
    FOURTH_HAND,
    LAST_BIT,
    SECOND_HAND,
    SUITED,
    Hands,
    Pile,
    choices,
    close_gaps,
    down_to,
    empty_pile,
    equals_from,
    highest,
    legal_cards,
    lowest,
    ranks_that_won,
    reopen_gaps,
    seen_from,
    suit_of,
    with_card,
)
from oversix.engine.coach.solver.ordering import follow_promise, lead_promise
from oversix.engine.coach.solver.sure_tricks import quick_tricks, trump_tricks
from oversix.engine.coach.solver.table import (
    NOT_PROVED,
    Table,
    Tables,
    forget,
    good_lead,
    recall,
    remember,
)

ANY_CARD = -1
PLACE_BITS = 6  # a queued card is its promise, then the place of its bit
NOT_LEGAL = -1


@inlined
def _known(table: Table, hands: Hands, need: int) -> tuple[bool, int]:
    """The answer at the start of a trick, and its ranks: NOT_PROVED if it takes a search."""
    mine, left, partner, right = hands
    if table.trumps:
        ranks = trump_tricks(mine, partner, left | right, need)
        if ranks != NOT_PROVED:
            return True, ranks
        ranks = trump_tricks(left, right, mine | partner, count(mine) - need + 1)
        if ranks != NOT_PROVED:
            return False, ranks
    made, ranks = recall(table, hands, need)
    if ranks != NOT_PROVED:
        return made, ranks
    return True, quick_tricks(hands, table.trumps, need)


@inlined
def _queue_up(table: Table, row: int, hands: Hands, pile: Pile, cards: int) -> int:
    """Put the cards in this row of the queue, most promising first, and say how many."""
    queue, queued = table.queue, 0
    if not cards & cards - 1:
        queue[row, 0] = trailing_zeros(cards)
        return 1
    last_lead = table.last_lead[count(hands.mine)]
    same_shape = good_lead(table, hands) if pile.turn == FIRST_HAND else 0
    while cards:
        card = lowest(cards)
        cards ^= card
        if pile.turn == FIRST_HAND:
            promise = lead_promise(hands, card, table.trumps, last_lead, same_shape)
        else:
            promise = follow_promise(hands, pile, card, table.trumps)
        entry, place = promise << PLACE_BITS | trailing_zeros(card), queued
        while place and queue[row, place - 1] < entry:
            queue[row, place] = queue[row, place - 1]
            place -= 1
        queue[row, place] = entry
        queued += 1
    return queued


@internal
def _makes(table: Table, hands: Hands, pile: Pile, need: int, allowed: int) -> tuple[bool, int]:
    """Whether the side to play takes `need` tricks, and the ranks that mattered to the answer.

    `need` is at least one and at most the tricks left. The next card must be among `allowed`.
    """
    mine, tricks_left = hands.mine, count(hands.mine)
    they_need = tricks_left - need + 1
    is_free_lead = pile.turn == FIRST_HAND and allowed == ANY_CARD
    if is_free_lead:
        made, ranks = _known(table, hands, need)
        if ranks != NOT_PROVED:
            return made, ranks

    # A constant in a recursive call would compile a second version, which numba cannot cache.
    any_card = allowed | ANY_CARD
    untried = choices(legal_cards(mine, pile, table.joker_goes_first)) & allowed
    row = 4 * tricks_left - pile.turn
    good_card, mattered = 0, 0
    for place in range(_queue_up(table, row, hands, pile, untried)):
        card = 1 << (table.queue[row, place] & LAST_BIT)
        if not card & untried:
            continue
        after = with_card(pile, card, table.trumps)
        rest = Hands(hands.left, hands.partner, hands.right, mine ^ card)
        if pile.turn != FOURTH_HAND:
            beaten, ranks = _makes(table, rest, after, they_need, any_card)
            made = not beaten
        else:
            we_won = after.winner in (SECOND_HAND, FOURTH_HAND)
            winners_need = (need if we_won else they_need) - 1
            winners_make, ranks = True, 0
            if winners_need:
                rest = close_gaps(seen_from(rest, after.winner), after.cards)
                winners_make, ranks = _makes(table, rest, empty_pile(), winners_need, any_card)
                ranks = reopen_gaps(ranks, after.cards)
            made = winners_make == we_won
            ranks |= ranks_that_won(after)
        if made:
            good_card, mattered = card, ranks
            break
        if not card & ranks and card & SUITED:
            # Its rank did not matter, so the other small cards of its suit fail too.
            small = untried & suit_of(card) & ~ranks
            untried ^= small
            if equals_from(highest(small), mine) & ranks:
                # That card stood for better ones, so the proof holds only while they are equal.
                ranks |= down_to(highest(small))
        mattered |= ranks

    if is_free_lead:
        remember(table, hands, need, good_card, mattered)
    return good_card != 0, mattered


@internal
def _most_tricks(
    table: Table, hands: Hands, pile: Pile, allowed: int, guess: int, most: int
) -> int:
    """Step from the guess to the answer. The two questions either side of it cost the most."""
    least = 0
    while least < most:
        need = min(max(guess, least + 1), most)
        if _makes(table, hands, pile, need, allowed)[0]:
            least = need
        else:
            most = need - 1
    return least


@internal
def _set_out(dealt: Hands, played: Ints, trumps: int) -> tuple[Hands, Pile]:
    """The position with its gaps closed."""
    live = dealt.mine | dealt.left | dealt.partner | dealt.right
    for card in played:
        live |= card
    gone, pile = SUITED & ~live, empty_pile()
    for card in played:
        pile = with_card(pile, close_gaps(Hands(card, card, card, card), gone).mine, trumps)
    return close_gaps(dealt, gone), pile


@compiled
def solve_layouts(
    tables: Tables, layouts: Ints2D, played: Ints, every_card: bool, values: Ints2D
) -> None:
    """Fill a row of `values` a layout: the best result, or that of each card, lowest bit first.

    Each layout starts with the seat to play.
    """
    table = tables[0]
    forget(table)
    best = (count(layouts[0, 0]) + 1) // 2
    for row in range(len(layouts)):
        dealt = Hands(layouts[row, 0], layouts[row, 1], layouts[row, 2], layouts[row, 3])
        hands, pile = _set_out(dealt, played, table.trumps)
        cards = legal_cards(hands.mine, pile, table.joker_goes_first)
        # Layouts are alike, so each starts from the answer to the last.
        best = _most_tricks(table, hands, pile, cards | ANY_CARD, best, count(hands.mine))
        if not every_card:
            values[row, 0] = best
            continue
        held, distinct, value = hands.mine, choices(cards), best
        for column in range(count(held)):
            card = lowest(held)
            held ^= card
            # Any other legal card has the value of its equal, just below it.
            if card & distinct:
                value = _most_tricks(table, hands, pile, card, value, best)
            values[row, column] = value if card & cards else NOT_LEGAL
