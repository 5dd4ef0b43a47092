"""Why a call, a bury or a card is good or poor, in a player's words.

It may import the rules, facts.py, the coach's shared modules, and the simulation's results.
"""
