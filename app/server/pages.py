"""Which notebooks are pages. Nothing else under the package is ever served."""

from pathlib import Path

from oversix.exercises.study import own_lessons
from oversix.widgets import navigation

ROOT = Path(__file__).resolve().parents[2]
HOME = navigation.HOME
_FOLDERS = ("app", "exercises", "exercises/drills", "lessons/whist", "lessons/bridge")
# It looks a learner up by name, which is for the machine's owner alone.
_LAB_ONLY = "exercises/my-record.ipynb"


def notebooks() -> list[str]:
    """Paths from the root. They are the routes too, so a link between notebooks works anywhere."""
    found = (path for folder in _FOLDERS for path in sorted((ROOT / folder).glob("*.ipynb")))
    return [path.relative_to(ROOT).as_posix() for path in found if not path.name.startswith(".")]


def course_pages() -> list[str]:
    return [page for page in notebooks() if page != _LAB_ONLY]


def pages() -> list[str]:
    return [*course_pages(), *own_lessons.files()]


def surroundings(page: str) -> dict[str, str]:
    """What the templates put around a page."""
    reading = page == HOME or page.startswith("lessons/")
    return {
        "bar": str(navigation.bar(page)),
        "neighbours": str(navigation.neighbours(page) or ""),
        "kind": "reading" if reading else "dashboard",
    }
