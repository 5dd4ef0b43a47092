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

# What the card does, where the rules of thumb do not see the plan behind it.
AIMS = {
    ruffing.ruff_high: "ruffs too high to be overruffed",
    ruffing.discard_first: "starts on a discard before the defenders get in",
    ruffing.discard_a_loser: "throws a loser on dummy's winner",
    entries.win_at_once: "wins while you have enough tricks to cash",
    entries.keep_the_entry: "keeps the entry to your long suit",
    entries.unblock: "starts to unblock your long suit",
    signalling.wait_for_the_last: "waits to cover the last of dummy's touching honours",
    signalling.nothing_to_promote: "keeps your honour when covering would promote nothing",
}
