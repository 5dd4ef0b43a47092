"""Learn Bid Whist and Bridge. Both games bid tricks over six.

Imports run one way: lessons and app use exercises, which use widgets, which use the engine.
"""
