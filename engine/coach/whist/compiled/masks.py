"""Cards as bits: 16 to a suit, the stronger card higher, the jokers on top of the first suit.

A set of cards is one integer, and one card is a set of one. Compiled code never sees a direction:
Downtown cards are turned over on the way in, which is why mirrored deals get mirrored play.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from oversix.engine.cards import BIG_JOKER, LITTLE_JOKER, PACK, Card, Hand, Suit
from oversix.engine.coach.compiling import compiled, count, internal, leading_zeros
from oversix.engine.coach.whist.compiled.dice import Dice, roll
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.bids import BIDS, PASS, Bid, Kind

SUIT_BITS = 16
PLAIN = 0x1FFF  # the first suit without the jokers
JOKERS = 0x6000
FIRST_SUIT = PLAIN | JOKERS
EACH_SUIT = 0x0001_0001_0001_0001
ACES = 0x1000 * EACH_SUIT
ALL_CARDS = PLAIN * EACH_SUIT | JOKERS

# A strain is what the bidder names: 5 × way + suit. Way 0 is the frame's own direction.
NO_TRUMP = 4
STRAINS_A_WAY = 5
# A call is its place in BIDS, so 3 × (number − 1) + kind, and the kinds are the two ways, then:
NO_TRUMP_KIND = 2
KINDS = 3
THREE_BID, FOUR_BID = BIDS.index(Bid("3U")), BIDS.index(Bid("4U"))
PASSED = len(BIDS)


@dataclass(frozen=True)
class Frame:
    """How cards and calls are numbered: which direction runs upward, and which suit is first."""

    direction: Direction = Direction.HIGH
    first: Suit = Suit.SPADES

    @classmethod
    def of(cls, ranking: Ranking) -> "Frame":
        return cls(ranking.direction, ranking.trump or Suit.SPADES)

    @property
    def suits(self) -> tuple[Suit, ...]:
        swapped = {self.first: Suit.SPADES, Suit.SPADES: self.first}
        return tuple(swapped.get(suit, suit) for suit in Suit)

    @property
    def calls(self) -> tuple[str, ...]:
        return _calls(self.direction)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(_bits(self).__getitem__, cards))

    def cards(self, mask: int) -> Hand:
        return Hand(card for card, bit in _bits(self).items() if mask & bit)

    def ranking(self, strain: int) -> Ranking:
        way, suit = divmod(strain, STRAINS_A_WAY)
        direction = self.direction.other if way else self.direction
        return Ranking(None if suit == NO_TRUMP else self.suits[suit], direction)

    def strain(self, ranking: Ranking) -> int:
        suit = self.suits.index(ranking.trump) if ranking.trump else NO_TRUMP
        return suit + STRAINS_A_WAY * (ranking.direction is not self.direction)


@cache
def _bits(frame: Frame) -> dict[Card, int]:
    ranking = Ranking(frame.first, frame.direction)
    return {
        card: 1 << SUIT_BITS * frame.suits.index(card.suit or frame.first) + ranking.strength(card)
        for card in (BIG_JOKER, LITTLE_JOKER, *PACK)
    }


@cache
def _calls(direction: Direction) -> tuple[str, ...]:
    kinds = Kind.going(direction), Kind.going(direction.other), Kind.NO_TRUMP
    return (*(Bid(f"{bid.number}{kinds[place % KINDS]}") for place, bid in enumerate(BIDS)), PASS)


@compiled
def pack_with(jokers: int) -> int:
    """The Little Joker is the first to be left out."""
    return ALL_CARDS ^ JOKERS & JOKERS >> jokers


@internal
def place_of(card: int) -> int:
    """The number of the highest bit."""
    return 63 - leading_zeros(card)


@internal
def strongest(cards: int) -> int:
    return 1 << place_of(cards) if cards else 0


@internal
def weakest(cards: int) -> int:
    return cards & -cards


@internal
def above(cards: int, card: int) -> int:
    """Those of one suit's cards that beat this one; all of them when there is no card."""
    return cards & -(card << 1) if card else cards


@internal
def suit_around(card: int) -> int:
    return FIRST_SUIT << (place_of(card) & -SUIT_BITS)


@internal
def any_card(cards: int, dice: Dice) -> int:
    for _ in range(int(roll(dice) * count(cards))):
        cards &= cards - 1
    return weakest(cards)


@internal
def turned_over(cards: int) -> int:
    """The same cards ranked the other way: king for two, queen for three, and so on."""
    spots = cards & 0xFFF * EACH_SUIT
    spots = (spots & 0x03F * EACH_SUIT) << 6 | (spots >> 6) & 0x03F * EACH_SUIT
    spots = (spots & 0x1C7 * EACH_SUIT) << 3 | (spots >> 3) & 0x1C7 * EACH_SUIT
    ends = (spots & 0x249 * EACH_SUIT) << 2 | (spots >> 2) & 0x249 * EACH_SUIT
    return cards & (ACES | JOKERS) | spots & 0x492 * EACH_SUIT | ends


@compiled
def arranged(cards: int, strain: int) -> int:
    """The cards as this strain ranks them, trumps first. Doing it twice undoes it."""
    if strain >= STRAINS_A_WAY:
        cards = turned_over(cards)
    shift = SUIT_BITS * (strain % STRAINS_A_WAY % NO_TRUMP)
    differing = (cards ^ cards >> shift) & PLAIN
    return cards ^ differing ^ differing << shift


@internal
def has_trumps(strain: int) -> bool:
    return strain % STRAINS_A_WAY != NO_TRUMP
