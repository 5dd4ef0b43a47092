"""What to bury. The lessons say what to keep, in order, and the rest goes."""

from collections.abc import Sequence
from itertools import permutations

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.whist.maxims.maxim import Found, maxim
from oversix.engine.coach.whist.maxims.naming import all_best, top_cards
from oversix.engine.position import Phase
from oversix.engine.ranking import Ranking
from oversix.engine.whist.counting import ACE
from oversix.engine.whist.rules import HAND_SIZE
from oversix.engine.whist.view import View


def top_run(holding: Hand, ranking: Ranking) -> Hand:
    """A side suit's ace and the cards that run on under it, however short the suit."""
    return Hand(c for place, c in enumerate(holding) if ranking.strength(c) == ACE - place)


def _guarded_king(holding: Hand, ranking: Ranking) -> tuple[Card, ...]:
    return holding[:3] if len(holding) > 1 and ranking.strength(holding[0]) == ACE - 1 else ()


def _worth_keeping(hand: Hand, sides: Sequence[Hand], ranking: Ranking) -> list[Card]:
    """In order, given the side suits from the best down. A card may come up more than once."""
    rest = [card for holding in sides for card in holding]
    runs = [card for holding in sides for card in top_run(holding, ranking)]
    runs.sort(key=ranking.strength, reverse=True)
    if ranking.trump:
        return [*ranking.trumps(hand), *runs, *rest]
    aces = [card for card in runs if ranking.strength(card) == ACE]
    kings = [card for holding in sides for card in _guarded_king(holding, ranking)]
    return [*aces, *sides[0], *runs, *kings, *rest]


def buries(hand: Hand, ranking: Ranking) -> list[Hand]:
    """A suit is as good as its length, with its top cards counted twice.

    Suits that count the same go by their best cards, and can still leave more than one bury.
    """

    def worth(holding: Hand) -> tuple[int, list[int]]:
        return len(holding) + len(top_cards(holding, ranking)), [*map(ranking.strength, holding)]

    def bury(sides: Sequence[Hand]) -> Hand:
        keep = list(dict.fromkeys(_worth_keeping(hand, sides, ranking)))[:HAND_SIZE]
        return Hand.in_pack_order(hand.without(keep))

    holdings = [ranking.holding(hand, suit) for suit in Suit if suit is not ranking.trump]
    orders = all_best(permutations(holdings), lambda sides: [*map(worth, sides)])
    return list(dict.fromkeys(map(bury, orders)))


def _buries(view: View, with_trump: bool) -> Found:
    assert view.ranking
    if bool(view.ranking.trump) != with_trump:
        return None
    return map(str, buries(view.hand, view.ranking))


@maxim(5, "keep your best side suit", Phase.BURYING)
def bury_with_trump(view: View) -> Found:
    return _buries(view, with_trump=True)


@maxim(5, "keep your best suits", Phase.BURYING)
def bury_in_no_trump(view: View) -> Found:
    return _buries(view, with_trump=False)
