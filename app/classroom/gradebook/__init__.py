"""A class's marks as tables and files. All but spread.py load pandas.

It may import the classroom's values, store and roster, and no screen.
"""
