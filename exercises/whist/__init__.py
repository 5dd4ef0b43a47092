"""Everything a Bid Whist lesson can ask or let a learner tinker with.

It may import questions, tools, playing, study and what they use, and nothing of Bridge's.
"""

from oversix.exercises.playing.play_out import PlayOut
from oversix.exercises.whist.adviser import Adviser
from oversix.exercises.whist.both_ways import BothWays
from oversix.exercises.whist.decision import Decide, Decided
from oversix.exercises.whist.kitty_trial import KittyTrial
from oversix.exercises.whist.positions import bought, to_bid, with_kitty
from oversix.exercises.whist.questions import (
    Choice,
    LowestBid,
    NotAllowed,
    SureBooks,
    TrumpsLeft,
    WhichCards,
    WhichWord,
    WhoWins,
)
from oversix.exercises.whist.scoring import Score, WhoHasWon
from oversix.exercises.whist.sheets import BooksToWin, FindTheMistake, WholeSheet
from oversix.exercises.whist.tools import BookTurner, Calculator, HandCounter

__all__ = [
    "Adviser",
    "BookTurner",
    "BooksToWin",
    "BothWays",
    "Calculator",
    "Choice",
    "Decide",
    "Decided",
    "FindTheMistake",
    "HandCounter",
    "KittyTrial",
    "LowestBid",
    "NotAllowed",
    "PlayOut",
    "Score",
    "SureBooks",
    "TrumpsLeft",
    "WhichCards",
    "WhichWord",
    "WhoHasWon",
    "WhoWins",
    "WholeSheet",
    "bought",
    "to_bid",
    "with_kitty",
]
