"""Checking a class list before it is saved.

It may import the roster, the store and the teacher's `Screen`.
"""
