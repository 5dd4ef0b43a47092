"""A hand that is played or replayed on a page, and the words that go with it.

It may import the engine, the widgets, questions, session and records.
"""
