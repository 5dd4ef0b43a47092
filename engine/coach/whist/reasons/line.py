"""What follows from playing one card. Every reason for a card compares two of these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from oversix.engine.cards import Card, Suit

NOTICEABLE = 0.1  # a chance, or a share of a book, that is worth a mention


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


class Contrast(NamedTuple):
    """Two clauses, each to follow the name of a card."""

    merit: str  # of the better card
    drawback: str  # of the poorer one
    whole: bool = False  # they say what is gained, so nothing need be added
