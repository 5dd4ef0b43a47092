"""The players and advice for Bid Whist. Whatever needs numba is reached through `jobs`.

It may import Bid Whist's rules, the coach's shared modules and the solver, and nothing of Bridge.
"""
