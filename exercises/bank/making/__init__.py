"""Finding and grading hands for the bank, with a recipe for each skill.

It may import the bank, both games' questions and the coach. Pages load it only when they need it.
"""
