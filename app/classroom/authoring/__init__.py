"""Making a class's questions and assignments, and grading them ahead of time.

It may import the classroom's values and store, and no screen.
"""
