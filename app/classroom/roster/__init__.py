"""Reading a class list from a spreadsheet or typed text, for the teacher to check.

It may import the classroom's values, and neither its store nor any screen.
"""
