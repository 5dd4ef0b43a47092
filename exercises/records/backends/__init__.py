"""What is peculiar to SQLite and to PostgreSQL, behind the one interface in database.py.

It may import the schema, the refusals and upgrade.py, but none of the stores.
"""
