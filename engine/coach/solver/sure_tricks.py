"""Tricks that can be counted without playing them out.

Every count is a floor, and comes with the top ranks that it rests on.
"""

from oversix.engine.coach.compiling import count, inlined
from oversix.engine.coach.solver.bits import (
    ONE_SUIT,
    SUIT_WIDTH,
    TOP_CARDS,
    TRUMP_SUIT,
    Hands,
    highest,
    top_cards,
)
from oversix.engine.coach.solver.table import NOT_PROVED


@inlined
def trump_tricks(one: int, other: int, opponents: int, need: int) -> int:
    """The ranks that give a side `need` tricks in trumps whoever leads, or NOT_PROVED.

    One hand's trumps fall on different tricks, and each better trump against it takes only one.
    """
    one, other, opponents = one & TRUMP_SUIT, other & TRUMP_SUIT, opponents & TRUMP_SUIT
    longer = max(count(one), count(other))
    if longer < need:
        return NOT_PROVED
    if longer - count(opponents) >= need:
        return 0
    for number in range(need, count(one | other | opponents)):
        ranks = top_cards(TRUMP_SUIT, number)
        if max(count(one & ranks), count(other & ranks)) - count(opponents & ranks) >= need:
            return ranks
    return NOT_PROVED


@inlined
def _run(hands: Hands, suit: int, most: int) -> tuple[int, int]:
    """Up to `most` tricks from leading this suit from the top, if nobody cuts it."""
    length = count(hands.mine & suit)
    tops = count(suit & -highest(suit & ~hands.mine)) - 1 if suit & ~hands.mine else length
    rounds = max(count(hands.left & suit), count(hands.partner & suit), count(hands.right & suit))
    tricks = min(most, length if tops >= rounds else tops)
    return tricks, top_cards(suit, min(tricks, rounds))


@inlined
def _uncut_rounds(hands: Hands, suit: int, trumps: int, drawn: int, most: int) -> int:
    """How often, up to `most`, a side suit can be led after `drawn` rounds of trumps."""
    if count(hands.left & trumps) > drawn:
        most = min(most, count(hands.left & suit))
    if count(hands.right & trumps) > drawn:
        most = min(most, count(hands.right & suit))
    return most


@inlined
def _side_winners(hands: Hands, trumps: int, drawn: int, most: int) -> tuple[int, int]:
    tricks, ranks = 0, 0
    for place in range(4):
        suit = ONE_SUIT << place * SUIT_WIDTH & ~trumps
        if hands.mine & suit & TOP_CARDS:
            more, tops = _run(hands, suit, _uncut_rounds(hands, suit, trumps, drawn, most - tricks))
            tricks, ranks = tricks + more, ranks | tops
    return tricks, ranks


@inlined
def _cash(hands: Hands, trumps: int, need: int) -> tuple[int, int]:
    """Up to `need` tricks that the leader takes from the top, trumps first, keeping the lead."""
    drawn, ranks = _run(hands, trumps, need) if hands.mine & trumps & TOP_CARDS else (0, 0)
    if count(hands.partner & trumps) > drawn:
        # With only trumps left, partner would have to cut and take over the lead.
        need = min(need, drawn + count(hands.partner & ~trumps))
    tricks, tops = _side_winners(hands, trumps, drawn, need - drawn)
    return drawn + tricks, ranks | tops


@inlined
def quick_tricks(hands: Hands, trumps: int, need: int) -> int:
    """The ranks that let the leader's side cash `need` tricks at once, or NOT_PROVED."""
    tricks, ranks = _cash(hands, trumps, need)
    if tricks >= need:
        return ranks
    mine, left, partner, right = hands
    drawn = _run(hands, trumps, need)[0] if mine & trumps & TOP_CARDS else 0
    across = Hands(partner, right, mine, left)
    for place in range(4):
        entry = ONE_SUIT << place * SUIT_WIDTH
        if not (partner & entry & TOP_CARDS and mine & entry):
            continue
        if entry != trumps and not _uncut_rounds(hands, entry, trumps, drawn, 1):
            continue
        return _cross(across, trumps, entry, drawn, tricks, ranks, need)
    return NOT_PROVED


@inlined
def _cross(
    hands: Hands, trumps: int, entry: int, drawn: int, tricks: int, ranks: int, need: int
) -> int:
    """Add the winners of the hand that is reached in the suit `entry` after `tricks` are cashed.

    That hand has thrown its losers first, so if it had to throw a winner it has nothing else.
    """
    if entry == trumps:
        drawn, tops = _run(hands, trumps, need - tricks)
        tricks, ranks = tricks + drawn, ranks | tops
    for hand in (hands.mine, hands.partner):
        if count(hand & trumps) > drawn and drawn + count(hand & ~trumps) < need:
            return NOT_PROVED  # it would be down to trumps, and have to cut a winner
    more, tops = _side_winners(hands, trumps, drawn, need - tricks)
    return ranks | tops | entry & TOP_CARDS if tricks + more >= need else NOT_PROVED
