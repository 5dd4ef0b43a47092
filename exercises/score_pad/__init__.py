"""A score pad for people who are playing with real cards.

It may import the engine, the widgets, session, and the forms in each game's folder.
"""

from oversix.exercises.score_pad.page import ScorePad

__all__ = ["ScorePad"]
