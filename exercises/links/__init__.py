"""Links that open the same hand, round or position for a friend. See docs/formats.md.

It may import the engine, the widgets and the session.
"""
