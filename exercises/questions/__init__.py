"""A question and its mark, and the kinds of question that both games share.

It may import the engine, the widgets, session and records, and neither game's own folder.
"""
