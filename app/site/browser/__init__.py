"""The Python that runs in the browser: a page's cells, and the browser's form of each seam.

It may import the app's pages and all below them, but nothing of the build. It imports natively too.
"""
