"""Card play: rules of thumb in plain Python, and the search that needs the solver."""
