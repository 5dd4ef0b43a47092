"""Run notebooks and save them with small, reproducible outputs.

Usage: python tools/refresh_notebooks.py [NOTEBOOK ...]   (all of them by default)
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from oversix.app.server.pages import ROOT, notebooks

# A saved widget points at a kernel that has gone, and would show as an error.
WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute()
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
            if "metadata" in output:
                output.metadata = {}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    os.environ["OVERSIX_HOME"] = tempfile.mkdtemp()  # nobody's own records may end up in an output
    for path in map(Path, sys.argv[1:] or [ROOT / page for page in notebooks()]):
        print(path.name, file=sys.stderr)
        refresh(path)
