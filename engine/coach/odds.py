"""Chances as they are said at a table."""

from oversix.engine.words import counted

RARE = 0.025


def odds(chance: float) -> str:
    """Such as "about 7 times in 10"."""
    if chance < RARE:
        return "hardly ever"
    if chance > 1 - RARE:
        return "almost every time"
    out_of = 10 if 0.075 <= chance <= 0.925 else 20
    times = min(max(round(chance * out_of), 1), out_of - 1)
    return f"about {counted(times, 'time')} in {out_of}"
