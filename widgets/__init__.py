"""Card displays. Each draws what it is given, reports one choice, and knows no rules.

It may import the engine, and nothing of the exercises or the app.
"""

from oversix.widgets.advice import Options
from oversix.widgets.felt.bidding import AuctionRecord, BiddingBox
from oversix.widgets.felt.cards import Hand
from oversix.widgets.felt.kitty import Kitty
from oversix.widgets.felt.table import Table
from oversix.widgets.felt.trumps import TrumpsOut
from oversix.widgets.glossary import Glossary
from oversix.widgets.sheet import ScoreSheet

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
