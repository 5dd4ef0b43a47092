"""The club player at the table: the play-outs' rules of thumb, asked about one view."""

from oversix.engine.cards import Card, Hand
from oversix.engine.coach.whist.compiled.club_bids import choose_call
from oversix.engine.coach.whist.compiled.club_kitty import best_keep, best_strain
from oversix.engine.coach.whist.compiled.masks import KINDS
from oversix.engine.coach.whist.compiled.playouts import card_at
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.ranking import Ranking


def call(at: Situation) -> str:
    return at.frame.calls[choose_call(at.terms, at.calls, at.turn, at.hand, 0.0)]


def ranking(at: Situation, bid: int) -> Ranking:
    return at.frame.ranking(best_strain(at.hand, bid % KINDS, at.lean, at.jokers)[0])


def bury(at: Situation) -> Hand:
    """The cards still to bury."""
    assert at.view.ranking
    trumps = at.view.ranking.trump is not None
    return at.frame.cards(at.hand ^ best_keep(at.hand, trumps, at.jokers))


def card(at: Situation) -> Card:
    return at.frame.cards(card_at(at.tables, at.hand, at.buried))[0]
