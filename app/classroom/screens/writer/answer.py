"""What counts as right in a bid or a play: the coach's view, or else the teacher's."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from oversix.app.classroom.screens.parts import way_back
from oversix.app.classroom.screens.writer.screen import Screen
from oversix.app.classroom.writing.checking import checked
from oversix.app.classroom.writing.folder import Folder
from oversix.app.classroom.writing.kinds import deal_of
from oversix.app.classroom.writing.model import Written
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.engine.words import listed
from oversix.exercises.questions.decision import decide
from oversix.widgets.controls import aside, button, heading, note, pad, row, thinking
from oversix.widgets.panel import Panel, Press


class AnswerScreen(Screen):
    def __init__(self, panel: Panel, folder: Folder, where: Mapping[str, str]) -> None:
        super().__init__(panel, folder, where)
        lesson = folder.open(self.name).lesson
        self._block = lesson.get(where["answer"])
        self._question = decide(deal_of(self._block, GAMES[lesson.game]))
        self._choosing = ""  # the answer to count as right "instead", or "too"
        self._coach: tuple[list[str], str] | None = None  # what it counts as right, and why
        panel.later(self._ask_the_coach, lambda view: setattr(self, "_coach", view))

    def _ask_the_coach(self) -> tuple[list[str], str]:
        question = self._question
        best = question.solution()
        good = [str(question.read_text(each)) for each in (best, *question.also_right())]
        return good, question.mark(best).reason

    def _accept(self, *answers: str) -> None:
        def keyed(lesson: Written) -> Written:
            block = lesson.get(self._block.id)
            if block.deal != self._block.deal:
                raise BadInput("This hand has been changed on another page. Open it again.")
            new = checked(replace(block, right=answers), lesson.game)
            return lesson.holding(new, lesson.blocks.index(block))

        self.folder.change(self.name, keyed)
        self._block = self.folder.open(self.name).lesson.get(self._block.id)
        self._choosing, self.panel.say = "", "Saved."

    def act_choose(self, press: Press) -> None:
        self._choosing, self.news, self.panel.press = press.value, "", Press()

    def act_answer(self, press: Press) -> None:
        if self._choosing:
            before = self._block.right or (self._coach[0] if self._coach else ())
            kept = before if self._choosing == "too" else ()
            self._accept(*kept, str(self._question.read(press)))

    def act_coach(self, press: Press) -> None:
        self._accept()

    def act_back(self, press: Press) -> None:
        self.panel.drop_work()
        self.onward = {"lesson": self.name, "at": self._block.id}

    def _words(self, answers: "list[str] | tuple[str, ...]") -> str:
        return listed(map(self._question.words, answers), "or")

    def _coachs_view(self) -> h.Node:
        if not self._coach:
            return thinking(news=False) if self.panel.busy else None
        (best, *others), why = self._coach
        also = others and f"It also marks {self._words(others)} right."
        kind = "hint" if self._block.right else "right"
        return note(why, also or None, title=f"The coach: {self._words([best])}", kind=kind)

    def draw(self) -> h.Node:
        question, block, press = self._question, self._block, self.panel.press
        top = [
            way_back("The lesson", "back"),
            pad(
                heading("The answer", block.form["prompt"] or question.prompt, news=True),
                note(self.news) if self.news else None,
            ),
        ]
        if self._choosing:
            buttons = row(question.buttons(), button("Cancel", "choose"))
            return [
                top,
                pad(note("Answer it as a pupil should. That answer will count as right.")),
                question.scene(None, press),
                pad(question.controls(None, press), self.panel.refusal(), buttons),
            ]
        why = block.form["why"] or "To give pupils your reason, edit this part."
        yours = f"Your answer: {self._words(block.right)}" if block.right else ""
        return [
            top,
            question.still(),
            pad(
                note(why, "Any other answer is marked wrong.", title=yours, kind="right")
                if yours
                else None,
                self._coachs_view(),
                None if yours else aside("If your lesson teaches another answer, choose it here."),
                self.panel.refusal(),
                row(
                    button("Done", "back", main=True, data_key="done"),
                    button("Choose my own answer", "choose", "instead"),
                    button("Accept another too", "choose", "too") if yours or self._coach else None,
                    button("Let the coach mark it", "coach") if yours else None,
                ),
            ),
        ]
