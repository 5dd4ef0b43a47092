"""Install oversix as a user would, away from the checkout, and see it start.

Usage: python tools/check_install.py   (needs uv and git; the git install takes what is committed)
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import psutil

from oversix.app.kernels.forking import CAN_FORK
from oversix.app.server.pages import ROOT, notebooks

sys.path.insert(0, str(ROOT / "tests"))
from support.driving import free_port, running, wait_for
from support.hosting import in_pyodide

FOLDERS = ("app", "engine", "exercises", "lessons", "widgets")
STRAYS = ("lessons/own/__init__.py", "lessons/own/mine.ipynb", ".venv/app/__init__.py")
LESSON = "lessons/whist/02-who-wins.ipynb"
SCORE = """import json; from oversix.engine import bridge
json.dumps(str(bridge.score("4 spades", tricks=10)))"""
UV = [shutil.which("uv") or sys.exit("uv is not on the PATH"), "--quiet"]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, text=True, **options)


def build_wheel(folder):
    """From a copy of the tracked files, so that no earlier build can leave anything in it."""
    tracked = run("git", "ls-files", cwd=ROOT, capture_output=True).stdout.splitlines()
    for name in tracked:
        (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / "source" / name)
    for name in STRAYS:
        (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "source" / name).touch()
    run(*UV, "build", "--wheel", "--out-dir", folder, folder / "source")
    (wheel,) = folder.glob("*.whl")
    shipped = {name.removeprefix("oversix/") for name in zipfile.ZipFile(wheel).namelist()}
    shipped = {name for name in shipped if ".dist-info/" not in name}
    wanted = {name for name in tracked if name.startswith(FOLDERS)} | {"__init__.py", "py.typed"}
    assert not wanted - shipped, f"left out of the wheel: {sorted(wanted - shipped)}"
    assert not shipped - wanted, f"should not be in the wheel: {sorted(shipped - wanted)}"
    return wheel


def check_course(oversix, folder):
    with running(folder, oversix, "--port", 0) as server:
        for page in ("", LESSON, "exercises/practice.ipynb", "app/table.ipynb", "app/class.ipynb"):
            html = server.get(page)
            assert "widget-view+json" in html, html
            assert "<pre>" not in html, html
        children = psutil.Process(server.process.pid).children()
        assert not CAN_FORK or any(child.children() for child in children), "no kernel was forked"
        home = os.environ | {"OVERSIX_HOME": str(folder / "data")}
        run(oversix, "backup", "copy.sqlite", cwd=folder, env=home, capture_output=True)
        assert (folder / "copy.sqlite").stat().st_size
    postgres = os.environ | {"OVERSIX_DATABASE": "postgresql:///unused"}
    refused = subprocess.run([oversix, "key"], env=postgres, capture_output=True, text=True)
    assert "pip install '.[postgres]'" in refused.stderr, refused.stderr
    listing = run(oversix, "bank", cwd=folder, capture_output=True).stdout
    assert listing.count("\n") > 1000, listing


def check_lab(oversix, folder):
    mine = folder / "data" / "notebooks"
    (mine / LESSON).parent.mkdir(parents=True)
    (mine / LESSON).write_text("my own")
    with running(folder, oversix, "lab", "--port", free_port()) as lab:
        wait_for(lambda: "is running at" in lab.log, "JupyterLab")
        home = json.loads(lab.get(f"api/contents/app/home.ipynb?token={lab.token}"))
    assert home["type"] == "notebook"
    assert all((mine / page).exists() for page in notebooks())
    assert (mine / LESSON).read_text() == "my own"


def check_site(oversix, wheel, folder):
    """It shares this user's cache of downloads and compiled code with the tests' own build."""
    refused = subprocess.run([oversix, "site", "site"], cwd=folder, capture_output=True, text=True)
    assert "pip install '.[site]'" in refused.stderr, refused.stderr
    run(*UV, "pip", "install", "--python", folder / "venv", f"{wheel}[site]", cwd=folder)
    run(oversix, "site", "site", cwd=folder, stdout=subprocess.DEVNULL)
    assert "o6-output" in (folder / "site" / LESSON).with_suffix(".html").read_text("utf-8")
    assert "4♠" in in_pyodide(folder / "site", SCORE)


def main():
    os.environ.pop("OVERSIX_DATABASE", None)
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary)
        wheel = build_wheel(top)
        for name, source in [("wheel", wheel), ("git", f"git+{ROOT.as_uri()}")]:
            folder = top / name
            run(*UV, "venv", "--python", sys.executable, folder / "venv")
            run(*UV, "pip", "install", "--python", folder / "venv", source, cwd=folder)
            oversix = shutil.which("oversix", path=folder / "venv" / "bin")
            check_course(oversix, folder)
            check_lab(oversix, folder)
            print(f"Installed from {name}: the course and JupyterLab both start.")
        check_site(top / "wheel/venv/bin/oversix", wheel, top / "wheel")
        print("Installed from wheel, with the site extra: it builds the site.")


if __name__ == "__main__":
    main()
