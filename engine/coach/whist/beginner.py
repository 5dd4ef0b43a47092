"""The Bid Whist beginner, who follows the four tips and little else."""

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.card_sense import Turn, choose_card
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.bidding_rule import taught_call
from oversix.engine.whist.counting import best_count, sure_books
from oversix.engine.whist.rules import KITTY_SIZE
from oversix.engine.whist.view import View


def choose(view: View) -> str:
    if view.phase is Phase.AUCTION:
        return taught_call(view)
    assert view.bid
    if view.ranking is None:
        if way := view.bid.kind.direction:
            return best_count(view.hand, way).ranking.trump or Suit.SPADES
        return _no_trump_direction(view.hand)
    if view.play is None:
        # Planning from all 18 cards each time keeps the six choices one plan.
        plan = bury(Hand((*view.hand, *view.buried)), view.ranking)
        return next(card for card in plan if card in view.hand)
    return choose_card(turn_of(view))


def turn_of(view: View) -> Turn:
    assert view.play
    assert view.bidder
    legal = Hand(map(Card, view.legal_moves()))
    return Turn(view.play, view.hand, legal, view.unseen, view.bidder.side is view.seat.side)


def _no_trump_direction(hand: Hand) -> Direction:
    return max(
        Direction,
        key=lambda way: (
            len(sure_books(hand, None, way)),
            sum(map(Ranking(None, way).strength, hand)),
        ),
    )


def bury(hand: Hand, ranking: Ranking) -> Hand:
    """Tip 2: keep trumps and sure books, and empty the shortest side suits."""
    sure = sure_books(hand, ranking.trump, ranking.direction)

    def worth_keeping(card: Card) -> tuple[int, ...]:
        suit, strength = ranking.suit_of(card), ranking.strength(card)
        holding = ranking.holding(hand, suit)
        if suit is None:
            return (0,)
        if ranking.is_trump(card):
            return (4, strength)
        if card in sure:
            return (3, strength)
        if ranking.trump is None:
            # Nothing can be cut, so a void is a hole: keep length and guarded high cards.
            guard = holding.index(card) <= 12 - ranking.strength(holding[0]) <= 2
            return (2 if guard else 1, len(holding), strength)
        losers = len(holding.without(sure))
        has_winner = ranking.strength(holding[0]) >= 11
        return (1, losers + 2 * has_winner, list(Suit).index(suit), strength)

    return Hand(sorted(Hand.in_pack_order(hand), key=worth_keeping)[:KITTY_SIZE])
