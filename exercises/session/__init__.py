"""Who is at the page, and keeping what they do.

It may import the engine, the widgets and records.
"""
