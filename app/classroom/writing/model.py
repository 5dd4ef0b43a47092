"""A written lesson as plain values. Its notebook's cells are made from these, and never read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from oversix.app.classroom.model import new_id
from oversix.engine.errors import BadInput

MOST_BLOCKS = 60
Values = Mapping[str, str]


@dataclass(frozen=True)
class Block:
    kind: str
    form: Values  # what the teacher typed and chose, by the name of each box
    deal: dict[str, Any] | None = None  # where the form sets up a position, as it was dealt
    right: tuple[str, ...] = ()  # the teacher's answers there, in place of the coach's
    id: str = field(default_factory=new_id)


@dataclass(frozen=True)
class Written:
    title: str
    game: str
    blocks: tuple[Block, ...] = ()
    author: str = ""
    listed: bool = False  # a draft is on nobody's home page, and can't be set

    def find(self, block_id: str) -> Block | None:
        return next((block for block in self.blocks if block.id == block_id), None)

    def get(self, block_id: str) -> Block:
        if not (block := self.find(block_id)):
            raise BadInput("That part has been removed, on another page.")
        return block

    def without(self, block_id: str) -> Self:
        return replace(self, blocks=tuple(each for each in self.blocks if each.id != block_id))

    def holding(self, block: Block, at: int) -> Self:
        """With the block at this place, and no longer wherever it was."""
        others, at = self.without(block.id).blocks, max(at, 0)
        if len(others) >= MOST_BLOCKS:
            raise BadInput(f"A lesson holds {MOST_BLOCKS} parts. Carry on in another one.")
        return replace(self, blocks=(*others[:at], block, *others[at:]))
