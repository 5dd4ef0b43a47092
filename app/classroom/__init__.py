"""The classroom: three pages (teacher, projector, pupil) and its values (model, items, addresses).

It may import caller.py and the exercises, and nothing of the tables or the server. Whatever a
pupil's page imports must load neither pandas nor numba.
"""
