"""The teacher's dashboard. Nothing is done or drawn for a browser without the key."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import htpy as h

from oversix.app import caller
from oversix.app.classroom.model import Class
from oversix.app.classroom.screens.parts import (
    ClassroomPage,
    dotted,
    lines,
    tile,
    way_back,
    way_to_writing,
)
from oversix.app.classroom.screens.teacher.assignment import AssignmentScreen
from oversix.app.classroom.screens.teacher.pupils import PupilsScreen
from oversix.app.classroom.screens.teacher.rules import RulesScreen
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.screens.teacher.work import WorkScreen
from oversix.app.classroom.writing.folder import Folder
from oversix.engine.errors import BadInput
from oversix.engine.words import counted
from oversix.exercises.records import RecordsError
from oversix.exercises.study.course import Lesson
from oversix.widgets.controls import (
    aside,
    entry,
    fields,
    heading,
    note,
    pad,
    row,
    section,
    submit,
    tabs,
)
from oversix.widgets.panel import Press, Result

TABS = {"pupils": "Pupils", "work": "Work", "marks": "Marks", "rules": "Settings"}
POLL_EVERY = 1.5  # seconds between looks at what pupils have done
NO_KEY = (
    "Open the host's link that oversix printed when it started, in this browser, and then come "
    "back here. That link is the teacher's key, so keep it to yourself."
)


class Teacher(ClassroomPage):
    """Classes, with their pupils, work and marks. `course` is the lessons that may be set."""

    def __init__(self, course: Sequence[Lesson]) -> None:
        self._course = course
        self._tab = ""
        self._screen: Screen | None = None
        self._had_key = False
        super().__init__()

    def _has_key(self) -> bool:
        self._had_key = caller.is_host(self.visit.records)
        return self._had_key

    def _mounted(self) -> Screen | None:
        """The screen on show, unless its class has been deleted."""
        if self._screen and not self.store.classes.find(self._screen.class_id):
            self._screen = None
        return self._screen.top if self._screen else None

    def parts(self) -> Sequence[object]:
        return [self._screen and self._screen.top]

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        if not self._has_key():
            self.greeted = True
            raise BadInput(NO_KEY)
        self._mounted()
        yield
        screen = self._screen
        inner = screen.inner if screen and screen.top is not screen else None
        work = inner.work_id if isinstance(inner, AssignmentScreen) else ""
        where = {"class": screen.class_id, "tab": self._tab, "work": work} if screen else {}
        self.show_address(where)

    def later(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        super().later(work, lambda result: self._has_key() and done(result))

    def arrive(self) -> None:
        query, only = self.visit.query, self.store.classes.all()
        wanted = query.get("class") or (only[0].id if len(only) == 1 else "")
        self._mount(wanted, query.get("tab", ""))
        if isinstance(self._screen, WorkScreen):
            self._screen.act_open(Press(query.get("work", "")))
        self.watch(POLL_EVERY, self._poll)

    def _poll(self) -> bool:
        if self._had_key != self._has_key():
            return True
        was = self._screen
        screen = self._mounted() if self._had_key else None
        return was is not self._screen or bool(screen and screen.look())

    def _mount(self, class_id: str, tab: str) -> None:
        self._screen, store = None, self.store
        if not store.classes.find(class_id):
            return
        self._tab = tab if tab in TABS else "work" if store.pupils.of(class_id) else "pupils"
        if self._tab == "marks":
            from oversix.app.classroom.screens.teacher.gradebook import GradebookScreen

            self._screen = GradebookScreen(self, store, class_id)
        elif self._tab == "work":
            me = caller.teacher(self.visit.records)
            course = Folder(self.visit.records, me.id if me else "").offered(self._course)
            self._screen = WorkScreen(self, store, class_id, course)
        else:
            kind = PupilsScreen if self._tab == "pupils" else RulesScreen
            self._screen = kind(self, store, class_id)

    def act_classes(self, press: Press) -> None:
        """To one class, or with no value to the list of them."""
        self._mount(press.value, "")

    def act_tab(self, press: Press) -> None:
        if self._screen:
            self._mount(self._screen.class_id, press.value)

    def act_up(self, press: Press) -> None:
        if self._screen and self._screen.top is not self._screen:
            self._screen.top.finished = True

    def act_create(self, press: Press) -> None:
        self._mount(self.store.classes.create(press.fields.get("name", "")).id, "pupils")

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Opening your classes…")
        try:
            if self._has_key():
                return self._drawing()
        except RecordsError as trouble:
            return pad(note(str(trouble), title="The records can't be read", kind="problem"))
        pupils = h.a(".o6-button", href="class.ipynb")["I'm a pupil"]
        return pad(note(NO_KEY, title="This page needs the teacher's key"), row(pupils))

    def _drawing(self) -> h.Node:
        if not (screen := self._mounted()):
            return self._classes()
        try:
            body = screen.draw()
        except BadInput as gone:  # what it showed has been deleted, in another tab
            if isinstance(gone, RecordsError) or screen is self._screen:
                raise
            screen.finished, self.problem = True, str(gone)
            return self._drawing()
        group = screen.group
        projector = h.a(".o6-button", href=f"projector.ipynb?class={group.id}", target="_blank")
        return [
            h.div(".o6-class-top")[
                way_back("All classes", "classes"), projector["Projector ↗"], h.h2[group.name]
            ],
            tabs(TABS, self._tab, "tab"),
            h.div(data_key=id(screen))[body],
        ]

    def _line(self, group: Class) -> h.Node:
        pupils, work = self.store.pupils.of(group.id), self.store.assignments.of(group.id)
        about = dotted(counted(len(pupils), "pupil"), counted(len(work), "assignment"))
        return tile(group.name, about, "classes", group.id)

    def _classes(self) -> h.Node:
        groups = self.store.classes.all()
        naming = fields(
            entry("A name for the class", "name", example="Tuesday beginners"),
            submit("Create the class", "create"),
        )
        if groups:
            known = pad(heading("", "Your classes"), lines(map(self._line, groups)))
            return [known, section("A new class", naming, self.refusal()), way_to_writing()]
        steps = "You get a link, a QR code and a short code. Pupils join with just a name."
        first = pad(heading("", "Start your first class."), aside(steps), naming, self.refusal())
        return [first, way_to_writing()]

    def describe(self) -> str:
        return "The teacher's dashboard: classes, assignments and marks"
