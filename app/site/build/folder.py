"""Puts a new site in the place of an old one, and touches nothing that a build did not make.

The folder itself stays, since it may be a Git checkout, a mounted disk or the current directory.
"""

import filecmp
import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from oversix.app.site.build import BuildError
from oversix.app.site.build.downloads import cache_folder

LIST = ".oversix-site"  # the files that the last build made, one to a line
HEADING = "Made by `oversix site`, which will replace the files below and keep any others."
ARRIVING = ".oversix-arriving"
# A folder with only these in it counts as empty, and a build never overwrites its owner's.
PUBLISHING = {".git", ".gitattributes", ".github", ".gitignore", ".nojekyll", "CNAME"}
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "lost+found", ARRIVING}


def build_into(folder: Path, write: Callable[[Path], None]) -> None:
    """`write` fills an empty folder elsewhere. Until it has finished, `folder` is only read."""
    folder = Path(os.path.realpath(folder.expanduser()))
    new = cache_folder() / f"building-{hashlib.sha256(bytes(folder)).hexdigest()[:16]}"
    try:
        with FileLock(f"{new}.lock", timeout=0), _scratch(new):
            _made_before(folder)
            write(new)
            _replace(folder, new)
    except Timeout:
        raise BuildError(f"Another build is writing {folder}. Let it finish first.") from None
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise BuildError(
            f"Can't build the site: {error.strerror or error}{where}. {folder} is as it was."
        ) from error


@contextmanager
def _scratch(path: Path) -> Iterator[Path]:
    shutil.rmtree(path, ignore_errors=True)  # left by a build that was killed
    path.mkdir(parents=True)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def _made_before(folder: Path) -> set[str]:
    """The files that we may replace. It refuses a folder that is not ours."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if not nearest.is_dir():
        raise BuildError(f"{nearest} is a file. Give the name of a folder, such as site.")
    if not os.access(nearest, os.W_OK):
        raise BuildError(f"You may not write in {nearest}. Choose another folder.")
    if nearest != folder:
        return set()
    with suppress(FileNotFoundError):
        lines = (folder / LIST).read_text("utf-8", errors="replace").splitlines()
        if lines[:1] == [HEADING]:
            inside = (name for name in lines[1:] if folder in (folder / name).resolve().parents)
            return {name for name in inside if (folder / name).is_file()}
    if others := sorted({each.name for each in folder.iterdir()} - PUBLISHING - LITTER):
        raise BuildError(
            f"{folder} holds files that oversix did not put there, such as {others[0]}, so it was "
            f"left alone. Give a new or empty folder, such as {folder / 'site'}."
        )
    return set()


def _replace(folder: Path, new: Path) -> None:
    old = _made_before(folder)  # again, since a build takes a while
    names = {path.relative_to(new).as_posix() for path in new.rglob("*") if path.is_file()}
    theirs = {name for name in names - old if os.path.lexists(folder / name)}
    if in_the_way := sorted(theirs - PUBLISHING):
        raise BuildError(
            f"The site needs the name {in_the_way[0]}, but you have something of your own by that "
            f"name in {folder}. Move it, and build again."
        )
    names -= theirs
    same = {name for name in names & old if filecmp.cmp(new / name, folder / name, shallow=False)}
    # A visitor in the meantime finds no page before its assets, and no update before its pages.
    changed = sorted(names - same, key=lambda n: (n == "service-worker.js", n.endswith(".html"), n))
    with ExitStack() as undo:
        _make_folder(folder, undo)
        with _scratch(folder / ARRIVING) as arriving, ExitStack() as moves:
            # Should the power fail halfway, the next build still knows every file for its own.
            steps = [(LIST, _listing(old | names))]
            steps += [(name, (new / name).read_bytes()) for name in changed]
            for number, (_, content) in enumerate(steps):
                (arriving / str(number)).write_bytes(content)
            (arriving / LIST).write_bytes(_listing(names))
            for number, (name, _) in enumerate(steps):
                _move_in(arriving / str(number), folder / name, moves)
            for number, name in enumerate(old - names):
                _move(folder / name, arriving / f"gone-{number}", moves)
            (arriving / LIST).replace(folder / LIST)
            moves.pop_all()
        undo.pop_all()
    for emptied in sorted({up for name in old - names for up in Path(name).parents[:-1]})[::-1]:
        with suppress(OSError):  # it still holds something
            (folder / emptied).rmdir()


def _listing(names: set[str]) -> bytes:
    return "\n".join([HEADING, *sorted(names), ""]).encode()


def _make_folder(path: Path, undo: ExitStack) -> None:
    if not path.is_dir():
        _make_folder(path.parent, undo)
        path.mkdir()
        undo.callback(path.rmdir)


def _move_in(source: Path, place: Path, undo: ExitStack) -> None:
    _make_folder(place.parent, undo)
    if place.exists():
        spare = source.with_suffix(".old")
        shutil.copy2(place, spare)
        undo.callback(spare.replace, place)
    else:
        undo.callback(place.unlink, missing_ok=True)
    source.replace(place)


def _move(source: Path, place: Path, undo: ExitStack) -> None:
    undo.callback(lambda: place.exists() and place.replace(source))
    source.replace(place)
