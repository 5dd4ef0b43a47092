"""Worksheets, answer keys and hand records.

It may import the classroom's values and authoring, and no screen.
"""
