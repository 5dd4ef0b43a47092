"""Valuing a hand: points, shape, suit quality and stoppers."""

from collections.abc import Iterable

from oversix.engine.cards import RANKS, Suit
from oversix.engine.coach.bridge.beginner import high_card_points as _count
from oversix.engine.notation import Cards, read_hand

SUITS = ("S", "H", "D", "C")
UP_THE_LINE = SUITS[::-1]
MAJORS, MINORS = SUITS[:2], SUITS[2:]
BALANCED_SHAPES = ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2))


def high_card_points(cards: Cards) -> int:
    """Ace 4, king 3, queen 2, jack 1."""
    return _count(read_hand(cards))


def length_points(cards: Cards) -> int:
    """One for each card past the fourth in a suit."""
    return sum(max(0, length - 4) for length in shape(cards))


def shape(cards: Cards) -> tuple[int, ...]:
    """How many spades, hearts, diamonds and clubs."""
    hand = read_hand(cards)
    return tuple(len(hand.of(suit)) for suit in Suit)


def is_balanced(cards: Cards) -> bool:
    return tuple(sorted(shape(cards), reverse=True)) in BALANCED_SHAPES


class Valued:
    """A hand as a bidder sees it. `hand["S"]` is its number of spades."""

    def __init__(self, cards: Cards, vulnerable: bool = False) -> None:
        hand = read_hand(cards)
        self.vulnerable = vulnerable
        self.ranks = {s: "".join(r for r in RANKS if r + s in hand) for s in SUITS}
        self.pattern = tuple(sorted(map(len, self.ranks.values()), reverse=True))
        self.balanced = self.pattern in BALANCED_SHAPES
        self.hcp = _count(hand)
        self.with_length = self.hcp + sum(max(0, length - 4) for length in self.pattern)

    def __getitem__(self, suit: str) -> int:
        return len(self.ranks[suit])

    def with_fit(self, trump: str) -> int:
        """Short suits count once there are trumps to ruff with; a bare honour not twice."""
        if self[trump] < 3:
            return self.hcp
        # Ruffs in the long trump hand gain less, but its extra cards are tricks.
        worth = {3: (3, 2, 1), 4: (5, 3, 1)}.get(self[trump], (4, 2, 0))
        short = [ranks for suit, ranks in self.ranks.items() if suit != trump and len(ranks) < 3]
        extra = sum(
            worth[len(ranks)] - (ranks[:1] in ("Q", "J") or ranks == "K") for ranks in short
        )
        if self[trump] < 5:
            return self.hcp + extra
        return self.with_length - 1 + max(0, extra) + (self.pattern[2:] == (2, 2))

    def count(self, rank: str) -> int:
        return sum(rank in ranks for ranks in self.ranks.values())

    def honours(self, suit: str, among: str = "AKQJT") -> int:
        return sum(rank in among for rank in self.ranks[suit])

    def is_good(self, suit: str) -> bool:
        """Two of the top three honours, or three of the top five."""
        return self.honours(suit, "AKQ") >= 2 or self.honours(suit) >= 3

    def stops(self, suit: str) -> bool:
        """A, K x, Q x x or J x x x."""
        ranks = self.ranks[suit]
        return any(rank in ranks and len(ranks) > guards for guards, rank in enumerate("AKQJ"))

    def longest(self, suits: Iterable[str] = SUITS) -> int:
        return max((self[suit] for suit in suits), default=0)

    @property
    def rule_of_twenty(self) -> bool:
        return self.hcp + self.pattern[0] + self.pattern[1] >= 20

    @property
    def quick_tricks(self) -> float:
        tops = {"AK": 2.0, "AQ": 1.5, "KQ": 1.0}
        return sum(
            tops.get(ranks[:2], 1.0 if "A" in ranks else 0.5 * ("K" in ranks[:-1]))
            for ranks in self.ranks.values()
        )

    def losers_in(self, suit: str) -> int:
        """The ace, king and queen that are missing from its first three cards."""
        return sum(top not in self.ranks[suit] for top in "AKQ"[: self[suit]])

    @property
    def losers(self) -> int:
        return sum(map(self.losers_in, SUITS))
