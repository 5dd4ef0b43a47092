"""The processes behind the pages: a kernel for each, and the coach's workers.

It may import the engine and records. The fork server loads the pages' modules and calls none.
"""
