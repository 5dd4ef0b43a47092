"""Card play: rules of thumb in plain Python, and the search that needs the solver.

It may import the rest of the Bridge coach, to learn what the auction showed, and the solver.
"""
