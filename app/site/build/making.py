"""The steps of a build, in order."""

import gzip
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from oversix.app.server.pages import ROOT
from oversix.app.site.browser import records
from oversix.app.site.browser.addresses import page_of
from oversix.app.site.build import downloads, licences, offline, packs, pages
from oversix.app.site.build.node import run_script
from oversix.app.site.build.packs import PACKAGES, Files
from oversix.app.site.wasm import coach_files
from oversix.widgets import bundle

_OURS = f"{PACKAGES}oversix/"
_FIRST_ANSWER = """
from oversix.exercises.records import merging, open_records
open_records().enrol(["token"])
"""
_THE_REST = "from oversix.app.site.browser import snapshot; snapshot.import_everything()"
_FIRST_ADVICE = """
from oversix.engine.coach import jobs
jobs.run_here("warm_up", (), {})
for module, _ in jobs.JOBS.values():
    __import__(f"{jobs.__package__}.{module}")
"""


def write_site(folder: Path, say: Callable[[str], None]) -> None:
    """Fills an empty folder."""
    assets = _scripts_and_styles()
    say("Compiling the coach for the browser")
    coach = coach_files(downloads.cache_folder() / "coach")
    say("Compiling Python for the browser")
    files = _python_files(coach)
    say("Drawing the pages")
    needs, news = _rehearse(assets, files)
    say("Packing")
    assets |= packs.packed(files, needs)
    version = packs.digest(assets)
    packs.write(folder / "assets" / version, assets)
    made = {page_of(notebook): pages.page(notebook, version, news[notebook]) for notebook in news}
    packs.write(folder, made | pages.others(version))
    licences.write(folder, packs.DISTRIBUTIONS)
    offline.finish(folder, version)


def _scripts_and_styles() -> Files:
    pyodide, served = downloads.pyodide(), ROOT / "app" / "static"
    # Every host knows what a .js file is, and some do not know .mjs.
    paths = {
        "pyodide.js": pyodide / "pyodide.mjs",
        "pyodide.asm.js": pyodide / "pyodide.asm.mjs",
        "fflate.js": downloads.fflate() / "esm" / "browser.js",
        **{name: served / name for name in ("icon.svg", "page.css", "page.js")},
        **{path.name: path for path in (ROOT / "app" / "site" / "static").glob("*.*")},
    }
    del paths[offline.WORKER]  # which goes at the root
    return {name: path.read_bytes() for name, path in paths.items()} | {
        "python.pack": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), mtime=0),
        "widgets.js": bundle.script().encode(),
        "widgets.css": bundle.styles().encode(),
    }


def _python_files(coach: Files) -> Files:
    ours = packs.ours() | {f"{_OURS}app/site/browser/empty.sqlite": records.empty_image()}
    ours |= {PACKAGES + name: content for name, content in coach.items()}
    return {
        **packs.compiled("libraries", packs.libraries(), docstrings=False),
        **packs.compiled("numpy", packs.numpy()),
        **packs.compiled("oversix", ours),
    }


def _rehearse(assets: Files, files: Files) -> tuple[dict[str, list[str]], dict[str, Any]]:
    """The files that each pack should hold, and what each notebook draws."""
    notebooks = pages.notebooks()
    dashboards = [each for each in notebooks if not pages.is_for_reading(each)]
    stages = {
        "start": {"notebooks": [*filter(pages.is_for_reading, notebooks)], "code": ""},
        "records": {"notebooks": [], "code": _FIRST_ANSWER},
        "pages": {"notebooks": dashboards, "code": _THE_REST},
        "coach": {"notebooks": [], "code": _FIRST_ADVICE},
    }
    with tempfile.TemporaryDirectory() as folder:
        together = packs.packed(files, {"boot": files, "course": (), "start": ()}, level=0)
        packs.write(Path(folder), assets | together)
        found = run_script(Path(__file__).with_name("rehearsal.mjs"), assets=folder, stages=stages)
    # What a page reads even when it starts from the snapshot.
    data = [name for name in files if name.startswith(_OURS) and not name.endswith((".py", ".pyc"))]
    needs = {"course": [name for name in data if "/bank/" not in name and "/coach/" not in name]}
    needs |= found["needs"]
    needs["pages"] += [name for name in files if name.startswith(_OURS) and "/coach/" not in name]
    needs["coach"] += [name for name in files if name.startswith(_OURS)]
    return needs, found["news"]
