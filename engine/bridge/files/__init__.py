"""Teachers' own deals: PBN, LIN and hand-viewer links in, PBN out.

It may import Bridge's rules, the engine's shared modules and, to deal hands that a file leaves
out, the coach's `fitting`. Neither the rules nor the coach ever import it.
"""

from oversix.engine.bridge.files.board import Board, Boards
from oversix.engine.bridge.files.reading import MOST_BYTES, check_size, read
from oversix.engine.bridge.files.writing import deal_text, write_pbn

__all__ = ["MOST_BYTES", "Board", "Boards", "check_size", "deal_text", "read", "write_pbn"]
