"""Reading a class list from a spreadsheet.

It may import the classroom's values, and neither its store nor any screen.
"""
