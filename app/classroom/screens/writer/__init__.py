"""The screens on which a teacher writes a lesson.

It may import writing, authoring, and the teacher's forms for a hand.
"""
