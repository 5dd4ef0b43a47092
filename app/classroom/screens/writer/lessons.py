"""A teacher's lessons, and the ways to another: a title, or a colleague's file."""

from collections.abc import Sequence

import htpy as h

from oversix.app.classroom.model import LONGEST_TITLE, Class, read_line
from oversix.app.classroom.screens.parts import badge, lines, tile
from oversix.app.classroom.screens.writer.screen import Screen, drawn, saving
from oversix.app.classroom.writing import notebook
from oversix.app.classroom.writing.folder import Folder
from oversix.app.classroom.writing.kinds import TITLE
from oversix.app.classroom.writing.model import Written
from oversix.engine.games import GAME_NAMES, WHIST, read_game
from oversix.engine.words import LONGEST_TEXT
from oversix.widgets.controls import aside, heading, menu, pad, row, section, submit, switch, upload
from oversix.widgets.panel import Panel, Press

NEW = "new lesson"


class LessonsScreen(Screen):
    _uploading = False

    def __init__(self, panel: Panel, folder: Folder, classes: Sequence[Class]) -> None:
        """`classes` are the teacher's own, whose rules a new lesson may take."""
        super().__init__(panel, folder, {})
        unusual = (c for c in classes if any(Written.like(c, "", g).terms for g in GAME_NAMES))
        self._classes = {group.id: group for group in unusual}

    def act_change(self, press: Press) -> None:
        if press.fields.get("form") == NEW:
            typed = {
                name: press.fields.get(name, "")[:LONGEST_TEXT]
                for name in ("title", "game", "like")
            }
            self.folder.keep_typing("", NEW, typed)

    def act_create(self, press: Press) -> None:
        self._uploading = False
        self.act_change(press)
        title = read_line(press.fields.get("title", ""), "a title", LONGEST_TITLE, needed=True)
        game = str(read_game(press.fields.get("game", "")))
        group = self._classes.get(press.fields.get("like", ""), Class("", ""))
        self.onward = {"lesson": self.folder.add(Written.like(group, title, game))}
        self.folder.keep_typing("", NEW, {"game": game})

    def act_upload(self, press: Press) -> None:
        self._uploading = True
        notebook.check_size(press.file_size)
        lesson = notebook.received(press.file)
        self.onward = {"lesson": self.folder.add(lesson)}
        self.news = "This copy is yours to change. Read it through before you give it to pupils."

    def draw(self) -> h.Node:
        mine = [
            tile(
                lesson.title,
                GAME_NAMES[lesson.game],
                "open",
                name,
                badge("Published", "good") if lesson.listed else badge("Draft"),
            )
            for name, lesson in self.folder.lessons().items()
        ]
        typed, refusal = self.folder.typing("").get(NEW, {}), self.panel.refusal()
        game = switch("Game", "game", GAME_NAMES, typed.get("game") or WHIST)
        ways = {id: f"As in {group.name}" for id, group in self._classes.items()}
        ways |= {"standard": "The standard ones"}
        like = (
            menu("Rules and conventions", "like", ways, typed.get("like", ""))
            if self._classes
            else None
        )
        how = "A lesson is your own words, with hands to look at and questions to answer."
        return [
            h.div(".o6-way-back")[h.a(".o6-button", href="teacher.ipynb")["‹ Your classes"]],
            pad(heading("", "Your lessons"), lines(mine) if mine else aside(how)),
            section(
                "A new lesson",
                saving(drawn(TITLE, typed), game, like, key=NEW),
                None if self._uploading else refusal,
                row(submit("Start writing", "create")),
            ),
            section(
                "From another teacher",
                upload("The lesson's file", notebook.MOST_BYTES),
                refusal if self._uploading else None,
            ),
        ]
