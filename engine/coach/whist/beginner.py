"""The Bid Whist beginner, who follows the four tips and little else."""

from oversix.engine.cards import Card, Hand
from oversix.engine.coach.card_sense import Turn, choose_card
from oversix.engine.coach.whist.maxims.burying import buries
from oversix.engine.coach.whist.maxims.naming import best_directions, best_suits
from oversix.engine.position import Phase
from oversix.engine.whist.bidding_rule import taught_call
from oversix.engine.whist.view import View


def choose(view: View) -> str:
    if view.phase is Phase.AUCTION:
        return taught_call(view)
    assert view.bid
    if view.ranking is None:
        if way := view.bid.kind.direction:
            return best_suits(view.hand, way)[0]
        return best_directions(view.hand)[0]
    if view.play is None:
        # Planning from all the cards each time keeps the choices one plan.
        plan = buries(Hand((*view.hand, *view.buried)), view.ranking)[0]
        return next(card for card in plan if card in view.hand)
    return choose_card(turn_of(view))


def turn_of(view: View) -> Turn:
    assert view.play
    assert view.bidder
    legal = Hand(map(Card, view.legal_moves()))
    return Turn(view.play, view.hand, legal, view.unseen, view.bidder.side is view.seat.side)
