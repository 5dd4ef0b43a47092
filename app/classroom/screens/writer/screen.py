"""One screen of the page for writing lessons."""

from collections.abc import Mapping

import htpy as h

from oversix.app.classroom.writing.folder import Folder
from oversix.app.classroom.writing.kinds import Box
from oversix.widgets.controls import entry, menu
from oversix.widgets.panel import Panel


class Screen:
    """All that a screen shows is on disk, and its address finds it again after a reload."""

    onward: "dict[str, str] | None" = None  # the address of the screen to show in its place
    news = ""  # for that screen to say

    def __init__(self, panel: Panel, folder: Folder, where: Mapping[str, str]) -> None:
        self.panel, self.folder, self.name = panel, folder, where.get("lesson", "")

    def draw(self) -> h.Node:
        raise NotImplementedError


def drawn(box: Box, values: Mapping[str, str]) -> h.Node:
    text = values.get(box.name, "")
    if box.choices is not None:
        return menu(box.label, box.name, box.choices, text)
    if not box.is_prose:
        return entry(box.label, box.name, text, box.example)
    # No limit here: a long paste is refused with a reason, and not cut.
    typed = (
        h.textarea(name=box.name, rows=box.rows)[f"\n{text}"]  # HTML drops a first newline
        if box.rows > 1
        else h.input(type="text", name=box.name, value=text, placeholder=box.example or None)
    )
    return h.label(".o6-field", data_key=box.name)[h.span[box.label], typed]


def saving(*content: h.Node, key: str) -> h.Element:
    """Boxes that act "change" as they are typed in. `key` comes back as the field "form"."""
    return h.div(".o6-fields", data_saves=True, data_key=key)[
        h.input(type="hidden", name="form", value=key), content
    ]
