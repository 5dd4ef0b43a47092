"""The course. Each lesson is a notebook in whist/ or bridge/, and their names give the order.

It may import the exercises, the widgets and the engine, and nothing of the app.
"""

import json
from pathlib import Path

from oversix.engine.games import GAME_NAMES
from oversix.exercises.study import own_lessons
from oversix.exercises.study.course import Lesson, lesson_from, source_of

__all__ = ["course"]


def _read(game: str, path: Path) -> Lesson:
    notebook, number = json.loads(path.read_bytes()), int(path.name.partition("-")[0])
    title, prose = notebook["metadata"]["title"], source_of(notebook, "markdown")
    return lesson_from(f"lessons/{game}/{path.name}", game, title, prose, number)


def course(*, own: bool = False) -> list[Lesson]:
    """With `own`, the teacher's own lessons follow."""
    ours = [
        _read(game, path)
        for game in GAME_NAMES
        for path in sorted((Path(__file__).parent / game).glob("[0-9][0-9]-*.ipynb"))
    ]
    return ours + own_lessons.lessons() if own else ours
