"""Whole-auction practice: dealing a hand worth bidding, reviewing its auction, and the page.

It may import Bridge's questions, playing, study and what they use, and nothing of Bid Whist's.
"""
