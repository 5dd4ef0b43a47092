"""Everything a Bridge lesson can ask or let a learner tinker with.

It may import questions, tools, playing, study and what they use, and nothing of Bid Whist's.
"""

from oversix.exercises.bridge.adviser import Adviser
from oversix.exercises.bridge.boards import questions as questions_on_boards  # noqa: F401
from oversix.exercises.bridge.comparing import Imps, Matchpoints
from oversix.exercises.bridge.positions import auction, contract, to_call
from oversix.exercises.bridge.questions import (
    Choice,
    Decide,
    Decided,
    LowestBid,
    NotAllowed,
    Points,
    WhichCards,
    WhichWord,
    WhoDeclares,
    WhoIsVulnerable,
    WhoWins,
)
from oversix.exercises.bridge.scoring import Score
from oversix.exercises.bridge.sheets import ContractToWin, FindTheMistake, WholeSheet
from oversix.exercises.bridge.tools import AuctionPad, Calculator, ChicagoPad, TrickTurner
from oversix.exercises.playing.play_out import PlayOut

__all__ = [
    "Adviser",
    "AuctionPad",
    "Calculator",
    "ChicagoPad",
    "Choice",
    "ContractToWin",
    "Decide",
    "Decided",
    "FindTheMistake",
    "Imps",
    "LowestBid",
    "Matchpoints",
    "NotAllowed",
    "PlayOut",
    "Points",
    "Score",
    "TrickTurner",
    "WhichCards",
    "WhichWord",
    "WhoDeclares",
    "WhoIsVulnerable",
    "WhoWins",
    "WholeSheet",
    "auction",
    "contract",
    "to_call",
]
