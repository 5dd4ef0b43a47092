"""The rules and card sense of both games. Nothing here draws or stores anything.

It may import none of the other four folders. Inside it, the coach builds on games.py, that on each
game's folder, and those on the modules that the games share.
"""

from oversix.engine import bridge, coach, whist
from oversix.engine.errors import BadInput, IllegalMove

__all__ = ["BadInput", "IllegalMove", "bridge", "coach", "whist"]
