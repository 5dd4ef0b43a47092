"""The files that Python needs in the browser, compiled, and packed in the order of need."""

import gzip
import json
import os
import re
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from importlib import metadata
from io import BytesIO
from pathlib import Path

from oversix.app.server.pages import ROOT
from oversix.app.site.build import downloads
from oversix.app.site.build.node import run_script

Files = dict[str, bytes]  # by path under Python's lib folder

DISTRIBUTIONS = (
    "alembic",
    "chardet",
    "fsrs",
    "htpy",
    "mako",
    "markupsafe",
    "sqlalchemy",
    "typing-extensions",
)
PACKAGES = "site-packages/"
LEVEL = 7  # of gzip: 9 is much slower, and saves little
MOST_CACHED = 3  # earlier results of each kind
_OURS = re.compile(
    r"(__init__|(engine|widgets|exercises|lessons|app/tables|app/site/browser)/.*"
    r"|app/([\w-]+|site/__init__))\.(py|ipynb|jsonl)"
    r"|widgets/static/paper\.css"
)
_UNUSED = re.compile(
    r"(^|/)(__pycache__|tests?|testing|f2py|_pyinstaller|include|_examples|_pyrepl|own)/"
    r"|\.dist-info/|^\.\./|\.(pyi|pyx|pxd|c|h|a|pyd|dylib|typed)$|(?<!emscripten)\.so$"
    r"|^sqlalchemy/(orm/|ext/(?!__init__|compiler)|dialects/(mssql|mysql|oracle)/)"
    r"|^numpy/.*(_tests|_simd)\."
    r"|^(http|unittest|wsgiref|xml|xmlrpc|numpy/(fft|polynomial))/"
    r"|^(doctest|ftplib|imaplib|mailbox|pdb|poplib|pydoc|smtplib)\.py"
)
_AS_SOURCE = re.compile(r"/migrations/(env|versions/v)")  # Alembic looks for .py files


def _wanted(files: Mapping[str, Path]) -> Files:
    kept = (name for name in sorted(files) if not _UNUSED.search(name) and files[name].is_file())
    return {PACKAGES + name: files[name].read_bytes() for name in kept}


def _under(folder: Path, pattern: str = "**/*") -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}


def ours() -> Files:
    found = _under(ROOT, "__init__.py")
    for folder in ("engine", "widgets", "exercises", "lessons", "app"):
        found |= _under(ROOT, f"{folder}/**/*")
    return _wanted({f"oversix/{name}": found[name] for name in found if _OURS.fullmatch(name)})


def libraries() -> Files:
    """The standard one, and the pure Python of the packages installed here."""
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        standard = {name: archive.read(name) for name in names if not _UNUSED.search(name)}
    listed = (file for name in DISTRIBUTIONS for file in metadata.files(name) or ())
    return standard | _wanted({file.as_posix(): Path(file.locate()) for file in listed})


def numpy() -> Files:
    return _wanted(_under(downloads.numpy()))


def digest(files: Mapping[str, bytes]) -> str:
    whole = sha256()
    for name in sorted(files):
        whole.update(name.encode() + sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def cached(name: str, stamp: str, make: Callable[[Path], None]) -> bytes:
    """What `make` writes to the file that it is given, in a folder of its own."""
    cache = downloads.cache_folder() / "made"
    cache.mkdir(parents=True, exist_ok=True)
    if not (kept := cache / f"{name}-{stamp}").exists():
        for stale in sorted(cache.glob(f"{name}-*"), key=os.path.getmtime)[:-MOST_CACHED]:
            stale.unlink(missing_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            make(draft := Path(scratch, "draft"))
            draft.replace(kept)
    return kept.read_bytes()


def compiled(name: str, files: Files, *, docstrings: bool = True) -> Files:
    """With bytecode in place of source."""
    sources = {p: files[p] for p in files if p.endswith(".py") and not _AS_SOURCE.search(p)}
    pyodide, optimize = downloads.pyodide(), 0 if docstrings else 2
    script = Path(__file__).with_name("bytecode.mjs")

    def make(file: Path) -> None:
        write(folder := file.with_name("files"), sources)
        run_script(script, pyodide=pyodide, folder=folder, optimize=optimize)
        with zipfile.ZipFile(file, "w") as archive:
            for path in sources:
                archive.write(folder / f"{path}c", f"{path}c")

    tools = (pyodide / "package.json").read_bytes() + script.read_bytes()
    stamp = digest(sources | {f"optimize={optimize}": tools})
    with zipfile.ZipFile(BytesIO(cached(name, stamp, make))) as archive:
        bytecode = {path: archive.read(path) for path in archive.namelist()}
    return {path: files[path] for path in files if path not in sources} | bytecode


def packed(files: Files, needs: Mapping[str, Iterable[str]], level: int = LEVEL) -> Files:
    """A file goes in the first pack that needs it, and those that none needs go in "rest"."""
    left, listing, packs = set(files), {}, {}
    for pack, needed in {**needs, "rest": files}.items():
        names = sorted(left.intersection(needed))
        left -= set(names)
        listing[pack] = {name: len(files[name]) for name in names}
        packs[f"{pack}.pack"] = gzip.compress(b"".join(files[n] for n in names), level, mtime=0)
    return packs | {"packs.json": json.dumps(listing, separators=(",", ":")).encode()}


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
