"""What a person at a table sees and presses.

It may import the table's game, and is given only one seat's view of the cards to draw.
"""
