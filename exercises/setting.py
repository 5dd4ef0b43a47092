"""What setting a position has in common in both games."""

from oversix.engine.seats import Seat

YOU = Seat.SOUTH  # where the learner sits


def calls_in(text: str) -> list[str]:
    """Calls are set apart by commas, or by spaces when each is one word."""
    return [call.strip() for call in text.split("," if "," in text else None) if call.strip()]
