"""A teacher's own lessons: the notebooks in lessons/own, from the dashboard or JupyterLab."""

import html
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES, WHIST
from oversix.exercises.records.folder import data_folder
from oversix.exercises.session.visit import Visit
from oversix.exercises.study.course import Lesson, lesson_from, source_of

FOLDER = "lessons/own"
PACKAGE = Path(__file__).resolve().parents[2]
WRITTEN = "oversix_lesson"  # in the metadata of one that was written in the dashboard
LARGEST = 10 * 2**20  # bytes, with JupyterLab's saved outputs
_NO_ADDRESS = re.compile(r"^\.|[#?%\\]")
_GAME = re.compile(rf"oversix\.exercises(?:\s+import\s+|\.)({'|'.join(GAME_NAMES)})\b")


def copies() -> Path:
    """Where an installed oversix keeps the notebooks that JupyterLab may change."""
    return data_folder() / "notebooks"


def workspace() -> Path:
    """What JupyterLab opens. In a clone, git looks after edits."""
    return PACKAGE if (PACKAGE / "pyproject.toml").exists() else copies()


def files() -> dict[str, Path]:
    """By page. Those written before moving from an installed oversix to a clone still count."""
    found = {
        f"{FOLDER}/{path.name}": path
        for root in (copies(), workspace())
        for path in (root / FOLDER).glob("*.ipynb")
        if path.is_file() and not _NO_ADDRESS.search(path.name)
    }
    return dict(sorted(found.items(), key=lambda pair: pair[0].casefold()))


def _as_shown(heading: str) -> str:
    return html.unescape(re.sub("</?span>", "", heading))


def read(path: Path) -> tuple[Lesson, str]:
    """The lesson, and its notebook as JSON."""
    try:
        if path.stat().st_size > LARGEST:
            raise OSError(0, f"it is over {LARGEST // 2**20} MB")
        notebook = json.loads(path.read_bytes())
        prose, code = source_of(notebook, "markdown"), source_of(notebook, "code")
        written = notebook.get("metadata", {}).get(WRITTEN, {})
        author, listed = str(written.get("author", "")), bool(written.get("listed", True))
    except OSError as trouble:
        raise BadInput(f"{path.name} can't be read: {trouble.strerror}.") from None
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise BadInput(f"{path.name} is not a whole notebook. Save it again.") from None
    # Not the title in its metadata, which a copy of one of the course's lessons would keep.
    heading, game = re.search(r"(?m)^# +(\S.*)", prose), _GAME.search(code)
    title = _as_shown(heading[1].strip() if heading else path.stem)
    lesson = lesson_from(f"{FOLDER}/{path.name}", game[1] if game else WHIST, title, prose)
    lesson.outline, lesson.author, lesson.listed = _as_shown(lesson.outline), author, listed
    return lesson, json.dumps(notebook)


def lessons() -> list[Lesson]:
    """One that can't be read is left out, and says why at its own address. So is a draft."""
    found = []
    for path in files().values():
        with suppress(BadInput):
            found.append(read(path)[0])
    return [lesson for lesson in found if lesson.listed]


def for_learner(course: Sequence[Lesson], visit: Visit) -> Sequence[Lesson]:
    """With only those own lessons that their teachers wrote, or that they have begun.

    The host teaches whoever is in no class, and has whatever no present teacher wrote.
    """
    if not any(lesson.page.startswith(FOLDER) for lesson in course):
        return course
    from oversix.exercises.records.invitations import HOST, Staff  # the site never needs its SQL

    staff, begun = Staff(visit.records), visit.places()
    present = {each.id for each in staff.all()}
    theirs = (visit.learner and staff.ids_teaching(visit.learner.id)) or {HOST.id}
    return [
        lesson
        for lesson in course
        if not lesson.page.startswith(FOLDER)
        or lesson.page in begun
        or (lesson.author if lesson.author in present else HOST.id) in theirs
    ]
