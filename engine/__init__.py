"""The rules and card sense of both games. Nothing here draws or stores anything."""

from oversix.engine import bridge, coach, whist
from oversix.engine.errors import BadInput, IllegalMove

__all__ = ["BadInput", "IllegalMove", "bridge", "coach", "whist"]
