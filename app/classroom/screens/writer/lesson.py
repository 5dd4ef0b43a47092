"""One lesson from top to bottom, with what can be done to each part and to the whole."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import quote

import htpy as h

from oversix.app.classroom.model import LONGEST_TITLE, read_line
from oversix.app.classroom.screens.parts import (
    are_you_sure,
    badge,
    dotted,
    lines,
    tile,
    way_back,
)
from oversix.app.classroom.screens.writer.previews import preview
from oversix.app.classroom.screens.writer.screen import Screen, drawn, saving
from oversix.app.classroom.writing import notebook
from oversix.app.classroom.writing.folder import CHANGED_IN_LAB, Folder, slug
from oversix.app.classroom.writing.kinds import DECISION, HAND, TEXT, TITLE, WRITING
from oversix.app.classroom.writing.model import Block, Written
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.engine.words import LONGEST_TEXT, listed
from oversix.widgets.controls import aside, button, fields, more, note, pad, row, section
from oversix.widgets.panel import Panel, Press

UNSAVED = "Not saved yet"


def _asks(lesson: Written) -> bool:
    return any(block.kind not in (TEXT, HAND) for block in lesson.blocks)


class LessonScreen(Screen):
    """`set_in` names the assignments that hold a page."""

    def __init__(
        self,
        panel: Panel,
        folder: Folder,
        where: Mapping[str, str],
        set_in: Callable[[str], list[str]],
    ) -> None:
        super().__init__(panel, folder, where)
        self._set_in, self._asking = set_in, ""
        self._touched = where.get("at", "")  # the part to bring into view, and to refuse beside
        self._moves = 0

    def _touch(self, what: str) -> None:
        self._touched, self._asking, self.news = what, "", ""

    def _confirmed(self, what: str, press: Press) -> bool:
        asked = self._asking
        self._touch(what)
        self._asking = "" if press.value in ("yes", "no") else what
        return press.value == "yes" and asked == what

    def act_edit(self, press: Press) -> None:
        """A block by its id, or a new one by its kind."""
        self.onward = {"lesson": self.name, "part": press.value}

    def act_key(self, press: Press) -> None:
        self.onward = {"lesson": self.name, "answer": press.value}

    def _move(self, block_id: str, by: int) -> None:
        def moved(lesson: Written) -> Written:
            block = lesson.get(block_id)
            return lesson.holding(block, lesson.blocks.index(block) + by)

        self._touch(block_id)
        self.folder.change(self.name, moved)
        self._moves += 1
        self.panel.say = "Moved up." if by < 0 else "Moved down."

    def act_up(self, press: Press) -> None:
        self._move(press.value, -1)

    def act_down(self, press: Press) -> None:
        self._move(press.value, 1)

    def act_remove(self, press: Press) -> None:
        block_id = self._asking if press.value in ("yes", "no") else press.value
        if self._confirmed(block_id, press):
            self.folder.change(self.name, lambda lesson: lesson.without(block_id))
            self.folder.keep_typing(self.name, block_id, None)
            self.panel.say = "Removed."

    def act_change(self, press: Press) -> None:
        if press.fields.get("form") == "title":
            typed = {"title": press.fields.get("title", "")[:LONGEST_TEXT]}
            self.folder.keep_typing(self.name, "title", typed)

    def act_rename(self, press: Press) -> None:
        self._touch("whole")
        self.act_change(press)
        title = read_line(press.fields.get("title", ""), "a title", LONGEST_TITLE, needed=True)
        self.folder.change(self.name, lambda lesson: replace(lesson, title=title))
        self.folder.keep_typing(self.name, "title", None)
        self.news = self.panel.say = "The title is changed."

    def _check_not_set(self) -> None:
        if titles := self._set_in(self.folder.page(self.name)):
            where = listed(titles)
            raise BadInput(f"This lesson is set in {where}. Take it out, or delete that, first.")

    def act_publish(self, press: Press) -> None:
        self._touch("pupils")
        lesson, changed = self.folder.open(self.name)
        if not (changed or _asks(lesson)):
            raise BadInput(
                "Add a question first. A lesson is done once its questions are answered."
            )
        self.folder.set_listed(self.name, listed=True)
        self.panel.say = "Published."

    def act_withdraw(self, press: Press) -> None:
        self._touch("pupils")
        self._check_not_set()
        self.folder.set_listed(self.name, listed=False)

    def act_download(self, press: Press) -> None:
        self._touch("whole")
        lesson, changed = self.folder.open(self.name)
        if changed:
            raise BadInput("The file would leave out what was changed in JupyterLab.")
        self.panel.offer_file(f"{slug(lesson.title)}.ipynb", notebook.shared(lesson))

    def act_copy(self, press: Press) -> None:
        lesson = self.folder.open(self.name).lesson
        copy = replace(lesson, title=f"{lesson.title[: LONGEST_TITLE - 7]} (copy)")
        name = self.folder.add(copy)
        for form, values in self.folder.typing(self.name).items():
            self.folder.keep_typing(name, form, values)
        self.onward, self.news = {"lesson": name}, "This is the copy."

    def act_delete(self, press: Press) -> None:
        sure = self._confirmed("whole", press)
        try:
            self._check_not_set()
        except BadInput:
            self._asking = ""
            raise
        if sure:
            self.folder.delete(self.name)
            self.onward, self.panel.say = {}, "The lesson is deleted."

    def _said(self, what: str) -> h.Node:
        if what != self._touched:
            return None
        news = note(self.news, kind="right", news=self.news) if self.news else None
        return self.panel.refusal() or news

    def _part(self, lesson: Written, block: Block, typing: Mapping[str, object]) -> h.Node:
        at, label = lesson.blocks.index(block), WRITING[lesson.game].kinds[block.kind].label

        def does(text: str, act: str, name: str = "", *, able: bool = True) -> h.Node:
            name = f"{name or text} part {at + 1}"
            return button(text, act, block.id, aria_label=name, disabled=not able)

        tools = row(
            does("Edit", "edit"),
            does("↑", "up", "Move up", able=at > 0),
            does("↓", "down", "Move down", able=at + 1 < len(lesson.blocks)),
            does("Remove", "remove"),
        )
        if self._asking == block.id:
            tools = h.div[are_you_sure("Remove this part?", "", "Remove it", "remove")]
        key = row(does("See or change the answer", "key")) if block.kind == DECISION else None
        here = block.id == self._touched
        kicker = h.p(".o6-kicker.o6-plain", data_key=here and self._moves, data_news=here)
        unsaved = badge(UNSAVED, "warm") if block.id in typing else None
        return h.div(".o6-section.o6-part", data_key=block.id)[
            pad(kicker[dotted(str(at + 1), label), " ", unsaved]),
            preview(block, lesson.game),
            pad(key, self._said(block.id), tools),
        ]

    def _adding(self, lesson: Written, typing: Mapping[str, object]) -> h.Node:
        tiles = (
            tile(kind.label, kind.about, "edit", name, name in typing and badge(UNSAVED, "warm"))
            for name, kind in WRITING[lesson.game].kinds.items()
        )
        title = "Add a part" if lesson.blocks else "Add the first part"
        return section(title, h.div(".o6-kinds")[lines(tiles)])

    def _for_pupils(self, lesson: Written) -> h.Node:
        address = f"../{quote(self.folder.page(self.name))}?try"
        trying = h.a(".o6-button", href=address)["Try it as a pupil"]
        if lesson.listed:
            state = "It is on your pupils' home pages, and you can set it from a class's Work tab. "
            state += "Pupils get each change when they next open it."
            buttons = [trying, button("Make it a draft again", "withdraw")]
        else:
            state = "It is a draft. Publish it to show it to your pupils, and to set it as work."
            buttons = [trying, button("Publish", "publish", main=True)]
        return section("For pupils", aside(state), self._said("pupils"), row(buttons))

    def _whole(self, title: Mapping[str, str] | None) -> h.Node:
        """Without a `title` to change, it is a lesson that this page may not write to."""
        copies = [button("Save to a file", "download"), button("Make a copy", "copy")]
        buttons = row(copies if title else None, button("Delete", "delete", "ask"))
        sure = are_you_sure(
            "Delete this lesson?", "It can't be brought back.", "Delete it", "delete"
        )
        renaming = title and saving(
            fields(drawn(TITLE, title), button("Change the title", "rename")), key="title"
        )
        return section(
            "The whole lesson",
            more("Its title", renaming) if renaming else None,
            self._said("whole"),
            sure if self._asking == "whole" else buttons,
        )

    def draw(self) -> h.Node:
        (lesson, changed), typing = self.folder.open(self.name), self.folder.typing(self.name)
        places = {"pupils", "whole", *(block.id for block in lesson.blocks if not changed)}
        self._touched = self._touched if self._touched in places else ""
        state = dotted(GAME_NAMES[lesson.game], "Published" if lesson.listed else "Draft")
        top = [
            way_back("Your lessons", "open"),
            pad(
                h.p(".o6-kicker.o6-plain", data_news=not self._touched)[state],
                h.h2(".o6-lesson-title")[lesson.title],
                aside(f"It plays by: {lesson.terms}.") if lesson.terms else None,
                self._said(""),
            ),
        ]
        if changed:
            ways = "Go on in JupyterLab, or work here on a copy of it as it was before the change."
            warning = note(CHANGED_IN_LAB, ways, title="Changed elsewhere", kind="warning")
            copy = row(button("Work on a copy", "copy", main=True))
            return [top, pad(warning, copy), self._for_pupils(lesson), self._whole(None)]
        return [
            top,
            [self._part(lesson, block, typing) for block in lesson.blocks],
            self._adding(lesson, typing),
            self._for_pupils(lesson),
            self._whole(typing.get("title") or {"title": lesson.title}),
        ]
