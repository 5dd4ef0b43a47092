"""The screens of the teacher's dashboard, which checks the key before it shows any of them.

It may import the rest of the classroom, and no other page's screens.
"""
