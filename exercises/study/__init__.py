"""Rounds of questions, the skills, the review schedule, and what a learner should do next.

It may import the engine, the widgets, questions, session and records.
"""
