"""Questions on the boards of a teacher's file, with its author's answers and words.

It may import the rest of Bridge's exercises.
"""
