"""Everything a Bid Whist lesson can ask or let a learner tinker with."""

from oversix.exercises.play import PlayOut
from oversix.exercises.whist.adviser import Adviser, WhatShouldIBid
from oversix.exercises.whist.both_ways import BothWays
from oversix.exercises.whist.decision import Decide
from oversix.exercises.whist.kitty_trial import KittyTrial
from oversix.exercises.whist.positions import bought, to_bid, with_kitty
from oversix.exercises.whist.questions import (
    Choice,
    LowestBid,
    SureBooks,
    TrumpsLeft,
    WhichCards,
    WhoWins,
)
from oversix.exercises.whist.scoring import Score, WhoHasWon
from oversix.exercises.whist.tools import BookTurner, Calculator, HandCounter

__all__ = [
    "Adviser",
    "BookTurner",
    "BothWays",
    "Calculator",
    "Choice",
    "Decide",
    "HandCounter",
    "KittyTrial",
    "LowestBid",
    "PlayOut",
    "Score",
    "SureBooks",
    "TrumpsLeft",
    "WhatShouldIBid",
    "WhichCards",
    "WhoHasWon",
    "WhoWins",
    "bought",
    "to_bid",
    "with_kitty",
]
