"""The gradings done so far, kept in a file so that a run that was stopped can go on."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from oversix.exercises.bank import Entry
from oversix.exercises.bank.making.recipe import Find, Recipe


class Gradings:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        text = path.read_text(encoding="utf-8") if path and path.exists() else ""
        whole_lines = text[: text.rfind("\n") + 1]
        self._done = {
            key: Find(Entry(**entry), frozenset(traits), frozenset(right))
            for key, entry, traits, right in map(json.loads, whole_lines.splitlines())
        }
        if path:
            path.write_text(whole_lines, encoding="utf-8")

    def appraise(self, recipe: Recipe[Any], position: Any, effort: float, seed: int) -> Find:
        key = f"{effort} {seed} {getattr(position, 'standing', '')} {position}"
        if key in self._done:
            return self._done[key]
        find = recipe.appraise(position, effort, seed)
        if self._path:
            line = json.dumps([key, asdict(find.entry), sorted(find.traits), sorted(find.right)])
            with self._path.open("a", encoding="utf-8") as file:
                file.write(line + "\n")
        return find
