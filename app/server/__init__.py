"""Voilà with our own routes, and who may reach them.

It may import the kernels, the tables' game and the classroom's store.
"""
