"""Each release's notebooks, examples and names work today. tools/freeze_release.py copies them."""

import ast
import doctest
import inspect
import json
import shutil
from importlib import import_module
from pathlib import Path

import pytest
from IPython.core.formatters import DisplayFormatter
from support.pressing import Browser

from oversix.exercises.records.folder import data_folder
from oversix.widgets.panel import Panel

HERE = Path(__file__).parent
COMMITS = "[0-9a-f]" * 7 + ".json"  # each release is named for its commit
RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(HERE.glob(COMMITS))}
# These show the coach's verdicts and reasons, which a later release may correct.
COACHING = ("docs/coach.md", "docs/bridge-coach.md")


def each(part):
    return [
        pytest.param(name, value, id=f"{commit}-{name}")
        for commit, release in RELEASES.items()
        for name, value in release[part].items()
    ]


def run_cells(page, cells):
    """As a notebook does: a cell's last expression is displayed, and a panel greets its browser."""
    names = {}
    for cell in cells:
        *steps, last = ast.parse(cell).body
        exec(compile(ast.Module(steps, []), page, "exec"), names)
        shown = eval(ast.unparse(last), names)
        forms, _ = DisplayFormatter().format(shown)
        assert forms["text/plain"]
        if isinstance(shown, Panel):
            assert "application/vnd.jupyter.widget-view+json" in forms
            drawn = Browser().open(lambda panel=shown: panel, page).html
            assert drawn
            assert "went wrong on our side" not in drawn


def test_the_first_release_is_among_them():
    assert [len(part) for part in RELEASES["77d0132"].values()] == [48, 8, 199]


@pytest.mark.parametrize(("page", "cells"), each("notebooks"))
def test_its_notebooks_run(page, cells):
    run_cells(page, cells)


@pytest.mark.parametrize(("page", "blocks"), each("examples"))
def test_its_manuals_examples_run(page, blocks):
    data_folder().mkdir()
    shutil.copy(HERE / "first-release.sqlite", data_folder() / "records.sqlite")  # Ann is in it
    run_cells(page, [block for block in blocks if not block.startswith(">>>")])
    typed = "\n".join(block for block in blocks if block.startswith(">>>"))
    session = doctest.DocTestParser().get_doctest(typed, {}, page, page, 0)
    if page in COACHING:
        exec("".join(example.source for example in session.examples), {})
    else:
        doctest.DebugRunner(verbose=False).run(session)


def broken(name, parameters):
    """Why a call that the release took would now be refused or taken differently, if it would."""
    module, expression = name.split(":")
    try:
        thing = eval(expression, vars(import_module(module)))
        if parameters is not None:
            signature, every = inspect.signature(thing), parameters.replace("*", "").split()
            signature.bind(**{each.rstrip("="): 0 for each in every})
            signature.bind(**{each: 0 for each in every if not each.endswith("=")})
            in_order = parameters.partition("*")[0].replace("=", "").split()
            taken = signature.bind_partial(*in_order).arguments
            assert list(taken) == in_order, f"its arguments now come as {list(taken)}"
    except (AssertionError, AttributeError, ImportError, NameError, TypeError) as fault:
        return f"{name}({parameters}): {fault}"
    return None


@pytest.mark.parametrize("commit", RELEASES)
def test_its_names_take_the_same_arguments(commit):
    faults = [broken(*name) for name in RELEASES[commit]["names"].items()]
    assert not any(faults), "\n".join(filter(None, faults))


@pytest.mark.parametrize(
    ("name", "parameters"),
    [("gone", None), ("score", "books bid"), ("score", "bid books="), ("score", "bid books * x=")],
)
def test_a_broken_promise_is_noticed(name, parameters):
    assert broken(f"oversix.engine.whist:{name}", parameters)
