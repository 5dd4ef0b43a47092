"""The coach's numba source, compiled to WebAssembly for Pyodide.

It may import the engine and `BuildError`. Only emitting.py loads numba, in a process of its own.
"""

from oversix.app.site.wasm.making import coach_files

__all__ = ["coach_files"]
