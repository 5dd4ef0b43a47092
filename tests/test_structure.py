"""The shape that the source keeps. The order of its imports is in pyproject.toml's contracts."""

import ast
import re
import sys
import tomllib
from collections import Counter
from functools import cache
from importlib import import_module, metadata

import pytest
from support import ROOT

FOLDERS = ("engine", "widgets", "exercises", "lessons", "app")
MOST_MODULES = 16
# What Python, IPython and anywidget document, although it starts with an underscore.
DOCUMENTED = {"_asdict", "_exit", "_fields", "_make", "_replace", "_css", "_esm"}


@cache
def sources(root=ROOT):
    paths = (path.relative_to(root) for folder in FOLDERS for path in (root / folder).rglob("*.py"))
    ours = sorted(path for path in paths if not path.is_relative_to("lessons/own"))
    return {path: ast.parse((root / path).read_bytes()) for path in ours}


@cache
def every_node():
    return [node for tree in sources().values() for node in ast.walk(tree)]


def nodes(kind):
    return [node for node in every_node() if isinstance(node, kind)]


@cache
def imported():
    """The dotted names that the source takes from other packages."""
    names = {each.name for node in nodes(ast.Import) for each in node.names}
    names |= {f"{node.module}.{each.name}" for node in nodes(ast.ImportFrom) for each in node.names}
    return {name for name in names if name.partition(".")[0] != "oversix"}


def test_no_folder_is_crowded():
    sizes = Counter(path.parent for path in sources() if path.stem != "__init__")
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


def test_each_folder_says_what_belongs_in_it_and_what_it_may_import():
    def says(folder):
        return ast.get_docstring(sources()[folder / "__init__.py"]) or ""

    folders = {path.parent for path in sources()}
    assert [folder for folder in folders if "import" not in says(folder).lower()] == []


def test_every_package_that_is_imported_is_declared():
    def plain(name):
        return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    assert all(">=" in each and "<" in each for group in groups for each in group)
    declared = {plain(each) for group in groups for each in group}
    packages = {name.partition(".")[0] for name in imported()} - sys.stdlib_module_names
    missing = packages - {name for name in packages if plain(name) in declared}
    sold_as = metadata.packages_distributions() if missing else {}  # slow, and seldom needed
    assert {
        name for name in missing if not declared & {*map(plain, sold_as.get(name, []))}
    } == set()


def private(names):
    return {name for name in names if re.fullmatch(r"_[^_].*[^_]", name)} - DOCUMENTED


def test_no_private_name_of_another_package_is_used():
    assert private(part for name in imported() for part in name.split(".")) == set()
    ours = {node.name for node in nodes((ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))}
    ours |= {node.id for node in nodes(ast.Name) if isinstance(node.ctx, ast.Store)}
    ours |= {node.attr for node in nodes(ast.Attribute) if isinstance(node.ctx, ast.Store)}
    assert private(node.attr for node in nodes(ast.Attribute)) - ours == set()


def test_no_class_of_ours_shares_a_private_name_with_a_base_class_of_theirs():
    """An upgrade can bring that about too. Then rename ours."""
    shared = set()
    for path, tree in sources().items():
        if path.as_posix() == "app/site/browser/tab.py":  # importing it replaces ipywidgets
            continue
        for node in (node for node in tree.body if isinstance(node, ast.ClassDef) and node.bases):
            module = import_module(".".join(["oversix", *path.with_suffix("").parts]))
            kind = getattr(module, node.name)
            names = {each.name for each in node.body if hasattr(each, "name")}
            names |= {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}
            theirs = [base for base in kind.__mro__ if not base.__module__.startswith("oversix")]
            shared |= {(kind, n) for n in private(names) for base in theirs if n in vars(base)}
    assert shared == set()


def test_numba_still_has_the_private_option_that_compiling_py_sets():
    from numba.core.cpu import CPUTargetOptions

    assert hasattr(CPUTargetOptions, "_nrt"), "numba has moved _nrt: see engine/coach/compiling.py"


# A game's folders, the bank's recipes for it, and the display of what only Bid Whist has.
ONE_GAMES_OWN = re.compile(r"/(whist|bridge)/|/felt/kitty\.py")
A_GAME = re.compile(r"(\w+\.)*(WHIST|BRIDGE)|'(whist|bridge|Bid Whist|Bridge)'")
A_GAMES_TYPE = re.compile(r"\b(whist|bridge)\.[A-Z]|\b(BidWhist|Bridge)\b")


def switches(tree):
    """The lines that ask which game it is. To look in a table keyed by the game is not to ask."""
    types = {
        each.asname or each.name
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and re.search(r"\.(whist|bridge)\b", node.module or "")
        for each in node.names
    }

    def is_game(node):
        return any(A_GAME.fullmatch(ast.unparse(each)) for each in getattr(node, "elts", [node]))

    def is_type(node):
        text = ast.unparse(node)
        return A_GAMES_TYPE.search(text) or types & set(re.findall(r"\w+", text))

    def asks(node):
        match node:
            case ast.Compare(left=left, comparators=others):
                return any(map(is_game, [left, *others]))
            case ast.MatchValue(value=value):
                return is_game(value)
            case ast.Call(func=ast.Name("isinstance"), args=[_, kind]) | ast.MatchClass(cls=kind):
                return is_type(kind)
        return False

    return [node.lineno for node in ast.walk(tree) if asks(node)]


def shared_switches(root=ROOT):
    return [
        f"{path}:{line}"
        for path, tree in sources(root).items()
        if not ONE_GAMES_OWN.search(path.as_posix())
        for line in switches(tree)
    ]


def test_shared_code_never_asks_which_game_it_is():
    assert shared_switches() == []


@pytest.mark.parametrize(
    ("code", "count"),
    [
        ("game == WHIST or 'bridge' != game or game in (games.BRIDGE,)", 3),
        ("isinstance(deal, whist.Deal | None)", 1),
        ("from oversix.engine.bridge.view import View as V\nisinstance(view, V)", 1),
        ("match deal:\n case bridge.Deal(): pass\n case 'whist': pass", 2),
        ("{WHIST: 1, BRIDGE: 2}[game], isinstance(deal, Deal), game == other.game", 0),
    ],
)
def test_a_switch_on_the_game_is_noticed(code, count):
    assert len(switches(ast.parse(code))) == count
