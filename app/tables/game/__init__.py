"""A table as a log of events: what may be asked of it, and the computer's part. Nothing here draws.

It may import the engine, the widgets and the exercises, and none of the table's screens.
"""
