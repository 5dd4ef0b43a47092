"""Compiling the coach for the site, or finding it in the cache."""

import os
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from oversix import engine
from oversix.app.site.build import BuildError

HERE, ENGINE = Path(__file__).parent, Path(engine.__file__).parent
COMPILED = ("coach/solver", "coach/whist/compiled")  # the engine's folders that numba compiles
# What that code may take its constants from.
BUILT_IN = ("*.py", "whist/*.py", "coach/arrays.py", "coach/compiling.py")
TOOLS = ("numba", "llvmlite", "ziglang")
# A side module shares Pyodide's memory. It may ask for no function of anybody else's.
LINK = ("-shared", "--experimental-pic", "-Bsymbolic", "--unresolved-symbols=report-all", "-s")


def coach_files(cache: Path) -> dict[str, bytes]:
    """The files to lay over the site's packages, so that the coach runs there without numba."""
    built = cache / f"coach-{_stamp()}.wasm"
    if not built.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            _compile(Path(scratch).resolve()).replace(built)
    return {
        "oversix/engine/coach/compiling.py": (HERE / "calling.py").read_bytes(),
        "oversix/engine/coach/compiled.wasm": built.read_bytes(),
    }


def _stamp() -> str:
    patterns = (*BUILT_IN, *(f"{folder}/*.py" for folder in COMPILED))
    sources = [path for pattern in patterns for path in sorted(ENGINE.glob(pattern))]
    texts = map(Path.read_bytes, (*sources, *sorted(HERE.glob("*.py"))))
    return sha256(b"\0".join([*texts, *(version(t).encode() for t in TOOLS)])).hexdigest()[:16]


def _compile(scratch: Path) -> Path:
    code, linked = scratch / "coach.o", scratch / "coach.wasm"
    packages = [f"{engine.__name__}.{folder.replace('/', '.')}" for folder in COMPILED]
    # numba must not optimise: it would build in this machine's size of a pointer.
    numba = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(scratch)}
    plain = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    _run(scratch, plain | numba, f"{__package__}.emitting", code.name, *packages)
    _run(scratch, plain, "ziglang", "wasm-ld", *LINK, code.name, "-o", linked.name)
    return linked


def _run(folder: Path, environment: dict[str, str], module: str, *arguments: str) -> None:
    command = [sys.executable, "-m", module, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip() or f"It ended with {done.returncode}."
        raise BuildError(f"The coach could not be compiled for the browser.\n{said}")
