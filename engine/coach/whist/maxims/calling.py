"""What the advice on calls shares. It refines the counting rule, with the score at nothing all."""

from collections.abc import Callable

from oversix.engine.cards import Hand, Suit
from oversix.engine.coach.whist.maxims.maxim import Found, Maxim
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import Seat
from oversix.engine.whist.bidding_rule import suits_no_trump
from oversix.engine.whist.bids import Bid, Kind
from oversix.engine.whist.counting import ACE, best_count
from oversix.engine.whist.view import View

LONG, VERY_LONG = 5, 6  # trumps
CLEAR = 2  # cards by which a hand must lean, to be worth a message


def in_the_auction(lesson: int, words: str) -> Callable[[Callable[[View], Found]], Maxim]:
    def make(find: Callable[[View], Found]) -> Maxim:
        def in_view(view: View) -> Found:
            found = None if any(view.standing) else find(view)
            return found and [call for call in found if call in view.legal_moves()]

        return Maxim(find.__name__, lesson, words, Phase.AUCTION, in_view)

    return make


def shown(view: View, seat: Seat) -> Direction | None:
    """The direction that a seat has bid."""
    call = dict(view.auction.record).get(seat)
    return call.kind.direction if isinstance(call, Bid) else None


def leaning(hand: Hand, way: Direction) -> int:
    """How many more of its cards are K Q J than 2 3 4; going low, the other way about."""

    def good(ranking: Ranking) -> int:
        return sum(ACE - 3 <= ranking.strength(card) < ACE for card in hand if card.suit)

    return good(Ranking(None, way)) - good(Ranking(None, way.other))


def count_gap(hand: Hand, way: Direction) -> int:
    """How much more the hand counts this way than the other."""
    return best_count(hand, way).total - best_count(hand, way.other).total


def votes(view: View, way: Direction) -> int:
    """The hand's leaning, with one more for each opponent who bid the other way."""
    theirs = [shown(view, seat) for seat in (view.seat.left, view.seat.right)]
    return leaning(view.hand, way) + theirs.count(way.other) - theirs.count(way)


def runs_clearly(hand: Hand, way: Direction) -> bool:
    """So clearly that partner's bid the other way should not turn it round."""
    gap = count_gap(hand, way)
    return gap > 1 or (gap >= 0 and leaning(hand, way) > CLEAR)


def best_ways(view: View) -> list[Direction]:
    """The count decides, with one for partner's direction, and then the votes."""
    partners = shown(view, view.seat.partner)
    if partners and runs_clearly(view.hand, partners.other):
        return [partners.other]

    def merit(way: Direction) -> tuple[int, int]:
        return best_count(view.hand, way).total + (way is partners), votes(view, way)

    return [way for way in Direction if merit(way) >= merit(way.other)]


def bids_of(view: View, number: int) -> list[str]:
    """That number in the hand's own kind, which is two bids when nothing parts the directions."""
    kinds = [Kind.NO_TRUMP] if suits_no_trump(view.hand) else map(Kind.going, best_ways(view))
    return [f"{number}{kind}" for kind in kinds]


def count(view: View) -> int:
    """In the direction that the hand will bid, with one more if that is partner's."""
    way = best_ways(view)[0]
    return best_count(view.hand, way).total + (way is shown(view, view.seat.partner))


def trumps_held(hand: Hand) -> int:
    """The longest suit, with the jokers."""
    return max(len(hand.of(suit)) for suit in Suit) + len(hand.of(None))
