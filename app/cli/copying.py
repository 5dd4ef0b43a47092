"""`oversix copy-lesson`: one of the course's lessons, as the start of a teacher's own."""

import itertools
import re
from pathlib import Path

import click

from oversix.engine.games import GAME_NAMES

_NEIGHBOUR = re.compile(r"\]\((?=[\w-]+\.ipynb)")  # a link to a lesson in the same folder


def copy_lesson(original: Path, folder: Path) -> Path:
    """Under a name that nothing has yet."""
    import nbformat

    notebook = nbformat.read(original, as_version=4)
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    for cell in prose:
        cell.source = _NEIGHBOUR.sub(f"](../{original.parent.name}/", cell.source)
    prose[0].source = re.sub(r"(?m)^# .*", r"\g<0> (my copy)", prose[0].source, count=1)
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"my-{original.stem.partition('-')[2]}"
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    copy = next(path for name in names if not (path := folder / f"{name}.ipynb").exists())
    with copy.open("x", encoding="utf-8") as file:
        nbformat.write(notebook, file)
    return copy


@click.command("copy-lesson")
@click.argument("game", type=click.Choice(list(GAME_NAMES), case_sensitive=False))
@click.argument("number", type=int)
def copy(game: str, number: int) -> None:
    """Copy a lesson to change it, as in: oversix copy-lesson whist 4"""
    from oversix.exercises.study import own_lessons

    lessons = sorted((own_lessons.PACKAGE / "lessons" / game).glob("*.ipynb"))
    if not 1 <= number <= len(lessons):
        raise click.ClickException(f"The {GAME_NAMES[game]} lessons are 1 to {len(lessons)}.")
    folder = own_lessons.workspace() / own_lessons.FOLDER
    try:
        made = copy_lesson(lessons[number - 1], folder)
    except OSError as error:
        raise click.ClickException(f"Can't write in {folder}: {error.strerror}.") from None
    click.echo(f"Your copy is {own_lessons.FOLDER}/{made.name}. Open it in oversix lab.")
