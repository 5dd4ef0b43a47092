"""The Bridge lessons' advice on play: each piece a function from a view to the cards that follow
it. `benchmarks/maxims.py --game bridge` measures how often the coach agrees.

It may import the rules of thumb beside it, and nothing that needs numba.
"""

from functools import partial

from oversix.engine.coach.bridge.play.maxims import (
    declaring,
    defending,
    entries,
    opening_leads,
    ruffing,
    signalling,
)
from oversix.engine.coach.maxim import applying, maxims_in

MAXIMS = maxims_in(declaring, opening_leads, defending, ruffing, entries, signalling)
taught = partial(applying, MAXIMS)
