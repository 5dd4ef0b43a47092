"""A class's assignments."""

from collections.abc import Sequence

import htpy as h

from oversix.app.classroom.authoring import assignment_file
from oversix.app.classroom.model import Assignment, HandUp, State
from oversix.app.classroom.screens.parts import dotted, due_words, lines, tile, way_to_writing
from oversix.app.classroom.screens.teacher.assignment import AssignmentScreen, state_badge
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.store import Store
from oversix.engine.words import counted, sentence
from oversix.exercises.study.course import Lesson
from oversix.widgets.controls import (
    aside,
    button,
    entry,
    fields,
    more,
    note,
    pad,
    row,
    section,
    submit,
    upload,
)
from oversix.widgets.panel import Panel, Press


class WorkScreen(Screen):
    def __init__(self, panel: Panel, store: Store, class_id: str, course: Sequence[Lesson]) -> None:
        super().__init__(panel, store, class_id)
        self._course = course
        self._up: HandUp | None = None

    def look(self) -> bool:
        return (self.store.hand_up.get(self.class_id) is None) != (self._up is None)

    def _open(self, work: Assignment, warnings: Sequence[str] = ()) -> None:
        screen = AssignmentScreen(self, work.id, self._course, warnings)
        self.enter(screen)
        screen.grade_the_rest()

    def act_open(self, press: Press) -> None:
        for work in self.store.assignments.of(self.class_id):
            if work.id == press.value:
                self._open(work)

    def act_new(self, press: Press) -> None:
        number = len(self.store.assignments.of(self.class_id)) + 1
        title = press.fields.get("title", "").strip() or f"Assignment {number}"
        self._open(self.store.assignments.create(self.class_id, title))

    def act_upload(self, press: Press) -> None:
        assignment_file.check_size(press.file_size)
        saved = assignment_file.read(press.file, self._course)
        work = self.store.assignments.create(
            self.class_id, saved.title, exam=saved.exam, lessons=saved.lessons, **saved.options
        )
        self.store.assignments.add(work, saved.items)
        self._open(work, saved.warnings)

    def act_take_down(self, press: Press) -> None:
        self.store.hand_up.take_down(self.class_id)

    def draw(self) -> h.Node:
        every = self.store.assignments.of(self.class_id)
        item_ids = self.store.assignments.item_ids(self.class_id)
        self._up = self.store.hand_up.get(self.class_id)

        def line(work: Assignment) -> h.Node:
            asked = len(item_ids.get(work.id, ()))
            about = dotted(
                "exam" if work.exam else "",
                counted(len(work.lessons), "lesson") if work.lessons else "",
                counted(asked, "question") if asked or not work.lessons else "",
                "" if work.only is None else f"for {counted(len(work.only), 'pupil')}",
                "" if work.state is State.CLOSED else due_words(work.due),
            )
            return tile(work.title, sentence(about), "open", work.id, state_badge(work))

        up = self._up and [
            note("Pupils' pages open on it until you take it down.", title="A hand is up"),
            row(button("Take it down", "take_down")),
        ]
        first = "An assignment holds lessons and questions, for homework, an exam or the projector."
        title = entry("Its title", "title", example="Week 1: bidding")
        saved = upload("An assignment that a teacher saved", assignment_file.MOST_BYTES)
        ways = [
            fields(title, submit("Start it", "new")),
            more("Or load one from a file", saved),
        ]
        return [
            pad(up, lines(map(line, reversed(every))) if every else aside(first)),
            section("A new assignment", ways, self.panel.refusal()),
            way_to_writing(),
        ]
