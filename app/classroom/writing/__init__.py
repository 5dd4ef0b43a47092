"""A lesson that a teacher writes in the dashboard: its blocks, its notebook and its file.

It may import authoring, the model and the exercises, and draws nothing.
"""
