"""The parts of the pupil's page.

It may import the classroom's values and store, and must load neither pandas nor numba.
"""
