"""The command line, the server, and the pages that people share: the table and the classroom.

It may import the exercises, the widgets and the engine. Its notebooks also import the lessons.
"""
