"""The lessons' advice on naming, burying and play: each piece a function from a view to the
choices that follow it. `benchmarks/maxims.py` measures how often the coach agrees.

It may import the rules and `facts`, and nothing that needs numba.
"""

from oversix.engine.coach.whist.maxims import burying, following, leading, naming
from oversix.engine.coach.whist.maxims.maxim import Choices, Maxim
from oversix.engine.whist.view import View

__all__ = ["MAXIMS", "Maxim", "taught"]

MAXIMS: tuple[Maxim, ...] = tuple(
    each
    for module in (naming, burying, leading, following)
    for each in vars(module).values()
    if isinstance(each, Maxim)
)


def taught(view: View) -> dict[Maxim, Choices]:
    """The advice that applies here, with the choices that follow each piece."""
    return {maxim: choices for maxim in MAXIMS if (choices := maxim(view))}
