"""The two refusals. Each message is a sentence fit to show a player."""


class BadInput(ValueError):
    """A card, hand, contract or result that cannot be read or could not happen."""

    @property
    def public(self) -> str:
        """What a page may show of it, to anybody."""
        return str(self)


class IllegalMove(ValueError):
    """A call or card that the rules do not allow at this point."""
