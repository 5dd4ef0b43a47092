"""Which cards go on to win books after each choice of card, going by the sampled deals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.arrays import Ints
from oversix.engine.coach.whist.compiled import playouts
from oversix.engine.coach.whist.simulation.situation import Situation

MOST_DEALS = 1200  # a reason gives its chances in tenths


@dataclass(frozen=True)
class Line:
    """Averages over the deals that were played out, for this book and those after it."""

    card: Card
    holds: float  # our side takes this book
    cut_now: float  # an opponent takes it by cutting
    partner_cuts_now: float
    wins: Mapping[Card, float]  # each card in hand takes a book
    partner_wins: Mapping[Suit, float]  # books, by the suit of the winning card
    cuts: float  # books that we take by cutting
    partner_cuts: float
    lost_to_cuts: Mapping[Suit, float]  # books that our side was winning until an opponent cut


def lines(at: Situation, cards: Sequence[Card], deals: Ints) -> dict[Card, Line]:
    view, mask = at.view, at.frame.mask
    assert view.play
    deals = np.ascontiguousarray(deals[:: max(1, len(deals) // MOST_DEALS)])
    bits = np.array([mask([card]) for card in cards], np.int64)
    traces = playouts.trace_cards(at.tables, mask(view.play.trick.cards), deals, bits)
    mine, partners = deals[:, view.seat.place], deals[:, view.seat.partner.place]
    ours, known = mine | partners, (*view.hand, *view.unseen, *view.play.trick.cards)
    suits = {suit: mask(view.play.ranking.holding(known, suit)) for suit in Suit}

    def mean(cards: Ints) -> float:
        return float(np.bitwise_count(cards).mean())

    def line(card: Card, first: Ints, winners: Ints, cutters: Ints, cut: Ints) -> Line:
        return Line(
            card,
            holds=mean(first & ours),
            cut_now=mean(first & cutters & ~ours),
            partner_cuts_now=mean(first & cutters & partners),
            wins={each: mean(winners & mask([each])) for each in view.hand},
            partner_wins={suit: mean(winners & partners & bits) for suit, bits in suits.items()},
            cuts=mean(cutters & mine),
            partner_cuts=mean(cutters & partners),
            lost_to_cuts={suit: mean(cut & ours & bits) for suit, bits in suits.items()},
        )

    return {card: line(card, *trace.T) for card, trace in zip(cards, traces, strict=True)}
