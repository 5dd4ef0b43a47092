"""The lessons' advice on calls, the kitty and play: each piece a function from a view to the
choices that follow it. `benchmarks/maxims.py` measures how often the coach agrees.

It may import the rules and `facts`, and nothing that needs numba.
"""

from functools import partial

from oversix.engine.coach.maxim import Choices, Maxim, applying, maxims_in
from oversix.engine.coach.whist.maxims import (
    boston,
    burying,
    control,
    dealing,
    finessing,
    following,
    leading,
    naming,
    over_partner,
    reading,
)
from oversix.engine.whist.view import View

__all__ = ["MAXIMS", "Maxim", "in_force", "taught"]

LAST_BASIC_LESSON = 10
_CALLS = (reading, over_partner, dealing)
_CARDS = (leading, following, finessing, control, boston)
MAXIMS = maxims_in(*_CALLS, naming, burying, *_CARDS)
taught = partial(applying, MAXIMS)


def in_force(view: View, lesson: int) -> dict[Maxim, Choices]:
    """The advice as it stands after a lesson, which may have taught exceptions to earlier ones."""
    met = {maxim: choices for maxim, choices in taught(view).items() if maxim.lesson <= lesson}
    return {
        maxim: choices
        for maxim, choices in met.items()
        if not any(
            later.lesson > max(maxim.lesson, LAST_BASIC_LESSON) and set(theirs).isdisjoint(choices)
            for later, theirs in met.items()
        )
    }
