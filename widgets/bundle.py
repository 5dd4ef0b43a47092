"""The widgets' script and styles, each joined into one text."""

import json
import os
import re
from pathlib import Path

from oversix.widgets.navigation import bar
from oversix.widgets.terms import EVERYDAY, TERMS

STATIC = Path(__file__).parent / "static"
# The server sets this for its kernels, since its pages load both texts once for themselves.
SCRIPT_ADDRESS = "OVERSIX_SCRIPT_ADDRESS"


def _read(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


def script() -> str:
    """anywidget loads one module with no neighbours."""
    terms = {name: term._asdict() for name, term in TERMS.items()}
    values = {"TERMS": terms, "EVERYDAY": EVERYDAY, "BAR": str(bar())}
    parts = ("browser", "drafts", "faces", "morph", "navigation", "focus", "words", "panel")
    joined = _read(*(f"{name}.js" for name in parts))
    given = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return given + re.sub(r"(?m)^import .*\n", "", joined)


def styles() -> str:
    return _read(
        "palette.css",
        "controls.css",
        "table.css",
        "advice.css",
        "progress.css",
        "course.css",
        "navigation.css",
        "company.css",
        "classroom.css",
        "gradebook.css",
        "projector.css",
        "score-pad.css",
        "writer.css",
    )


def for_each_widget() -> tuple[str, str]:
    """What every widget carries to the browser: all of it, or just where to find it."""
    if address := os.environ.get(SCRIPT_ADDRESS):
        return f"export default (await import(location.origin + {address!r})).default;\n", ""
    return script(), styles()
