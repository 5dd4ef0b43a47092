"""The questions that a lesson file's author asks, and the answers that the author gives.

It may import the rest of `files`, and Bridge's rules.
"""
