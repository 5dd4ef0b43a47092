"""Copy what a release promised into tests/released, where a test holds later code to it.

Run it once for each release: python tools/freeze_release.py COMMIT
"""

import inspect
import json
import os
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MODULES = [
    *("engine", "engine.whist", "engine.bridge", "engine.bridge.files", "engine.coach"),
    *("widgets", "exercises.whist", "exercises.bridge"),
]
# One of each thing whose attributes docs/api.md names. It leaves advice to docs/coach.md.
CALLS = ("deal(1)", "deal(1).view('S')", "Match()", "score('4NT', 10)", "score('4NT', 10).lines[0]")
SAMPLES = [f"{game}.{call}" for game in ("whist", "bridge") for call in CALLS]
ADVICE = "coach.advise(bridge.deal(1).view('N'))"


def parameters(thing):
    """Such as "a b= * c=": in order, with = for a default and * before the keywords."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return None
    found = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind in (each.VAR_POSITIONAL, each.KEYWORD_ONLY) and "*" not in found:
            found.append("*")
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            found.append(each.name + ("" if each.default is each.empty else "="))
    return " ".join(found)


def public_names(tree, cells):
    """As "module:expression", with the parameters of each that can be called."""

    def quoted(page, pattern):
        text = (tree / "docs" / page).read_text("utf-8")
        return set(re.findall(pattern, " ".join(re.findall(r"`([^`\n]+)`", text))))

    words, attributes = quoted("api.md", r"\w+"), quoted("api.md", r"\.(\w+)")
    found = set(re.findall(r"from (oversix\S*) import (\w+)\n", cells))
    for module in (f"oversix.{name}" for name in MODULES):
        found |= {(module, name) for name in words & set(import_module(module).__all__)}
    for sample in (*SAMPLES, "coach.player('club')", ADVICE, f"{ADVICE}[0]"):
        named = quoted("coach.md", r"\w+") if ADVICE in sample else attributes
        has = dir(eval(sample, vars(import_module("oversix.engine"))))
        found |= {("oversix.engine", f"{sample}.{name}") for name in named & set(has)}
    for module, widget in [each for each in found if each[0] == "oversix.widgets"]:
        has = dir(getattr(import_module(module), widget))
        found |= {(module, f"{widget}.{name}") for name in {"show", "on_choice"} & set(has)}
    return {
        f"{module}:{name}": parameters(eval(name, vars(import_module(module))))
        for module, name in sorted(found)
    }


def promises(tree):
    notebooks = {
        path.relative_to(tree).as_posix(): [
            re.sub(r"(?m)^#.*\n", "", "".join(cell["source"]))
            for cell in json.loads(path.read_bytes())["cells"]
            if cell["cell_type"] == "code"
        ]
        for path in sorted(tree.rglob("*.ipynb"))
    }
    examples = {
        path.relative_to(tree).as_posix(): blocks
        for path in [tree / "README.md", *sorted(tree.glob("docs/*.md"))]
        if (blocks := re.findall(r"(?s)```python\n(.*?)```", path.read_text("utf-8")))
    }
    cells = "\n".join(cell for notebook in notebooks.values() for cell in notebook)
    return {"notebooks": notebooks, "examples": examples, "names": public_names(tree, cells)}


def main(commit, unpacked=None):
    if unpacked:
        text = json.dumps(promises(Path(unpacked)), ensure_ascii=False, indent=0)
        (ROOT / "tests" / "released" / f"{commit}.json").write_text(text + "\n", "utf-8")
        return
    with tempfile.TemporaryDirectory() as folder:
        tar = subprocess.check_output(["git", "archive", "--prefix=oversix/", commit], cwd=ROOT)
        subprocess.run(["tar", "x"], input=tar, cwd=folder, check=True)
        # Again, in a Python that imports that release.
        again = [sys.executable, __file__, commit, f"{folder}/oversix"]
        subprocess.run(again, env=os.environ | {"PYTHONPATH": folder}, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
