"""The calls that are made only when both sides are bidding.

It may import the rest of `sayc` except `natural`, which ends every list of rules.
"""
