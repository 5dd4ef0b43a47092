"""Everything a Bridge lesson can ask or let a learner tinker with."""

from oversix.exercises.bridge.positions import auction, contract
from oversix.exercises.bridge.questions import (
    Choice,
    LowestBid,
    WhichCards,
    WhoDeclares,
    WhoIsVulnerable,
    WhoWins,
)
from oversix.exercises.bridge.scoring import Score
from oversix.exercises.bridge.tools import AuctionPad, Calculator, ChicagoPad, TrickTurner
from oversix.exercises.play import PlayOut

__all__ = [
    "AuctionPad",
    "Calculator",
    "ChicagoPad",
    "Choice",
    "LowestBid",
    "PlayOut",
    "Score",
    "TrickTurner",
    "WhichCards",
    "WhoDeclares",
    "WhoIsVulnerable",
    "WhoWins",
    "auction",
    "contract",
]
