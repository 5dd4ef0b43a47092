"""Finding and grading hands for the bank, with a recipe for each skill in whist/ or bridge/.

It may import the coach, the bank, study, playing and both games' questions.
"""
