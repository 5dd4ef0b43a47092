"""Places to tinker, as far as both games share them. Nothing here is marked or stored.

It may import the engine, the widgets and questions.
"""
