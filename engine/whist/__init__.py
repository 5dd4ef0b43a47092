"""The rules and scoring of Bid Whist.

It may import the engine's shared modules, but not Bridge, games.py or the coach.
"""

from oversix.engine.whist.counting import sure_books
from oversix.engine.whist.daily import daily
from oversix.engine.whist.deal import Deal, deal
from oversix.engine.whist.match import Match
from oversix.engine.whist.rules import Rules
from oversix.engine.whist.scoring import score
from oversix.engine.whist.view import View

__all__ = ["Deal", "Match", "Rules", "View", "daily", "deal", "score", "sure_books"]
