"""Which notebooks are pages. Nothing else under the package is ever served."""

from pathlib import Path

from oversix.exercises.study import own_lessons

ROOT = Path(__file__).resolve().parents[2]
HOME = "app/home.ipynb"
_FOLDERS = ("app", "exercises", "exercises/drills", "lessons/whist", "lessons/bridge")
# It looks a learner up by name, which is for the machine's owner alone.
_LAB_ONLY = "exercises/my-record.ipynb"


def notebooks() -> list[str]:
    """Paths from the root. They are the routes too, so a link between notebooks works anywhere."""
    found = (path for folder in _FOLDERS for path in sorted((ROOT / folder).glob("*.ipynb")))
    return [path.relative_to(ROOT).as_posix() for path in found if not path.name.startswith(".")]


def pages() -> list[str]:
    return [*(page for page in notebooks() if page != _LAB_ONLY), *own_lessons.files()]
