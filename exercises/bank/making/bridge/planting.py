"""Deals with chosen holdings in them, for ideas that a shuffle seldom turns up."""

from random import Random

from oversix.engine import bridge
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import PACK, Card, Hand, Suit
from oversix.engine.coach.bridge.beginner import high_card_points
from oversix.engine.seats import Seat
from oversix.exercises.bank.making.deals import bridge_deal

SEATS = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)
SMALL = "98765432"
TRIES = 200  # shuffles of the other cards


class Theme:
    """The `points` of North and South together, and the holdings to choose from in some suits.

    "Axx xx, Ax xxx" is a choice of two, each giving South's cards, North's and perhaps West's.
    An x is a small card, and a question mark leaves that hand to chance.
    """

    def __init__(self, points: range, *suits: str) -> None:
        self.points, self.suits = points, [suit.split(", ") for suit in suits]


def planted(random: Random, theme: Theme) -> bridge.Deal:
    """A deal on the theme with its suits in any order, or else any deal, if none is soon found."""
    suits, points = [random.choice(holdings) for holdings in theme.suits], theme.points
    fixed: dict[Seat, list[Card]] = {seat: [] for seat in SEATS}
    closed: dict[Seat, set[Suit | None]] = {seat: set() for seat in SEATS}
    for suit, holdings in zip(random.sample(list(Suit), len(suits)), suits, strict=True):
        small = [rank for rank in random.sample(SMALL, len(SMALL)) if rank not in holdings]
        for seat, ranks in zip(SEATS, holdings.split(), strict=False):
            if ranks != "?":
                fixed[seat] += [Card((small.pop() if r == "x" else r) + suit) for r in ranks]
                closed[seat].add(suit)
    rest = [card for card in PACK if not any(card in cards for cards in fixed.values())]
    for _ in range(TRIES):
        left, hands = random.sample(rest, len(rest)), {}
        for seat in SEATS:
            free = [card for card in left if card.suit not in closed[seat]]
            hands[seat] = Hand((*fixed[seat], *free[: HAND_SIZE - len(fixed[seat])]))
            left = [card for card in left if card not in hands[seat]]
        ours = high_card_points(hands[Seat.SOUTH]) + high_card_points(hands[Seat.NORTH])
        if not left and ours in points:
            shuffled = bridge_deal(random)
            return bridge.deal(
                hands={str(seat): hand for seat, hand in hands.items()},
                dealer=Seat.SOUTH,
                vulnerable=shuffled.vulnerable,
                scoring=shuffled.scoring,
                system=shuffled.system,
            )
    return bridge_deal(random)
