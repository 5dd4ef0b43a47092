"""What a teacher has typed or chosen and not yet saved, kept in a file to outlast a reload."""

import json
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from oversix.engine import serialise
from oversix.engine.errors import BadInput
from oversix.exercises.records.folder import data_folder


@contextmanager
def on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as trouble:
        why = f"Its file can't be reached: {trouble.strerror}. Keep this page open."
        raise BadInput(why) from None


def put(path: Path, text: str) -> None:
    """Whole or not at all, since another page may be opening it."""
    beside = path.with_name(f".{secrets.token_hex(8)}.part")
    with on_disk():
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            beside.write_text(text, encoding="utf-8")
            beside.replace(path)
        finally:
            beside.unlink(missing_ok=True)


class Unsaved:
    """The forms of one lesson or one class, each with its boxes' text."""

    def __init__(self, *whose: str) -> None:
        self._path = data_folder() / "typing" / f"{serialise.fingerprint(whose)}.json"

    def forms(self) -> dict[str, dict[str, str]]:
        with suppress(OSError, ValueError):
            return dict(json.loads(self._path.read_bytes()))
        return {}

    def keep(self, form: str, values: Mapping[str, str] | None) -> None:
        before = self.forms()
        after = {key: each for key, each in {**before, form: values}.items() if each}
        if after != before:
            put(self._path, json.dumps(after)) if after else self.discard()

    def discard(self) -> None:
        with on_disk():
            self._path.unlink(missing_ok=True)
