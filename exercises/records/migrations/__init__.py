"""Alembic's script folder, which upgrade.py runs.

It may import the name of the version table from the schema, and nothing else of ours.
"""
