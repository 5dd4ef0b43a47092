"""A teacher's lessons, and the ways to another: a title, or a colleague's file."""

import htpy as h

from oversix.app.classroom.model import LONGEST_TITLE, read_line
from oversix.app.classroom.screens.parts import badge, lines, tile
from oversix.app.classroom.screens.writer.screen import Screen, drawn, saving
from oversix.app.classroom.writing import notebook
from oversix.app.classroom.writing.kinds import TITLE
from oversix.app.classroom.writing.model import Written
from oversix.engine.games import GAME_NAMES, WHIST, read_game
from oversix.engine.words import LONGEST_TEXT
from oversix.widgets.controls import aside, heading, pad, row, section, submit, switch, upload
from oversix.widgets.panel import Press

NEW = "new lesson"


class LessonsScreen(Screen):
    _uploading = False

    def act_change(self, press: Press) -> None:
        if press.fields.get("form") == NEW:
            typed = {name: press.fields.get(name, "")[:LONGEST_TEXT] for name in ("title", "game")}
            self.folder.keep_typing("", NEW, typed)

    def act_create(self, press: Press) -> None:
        self._uploading = False
        self.act_change(press)
        title = read_line(press.fields.get("title", ""), "a title", LONGEST_TITLE, needed=True)
        game = str(read_game(press.fields.get("game", "")))
        self.onward = {"lesson": self.folder.add(Written(title, game))}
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
        how = "A lesson is your own words, with hands to look at and questions to answer."
        return [
            h.div(".o6-way-back")[h.a(".o6-button", href="teacher.ipynb")["‹ Your classes"]],
            pad(heading("", "Your lessons"), lines(mine) if mine else aside(how)),
            section(
                "A new lesson",
                saving(drawn(TITLE, typed), game, key=NEW),
                None if self._uploading else refusal,
                row(submit("Start writing", "create")),
            ),
            section(
                "From another teacher",
                upload("The lesson's file", notebook.MOST_BYTES),
                refusal if self._uploading else None,
            ),
        ]
