"""Trying a seat's options on sampled deals, and adding up how they turned out.

It may import the rules, the compiled code, the solver and the coach's shared modules.
"""
