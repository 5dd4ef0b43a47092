"""The decorators that make a piece of Bid Whist advice from a function."""

from functools import partial

from oversix.engine.coach.maxim import Choices, Found, Maxim, in_play, maxim
from oversix.engine.coach.whist.facts import Facts

__all__ = ["Choices", "Found", "Maxim", "after_a_lead", "maxim", "on_lead"]

on_lead = partial(in_play, Facts, leading=True)
after_a_lead = partial(in_play, Facts, leading=False)
