"""How the suite is run: what `--quick` leaves out, what starts first, and what is done once.

pytest loads this before any other plugin, and for the notebooks and the manual as well.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from functools import cache

import pytest

from support import ROOT

# As the `oversix` command does: nbval would otherwise build its grammars in every worker.
sys.modules.setdefault("rfc3987_syntax", None)

# Even under PYTHONDONTWRITEBYTECODE, or each worker compiles every test file on every run.
sys.dont_write_bytecode = False

# Every test under these paths is slow. They start in this order, longest first, so that the
# waiting for browsers and servers overlaps other work and the run ends with short files.
SLOW = (
    "tests/browser/site/test_tour.py",
    "tests/app/site/wasm",
    "tests/browser/test_table.py",
    "tests/browser/test_dashboards.py",
    "tests/app/kernels",
    "tests/browser/test_projector.py",
    "tests/app/server",
    "tests/browser",
    "tests/app/site",
    "tests/exercises/bank",
    "tests/engine/coach/whist",
    "tests/app/tables",
    "tests/released",
    "tests/lessons",
    "tests/engine/coach/solver",
    "tests/engine/coach/test_advice.py",
    "tests/engine/coach/bridge/test_players.py",
    "tests/app/classroom/authoring",
    "tests/app/classroom/screens/pupil/test_answering.py",
    "tests/app/classroom/screens/projector",
    "tests/exercises/records/test_processes.py",
    "tests/exercises/test_coaching.py",
    "tests/app/cli",
    "tests/app/classroom/screens/teacher",
    "tests/app/classroom/screens/writer",
    "tests/engine/bridge/files/test_writing.py",
    "tests/test_structure.py",
    "tests/docs",
    "docs",
)
SLOW_FIXTURES = {"caddy", "cluster", "site"}
COMPILING = pytest.StashKey()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


@pytest.hookimpl(wrapper=True)  # before xdist counts its workers
def pytest_cmdline_main(config):
    if config.getoption("quick") and isinstance(config.option.numprocesses, int):
        # Nothing in a quick run waits, so a worker without a core would only add its start-up.
        config.option.numprocesses = min(config.option.numprocesses, os.cpu_count() or 1)
    return (yield)


def pytest_configure(config):
    home = tempfile.TemporaryDirectory(prefix="oversix-home-")
    config.add_cleanup(home.cleanup)
    # Nobody's real records, even for a notebook, which gets no fixtures.
    os.environ["OVERSIX_HOME"] = home.name
    os.environ.pop("OVERSIX_DATABASE", None)
    if config.getoption("quick"):
        config.option.nbval = False
    else:
        from support.notebooks import fork_kernels

        fork_kernels()


def pytest_xdist_setupnodes(config):
    """Once, before any test, or each worker and each server would do it again."""
    for folder in ("app", "engine", "exercises", "lessons", "widgets"):
        compileall.compile_dir(ROOT / folder, quiet=2)
    if not config.getoption("quick"):
        warm_up = "from oversix.engine.coach import jobs; jobs.run('warm_up')"
        config.stash[COMPILING] = subprocess.Popen([sys.executable, "-c", warm_up])


def pytest_xdist_node_collection_finished(node):
    """The workers have collected in the meantime. If compiling failed, the tests will say how."""
    if compiling := node.config.stash.get(COMPILING, None):
        compiling.wait()


def pytest_ignore_collect(collection_path, config):
    """A quick run does not even import the slow files."""
    slow = any(collection_path.is_relative_to(ROOT / path) for path in SLOW)
    return True if slow and config.getoption("quick") else None


@cache
def _place(file):
    places = (n for n, path in enumerate(SLOW) if file.is_relative_to(ROOT / path))
    return next(places, len(SLOW))


def _needs_a_program(item):
    chosen = item.callspec.params.values() if hasattr(item, "callspec") else ()
    on_postgres = any(isinstance(each, str) and each == "postgres" for each in chosen)
    return on_postgres or SLOW_FIXTURES & set(getattr(item, "fixturenames", ()))


@pytest.hookimpl(tryfirst=True)  # before -m looks at the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        if _place(item.path) < len(SLOW) or item.path.suffix == ".ipynb" or _needs_a_program(item):
            item.add_marker("slow")
    items.sort(key=lambda item: _place(item.path))
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
