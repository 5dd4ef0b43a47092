"""The slides of the projector. None of them is given a pupil's name.

It may import the rest of the classroom, and no other page's screens.
"""
