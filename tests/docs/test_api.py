"""docs/api.md tells the truth about each name that it lists."""

import inspect
import re

from support import ROOT

from oversix.engine import bridge, whist

ROWS = [
    [re.findall(r"`([^`]+)`", cell) for cell in line.split("|")[1:-1]]
    for line in (ROOT / "docs" / "api.md").read_text("utf-8").splitlines()
    if line.startswith("| `")
]


def listed():
    """Each name as it is written, and what importing it from the path beside it gives."""
    for names, modules, _ in (row for row in ROWS if len(row) == 3):
        assert modules, names
        for module in modules:
            for name in names:
                path, found = name.partition("(")[0], {}
                exec(f"from {module} import {path.partition('.')[0]}", found)
                yield name, eval(path, found)


def has_own_docstring(thing):
    # A dataclass that has none is given its signature.
    return bool(thing.__doc__) and not thing.__doc__.startswith(f"{thing.__name__}(")


def test_each_name_imports_from_its_path_and_has_a_docstring_of_its_own():
    names = list(listed())
    assert len(names) > 90
    assert [name for name, thing in names if not has_own_docstring(thing)] == []


def test_each_keyword_is_taken():
    for name, thing in listed():
        if keywords := re.findall(r"(\w+)=", name):
            inspect.signature(thing).bind_partial(**dict.fromkeys(keywords))


def test_each_attribute_exists_and_each_method_has_a_docstring():
    games = (whist, bridge)
    samples = {
        "deal": [game.deal(1) for game in games],
        "view": [game.deal(1).view("S") for game in games],
        "score": [game.score("4NT", 10) for game in games],
        "match": [game.Match() for game in games],
    }
    names = [name for row in ROWS if len(row) == 2 for name in row[0]]
    assert len(names) > 25
    for name in names:
        owner, attribute = name.partition("(")[0].split(".")
        found = [getattr(each, attribute) for each in samples[owner] if hasattr(each, attribute)]
        assert found, name
        assert "(" not in name or all(map(has_own_docstring, found)), name
