"""The dashboard's screens about teachers: the host's list of them, and who teaches a class.

It may import what the dashboard's other screens do.
"""
