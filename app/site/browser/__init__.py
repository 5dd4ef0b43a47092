"""The Python that runs in a browser's workers: a tab's pages, and the browser's form of each seam.

It may import the exercises, the widgets and the engine, and no package that Pyodide lacks.
"""
