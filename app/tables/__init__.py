"""The table: whole games, alone or with family, the daily deal, and the review afterwards.

The two pages here mount screens/, which draws game/. It may import caller.py and the exercises, and
nothing of the classroom or the server.
"""
