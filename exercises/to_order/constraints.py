"""What can be asked of a deal. A constraint says how far a deal is from meeting it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.bridge.beginner import high_card_points
from oversix.engine.games import Game
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import Seat
from oversix.engine.whist.counting import ACE, sure_books
from oversix.exercises.questions.positions import YOU

KITTY = 4  # its place, after the four seats'
ANY = 99  # no upper limit
CLEAR_LEAN = 20  # as if each of ten cards stood a rank nearer to that end than the middle


class Held:
    """One hand, with each count worked out once."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = Hand(cards)
        self.lengths = Counter(card.suit for card in self.cards)  # the jokers are under None
        self.pattern = sorted((self.lengths[suit] for suit in Suit), reverse=True)
        self.longest = max(Suit, key=self.lengths.__getitem__)
        self._sure: dict[Ranking, int] = {}

    @cached_property
    def points(self) -> int:
        return high_card_points(self.cards)

    @cached_property
    def lean(self) -> int:
        """How much stronger the cards are Uptown than Downtown."""
        ranks = map(Ranking().strength, self.cards)
        return sum(2 * rank - (ACE - 1) for rank in ranks if 0 <= rank < ACE)

    def sure(self, trump: Suit | None, direction: Direction) -> int:
        ranking = Ranking(trump, direction)
        if ranking not in self._sure:
            self._sure[ranking] = len(sure_books(self.cards, trump, direction))
        return self._sure[ranking]


Piles = Sequence[Held]  # North, East, South, West, the kitty


class Amount(NamedTuple):
    least: int
    most: int

    def miss(self, number: int) -> int:
        return max(self.least - number, number - self.most, 0)

    def __str__(self) -> str:
        if self.least == self.most:
            return str(self.least or "no")
        if self.most == ANY:
            return f"at least {self.least}"
        return f"{self.least} to {self.most}" if self.least else f"at most {self.most}"

    def of(self, noun: str) -> str:
        return f"{self} {noun}{'' if self in ((1, 1), (1, ANY), (0, 1)) else 's'}"


class Constraint(NamedTuple):
    words: str
    places: tuple[int, ...]  # whose cards it is about
    miss: Callable[[Piles], float]  # 0 once it is met


@dataclass
class Order:
    """The constraints, and what some of them settle for the others."""

    game: Game
    constraints: list[Constraint] = field(default_factory=list)
    trump: Suit | None = None  # unless it is named, South's longest suit
    no_trump: bool = False
    direction: Direction | None = None
    vulnerable: str = ""
    opening: str = ""  # partner's, after which East passes

    def trump_in(self, piles: Piles) -> Suit:
        return self.trump or piles[YOU.place].longest

    def sure(self, held: Held, piles: Piles) -> int:
        """In the better direction, if none was asked for."""
        trump = None if self.no_trump else self.trump_in(piles)
        ways = [self.direction] if self.direction else list(Direction)
        return max(held.sure(trump, way) for way in ways)

    def lean_miss(self, held: Held, piles: Piles, way: Direction) -> float:
        lean = held.lean if way is Direction.HIGH else -held.lean
        trump = None if self.no_trump else self.trump_in(piles)
        fewer = max(0, held.sure(trump, way.other) - held.sure(trump, way))
        return fewer + max(0, CLEAR_LEAN - lean) / CLEAR_LEAN


def pattern_miss(lengths: Iterable[int], wanted: Iterable[int]) -> int:
    return sum(abs(have - want) for have, want in zip(lengths, wanted, strict=False))


def balance_miss(held: Held) -> int:
    from oversix.engine.coach.bridge.valuation import BALANCED_SHAPES

    if sum(held.pattern) == sum(BALANCED_SHAPES[0]):
        return min(pattern_miss(held.pattern, shape) for shape in BALANCED_SHAPES) // 2
    return max(0, 2 - held.pattern[-1]) + max(0, held.pattern[0] - 4)  # a Bid Whist hand


def call_miss(held: Held, auction: Auction, call: str, vulnerable: bool) -> float:
    """How far the hand is from one on which the coach makes this call."""
    from oversix.engine.coach.bridge import bidder
    from oversix.engine.coach.bridge.valuation import Valued

    hand = Valued(held.cards, vulnerable)
    if bidder.pick(bidder.rules(auction), hand).call == call:
        return 0
    if call == PASS:
        return 1
    return 1 + min(rule.miss(hand, 0) for rule in bidder.rules_for(auction, call))


PLACE_NAMES = {
    (YOU.place,): "South",
    (YOU.partner.place,): "Partner",
    (Seat.EAST.place,): "East",
    (Seat.WEST.place,): "West",
    (KITTY,): "The kitty",
    (YOU.place, YOU.partner.place): "South and partner together",
}
