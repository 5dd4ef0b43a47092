"""Which of a player's moves were decisions."""

from oversix.engine.cards import Card, Hand
from oversix.engine.games import Deal
from oversix.engine.position import Phase


def choices(before: Deal, moves: tuple[str, ...]) -> list[tuple[Deal, str]]:
    """The decisions in one turn's moves. A bury is one, and a forced card is none."""
    if not moves or len(before.legal_moves()) == 1:
        return []
    if before.phase is not Phase.BURYING:
        return [(before, moves[0]), *choices(before.apply(moves[0]), moves[1:])]
    size = len(before.kitty)
    whole = not before.cards_buried and len(moves) >= size
    return [(before, str(Hand.in_pack_order(map(Card, moves[:size]))))] if whole else []
