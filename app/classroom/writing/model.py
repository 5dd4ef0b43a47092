"""A written lesson as plain values. Its notebook's cells are made from these, and never read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from oversix.app.classroom.model import Class, new_id
from oversix.engine import bridge
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES

MOST_BLOCKS = 60
Values = Mapping[str, str]


@dataclass(frozen=True)
class Block:
    kind: str
    form: Values  # what the teacher typed and chose, by the name of each box
    deal: dict[str, Any] | None = None  # where the form sets up a position, as it was dealt
    right: tuple[str, ...] = ()  # the teacher's answers there, in place of the coach's
    id: str = field(default_factory=new_id)
    rules: Mapping[str, Any] = field(default_factory=dict)  # its lesson's, if it has no deal


@dataclass(frozen=True)
class Written:
    title: str
    game: str
    blocks: tuple[Block, ...] = ()
    author: str = ""
    listed: bool = False  # a draft is on nobody's home page, and can't be set
    # Where these depart from the standard ones. They are copied from a class, and then stay.
    rules: Mapping[str, Any] = field(default_factory=dict)
    system: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def like(cls, group: Class, title: str, game: str) -> Self:
        system = group.system_for(game)
        return cls(title, game, rules=group.rules_for(game).changes, system=system.changes)

    @property
    def group(self) -> Class:
        """A class that plays as this lesson does."""
        rules = GAMES[self.game].standard.with_stored(self.rules)
        system = bridge.System().with_stored(self.system)
        return replace(Class("", "").with_rules(self.game, rules), system=system)

    @property
    def terms(self) -> str:
        """Nothing, if they are the standard ones."""
        agreed = self.group.rules_for(self.game), self.group.system
        return "; ".join(str(each) for each in agreed if each.changes)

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
