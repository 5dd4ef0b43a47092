"""The recipes for Bridge skills.

It may import the rest of making/ and what that does, and nothing of Bid Whist's.
"""
