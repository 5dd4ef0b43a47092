"""Card displays. Each draws what it is given, reports one choice, and knows no rules."""

from oversix.widgets.advice import Options
from oversix.widgets.bidding import AuctionRecord, BiddingBox
from oversix.widgets.cards import Hand
from oversix.widgets.glossary import Glossary
from oversix.widgets.kitty import Kitty
from oversix.widgets.sheet import ScoreSheet
from oversix.widgets.table import Table
from oversix.widgets.trumps import TrumpsOut

__all__ = [
    "AuctionRecord",
    "BiddingBox",
    "Glossary",
    "Hand",
    "Kitty",
    "Options",
    "ScoreSheet",
    "Table",
    "TrumpsOut",
]
