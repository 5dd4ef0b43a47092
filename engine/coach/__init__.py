"""Computer players."""

from oversix.engine.coach.players import Player, player

__all__ = ["Player", "player"]
