"""One file for each version of the schema. A released one never changes.

It may import nothing of ours, since our code goes on changing.
"""
