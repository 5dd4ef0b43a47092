"""The processes behind the pages: a kernel for each, and the coach's workers.

It may import the engine, and nothing else of the app.
"""
