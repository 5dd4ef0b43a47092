"""Which notebooks are pages. Nothing else under the package is ever served."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = "app/home.ipynb"
_PATTERNS = ("app/*.ipynb", "exercises/*.ipynb", "lessons/whist/*.ipynb", "lessons/bridge/*.ipynb")


def pages() -> list[str]:
    """Paths from the root. They are the routes too, so a link between notebooks works anywhere."""
    found = (path for pattern in _PATTERNS for path in sorted(ROOT.glob(pattern)))
    return [path.relative_to(ROOT).as_posix() for path in found if not path.name.startswith(".")]
