"""Marking a Bridge call: by the system, by what other sound players do, and by the solver.

It may import the system and its conventions. `evidence` and `fates` need the solver, so are jobs.
"""
