"""What lies on the table: cards, the auction, the kitty and the trick.

It may import the engine, and the panel, controls and games.py beside this folder.
"""
