"""The recipes for Bid Whist skills.

It may import the rest of making/ and what that does, and nothing of Bridge's.
"""
