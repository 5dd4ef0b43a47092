"""What the teacher, the pupil and the projector draw, and the pieces that they share.

It may import the rest of the classroom, except the three pages that mount it.
"""
