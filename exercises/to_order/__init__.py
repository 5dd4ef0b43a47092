"""Dealing to order: reading what a teacher asks for, and searching for a deal that fits.

It may import the engine and questions. What differs between the games is in games.py.
"""
