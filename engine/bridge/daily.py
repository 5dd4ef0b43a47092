"""The daily deal. Every machine must agree on it, so nothing here may ever change.

That is why it counts points itself, and asks nothing of the coach.
"""

from datetime import date

from oversix.engine.bridge.deal import Deal, deal
from oversix.engine.bridge.methods import board
from oversix.engine.cards import Hand
from oversix.engine.dealing import daily_seeds


def _points(hand: Hand) -> int:
    return sum("JQKA".find(card.rank) + 1 for card in hand)


def daily(day: date) -> Deal:
    """That day's board, scored as duplicate, for a player who sits South.

    South has the stronger hand of a pair that is on the edge of game, or now and then of slam.
    """
    seeds = daily_seeds(day)
    dealer, vulnerable = board(day.toordinal() % 16 + 1)
    while True:
        dealt = deal(next(seeds), dealer=dealer, vulnerable=vulnerable, scoring="duplicate")
        south, north = _points(dealt.hand("S")), _points(dealt.hand("N"))
        if south + north in (23, 24, 25, 26, 31, 32) and south >= north + 3 and north >= 6:
            return dealt
