"""Voilà with our own routes, and who may reach them.

It may import the kernels, caller.py, the tables' game and the classroom's store, and no screen.
"""
