"""A written lesson as a notebook, and back. Only its metadata is ever read back."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from oversix.app.classroom.model import LONGEST_TITLE, read_line
from oversix.app.classroom.writing import markdown
from oversix.app.classroom.writing.checking import checked
from oversix.app.classroom.writing.kinds import HAND, Call, call_of
from oversix.app.classroom.writing.model import MOST_BLOCKS, Block, Written
from oversix.engine import serialise
from oversix.engine.agreements import Agreement
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import Deal, read_game
from oversix.engine.words import quoted
from oversix.exercises.study.own_lessons import WRITTEN

VERSION, MOST_BYTES = 1, 10 * 2**20  # JupyterLab may have saved its outputs in it
NOT_A_NOTEBOOK = "That is not a lesson saved by oversix. A lesson's file ends in .ipynb."
NOT_WRITTEN_HERE = (
    "That notebook was not written on this page. It could hold a program, so it is not taken."
)
CHANGED = (
    "That notebook was changed after it left this page, perhaps in JupyterLab. It could hold a "
    "program, so it is not taken. Ask for the file that “Save to a file” makes."
)
MALFORMED = "Something is missing from it, or is not what such a part takes."
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


class Opened(NamedTuple):
    lesson: Written
    changed: bool  # its cells are no longer those that were made from it


def _source(value: Any) -> str:
    """Python for a value. Every string goes through `repr`, and nothing else is the teacher's."""
    if isinstance(value, Deal):
        terms = serialise.pack(value)
        game, moves = terms.pop("game"), terms.pop("moves").split()
        terms = {name: term for name, term in terms.items() if term}
        agreed = {"rules": value.rules, "system": getattr(value, "system", None)}
        terms |= {name: each for name, each in agreed.items() if name in terms}
        return f"{_call(f'{game}.deal', (), terms, '    ')}.after({_source(moves)})"
    if isinstance(value, Agreement):
        game = type(value).__module__.split(".")[2]
        return _call(f"{game}.{type(value).__name__}", (), value.changes)
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_source(k)}: {_source(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_source, value))}]"
    return repr(value if value is None or type(value) in (int, bool) else str(value))


def _call(name: str, arguments: tuple[Any, ...], named: Mapping[str, Any], indent: str = "") -> str:
    parts = [*map(_source, arguments), *(f"{key}={_source(v)}" for key, v in named.items())]
    if len(short := f"{name}({', '.join(parts)})") <= 80:
        return short
    return "".join([f"{name}(\n", *(f"{indent}    {part},\n" for part in parts), f"{indent})"])


def _cell(cell_id: str, source: str, *, code: bool = False, **metadata: Any) -> dict[str, Any]:
    kind: dict[str, Any] = (
        {"cell_type": "code", "execution_count": None, "outputs": []} if code else {}
    )
    lines = source.splitlines(keepends=True)
    return {"cell_type": "markdown", **kind, "id": cell_id, "metadata": metadata, "source": lines}


def _cells(lesson: Written) -> Iterator[dict[str, Any]]:
    game = read_game(lesson.game)
    terms = lesson.terms and f"\n\n{markdown.line(f'This lesson plays by: {lesson.terms}.')}"
    yield _cell("title", f"# {markdown.line(lesson.title)}{terms}")
    imports = f"engine import {game}", f"exercises import {game} as ask", "widgets import Hand"
    yield _cell("imports", "\n".join(f"from oversix.{each}" for each in imports), code=True)
    for block in lesson.blocks:
        form, call = block.form, call_of(block, game)
        if isinstance(call, Call):
            name = call.name if block.kind == HAND else f"ask.{call.name}"
            yield _cell(block.id, _call(name, call.arguments, call.named), code=True)
            continue
        heading = form["heading"] and f"## {markdown.line(form['heading'])}"
        text = "\n\n".join(filter(None, (heading, markdown.prose(form["words"]))))
        yield _cell(block.id, text, tags=["explains"] if form["covered"] else [])
    yield _cell(
        "onward", "**[Go to your class](../../app/class.ipynb)** [Home](../../app/home.ipynb)"
    )


def _fingerprint(cells: list[dict[str, Any]]) -> str:
    """Running a notebook adds outputs and an empty cell, which change nothing."""
    each = (
        (cell["cell_type"], "".join(cell["source"]), cell.get("metadata", {}).get("tags", []))
        for cell in cells
    )
    return serialise.fingerprint([cell for cell in each if cell[1].strip()])


def write(lesson: Written) -> str:
    cells = list(_cells(lesson))
    written = {"version": VERSION, **asdict(lesson), "cells": _fingerprint(cells)}
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, WRITTEN: written}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def shared(lesson: Written) -> str:
    return write(replace(lesson, author="", listed=False))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(f"That file is too big for a lesson: the limit is {MOST_BYTES // 2**20} MB.")


def _parse(data: bytes) -> Any:
    check_size(len(data))
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        if '"cells"' in error.doc[:200]:
            raise BadInput(
                f"That lesson is damaged or cut short, at line {error.lineno}."
            ) from None
        raise BadInput(NOT_A_NOTEBOOK) from None
    except UnicodeDecodeError:
        raise BadInput(f"{NOT_A_NOTEBOOK} If it was edited, save it again as UTF-8.") from None
    except (ValueError, RecursionError):
        raise BadInput(NOT_A_NOTEBOOK) from None


def _block(entry: object, game: str) -> Block:
    match entry:
        case {"kind": str(kind), "form": dict(form), "id": str(block_id), **rest} if (
            re.fullmatch("[0-9a-f]{16}", block_id)
            and isinstance(right := rest.get("right", []), list)
            and all(isinstance(text, str) for text in (*form.values(), *right))
        ):
            deal: Any = rest.get("deal")
            rules: Any = rest.get("rules", {})
            return checked(Block(kind, form, deal, tuple(right), block_id, rules), game)
    raise BadInput(MALFORMED)


def _lesson(written: dict[str, Any]) -> Written:
    match written:
        case {"version": int(version)} if version > VERSION:
            raise BadInput("A later version of oversix saved that lesson. Update oversix first.")
        case {"version": 1, "title": str(title), "game": str(game), "blocks": list(entries)}:
            title, game = read_line(title, "a title", LONGEST_TITLE), str(read_game(game))
        case _:
            raise BadInput("That lesson is damaged: it needs a version, title, game and blocks.")
    if len(entries) > MOST_BLOCKS:
        raise BadInput(f"That lesson has {len(entries)} parts, and one holds {MOST_BLOCKS}.")
    blocks: dict[str, Block] = {}
    for number, entry in enumerate(entries, 1):
        try:
            block = _block(entry, game)
            if blocks.setdefault(block.id, block) is not block:
                raise BadInput(f"Another has the same id, {quoted(block.id)}.")
        except Exception as fault:  # its deal is a stranger's, and could break anyhow
            why = fault if isinstance(fault, BadInput | IllegalMove) else MALFORMED
            raise BadInput(f"Part {number} of that lesson can't be used. {why}") from None
    author, listed = str(written.get("author", "")), written.get("listed") is True
    match written.get("rules", {}), written.get("system", {}):
        case dict(rules), dict(system):
            group = Written("", game, rules=rules, system=system).group
        case _:
            raise BadInput("That lesson is damaged: its rules can't be read.")
    lesson = Written.like(group, title or "From a file", game)
    return replace(lesson, blocks=tuple(blocks.values()), author=author, listed=listed)


def read(data: bytes) -> Opened:
    match _parse(data):
        case {"cells": list(cells), "metadata": dict(metadata)}:
            if not isinstance(written := metadata.get(WRITTEN), dict):
                raise BadInput(NOT_WRITTEN_HERE)
        case {"format": "oversix-assignment"}:
            raise BadInput("That is an assignment. Open it on a class's Work tab.")
        case _:
            raise BadInput(NOT_A_NOTEBOOK)
    try:
        changed = _fingerprint(cells) != written.get("cells")
    except (AttributeError, KeyError, TypeError):
        raise BadInput("That lesson is damaged: one of its cells is not a cell.") from None
    return Opened(_lesson(written), changed)


def received(data: bytes) -> Written:
    """Somebody else's lesson. The fingerprint is only a courtesy: no cell of theirs is kept."""
    lesson, changed = read(data)
    if changed:
        raise BadInput(CHANGED)
    return lesson
