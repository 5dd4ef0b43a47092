"""What is peculiar to SQLite and to PostgreSQL, behind the one interface in database.py.

It may import the rest of records, but none of the stores.
"""
