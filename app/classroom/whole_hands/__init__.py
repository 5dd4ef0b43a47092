"""A whole hand to bid and play, as one question of an assignment, and how it is marked.

It may import the exercises, and the classroom's values.
"""
