"""The rules and scoring of Bridge.

It may import the engine's shared modules, but not Bid Whist, games.py or the coach.
"""

from oversix.engine.bridge.daily import daily
from oversix.engine.bridge.deal import Deal, deal
from oversix.engine.bridge.match import Match
from oversix.engine.bridge.rules import Rules
from oversix.engine.bridge.scoring import score
from oversix.engine.bridge.system import System
from oversix.engine.bridge.view import View

__all__ = ["Deal", "Match", "Rules", "System", "View", "daily", "deal", "score"]
