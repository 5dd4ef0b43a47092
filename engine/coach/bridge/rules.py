"""One rule of the system: a call, what it promises, and how far a hand is from that."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum

from oversix.engine.cards import Suit
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS, Valued
from oversix.engine.words import NUMBER_WORDS, listed

MOST = 37  # high-card points in one hand; as a top limit it means "or more"
# Points between the two hands.
GAME, MINOR_GAME, SLAM, GRAND_SLAM = 25, 28, 33, 37
LENGTH = "length"  # as `count`: add length points
# In points: what it is to be a card out, or to lack something else that a call promises.
CARD, FEATURE = 3, 4


class Force(IntEnum):
    NONE = 0
    INVITES = 1
    ROUND = 2
    GAME = 3


@dataclass(frozen=True)
class Need:
    """A promise beyond points and lengths, and what is said of a hand that breaks it."""

    text: str
    lack: str
    test: Callable[[Valued], object] = field(compare=False)


@dataclass(frozen=True)
class Rule:
    call: str
    low: int = 0
    high: int = MOST
    has: Mapping[str, int] = field(default_factory=dict)  # the fewest cards in a suit
    _: KW_ONLY
    most: Mapping[str, int] = field(default_factory=dict)
    balanced: bool = False
    needs: tuple[Need, ...] = ()
    count: str = ""  # high cards alone, LENGTH, or the trump suit for which shortness counts
    force: Force = Force.NONE
    name: str = ""
    says: str = ""  # its message beyond the promise, such as "asks for aces"
    artificial: bool = False  # it does not offer to play in the strain named
    asks: bool = False  # it is a question with set answers
    final: bool = False  # partner is expected to pass
    prefer: Callable[[Valued], object] | None = None  # judgement, which promises nothing
    optional: bool = False  # the next rule that fits is as good
    rare: bool = False  # an exception that partner does not allow for
    firm: bool = False  # not to be stretched by a point
    agrees: str = ""  # the suit that it settles as trumps
    general: bool = False  # worked out from points and lengths, where the books give no rule
    needless: bool = False  # a lower call is game already, at this score

    def points(self, hand: Valued) -> int:
        if not self.count:
            return hand.hcp
        return hand.with_length if self.count == LENGTH else hand.with_fit(self.count)

    def miss(self, hand: Valued, stretch: int = 0) -> int:
        """0 for a hand that keeps every promise, and more the further it is from that."""
        points = max(0, self.points(hand) + stretch)
        cards = sum(max(0, fewest - hand[suit]) for suit, fewest in self.has.items())
        cards += sum(max(0, hand[suit] - most) for suit, most in self.most.items())
        lacks = sum(not need.test(hand) for need in self.needs)
        lacks += self.balanced and not hand.balanced
        return max(0, self.low - points, points - self.high) + CARD * cards + FEATURE * lacks

    def fits(self, hand: Valued, stretch: int = 0) -> bool:
        return not self.miss(hand, stretch) and (not self.prefer or bool(self.prefer(hand)))


Rules = Iterator[Rule]
NO_MAJOR = dict.fromkeys(MAJORS, 3)


def plural(suit: str) -> str:
    return Suit(suit).plural


def cards_in(number: int, suit: str) -> str:
    """Such as "no hearts", "one heart" or "five hearts"."""
    name = Suit(suit).singular if number == 1 else plural(suit)
    return f"{NUMBER_WORDS[number] if number else 'no'} {name}"


def others(*suits: str) -> list[str]:
    return [suit for suit in SUITS if suit not in suits]


def outranks(suit: str, other: str) -> bool:
    return SUITS.index(suit) < SUITS.index(other)


def is_bid(call: str) -> bool:
    return call[0].isdigit()


def strain_of(call: str) -> str:
    """Empty for a pass, a double or a redouble."""
    return call[1:] if is_bid(call) else ""


def game_in(strain: str) -> str:
    return "3NT" if strain == "NT" else f"{4 if strain in MAJORS else 5}{strain}"


def good(suit: str) -> Need:
    lack = f"your {plural(suit)} are short of honours"
    return Need("a good suit", lack, lambda hand: hand.is_good(suit))


def stoppers(suits: Iterable[str]) -> tuple[Need, ...]:
    def stopper(suit: str) -> Need:
        lack = f"you have no stopper in {plural(suit)}"
        return Need(f"a stopper in {plural(suit)}", lack, lambda hand: hand.stops(suit))

    return tuple(map(stopper, suits))


def best_of(suit: str, among: Iterable[str] = SUITS) -> Need:
    """The suit to bid first: the longest, the higher of two long ones. It goes without saying."""
    rivals = [other for other in among if other != suit]

    def test(hand: Valued) -> bool:
        return not any(
            hand[other] > hand[suit] or (hand[other] == hand[suit] >= 5 and outranks(other, suit))
            for other in rivals
        )

    return Need("", "the longer suit comes first, or the higher of two five-card suits", test)


def one_of(suits: Iterable[str], length: int) -> Need:
    named = list(suits)
    what = f"{NUMBER_WORDS[length]} or more {listed(map(plural, named), 'or')}"
    return Need(what, f"you do not have {what}", lambda hand: hand.longest(named) >= length)


NO_SINGLETON = Need("no singleton", "you have a singleton or void", lambda h: h.pattern[3] >= 2)
UNBALANCED = Need("an unbalanced hand", "your hand is balanced", lambda hand: not hand.balanced)
