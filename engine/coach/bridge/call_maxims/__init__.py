"""The Bridge lessons' advice on calls: each table or rule a function, written from the prose.

It may import the valuation of a hand, but not the bidding system, which it is tested against.
"""

from functools import partial

from oversix.engine.bridge.view import View
from oversix.engine.coach.bridge.call_maxims import (
    doubles,
    first_calls,
    no_trumps,
    rebids,
    slams,
    twos,
)
from oversix.engine.coach.maxim import Choices, Maxim, applying, maxims_in

MAXIMS = maxims_in(first_calls, rebids, no_trumps, twos, doubles, slams)
taught = partial(applying, MAXIMS)


def taught_by(lesson: int, view: View) -> dict[Maxim, Choices]:
    """The advice that applies here, for a learner who has come as far as this lesson."""
    return applying((maxim for maxim in MAXIMS if maxim.lesson <= lesson), view)


def is_taught(view: View, call: str, lesson: int) -> bool:
    """The latest lesson so far to speak of this hand gives this call, and no other."""
    said = taught_by(lesson, view)
    latest = max((maxim.lesson for maxim in said), default=0)
    return {calls for maxim, calls in said.items() if maxim.lesson == latest} == {(call,)}
