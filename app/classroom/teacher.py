"""The teacher's dashboard. Nothing is done or drawn for a browser without a teacher's key."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import htpy as h

from oversix.app import caller
from oversix.app.classroom.model import Class
from oversix.app.classroom.screens.parts import dotted, lines, tile, way_back, way_to_writing
from oversix.app.classroom.screens.teacher.pupils import PupilsScreen
from oversix.app.classroom.screens.teacher.rules import RulesScreen
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.screens.teacher.staff.co_teachers import called
from oversix.app.classroom.screens.teacher.staff.staff_room import StaffRoom
from oversix.app.classroom.screens.teacher.work import WorkScreen
from oversix.app.classroom.screens.teachers_page import TeachersPage
from oversix.app.classroom.store.teacher_store import NOT_YOURS
from oversix.app.classroom.writing.folder import Folder
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed
from oversix.exercises.records import RecordsError
from oversix.exercises.records.invitations import HOST, Staff
from oversix.exercises.study.course import Lesson
from oversix.widgets.background import Result
from oversix.widgets.controls import (
    aside,
    button,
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
from oversix.widgets.panel import Press

TABS = {"pupils": "Pupils", "work": "Work", "marks": "Marks", "rules": "Settings"}
POLL_EVERY = 1.5  # seconds between looks at what pupils have done
NO_KEY = (
    "Open your link in this browser, and then come back here. If you run oversix, it printed the "
    "link when it started. Any other teacher gets theirs from whoever runs it."
)
STAFF = "teachers"  # the host's own screen, in the address


class Teacher(TeachersPage):
    """Classes, with their pupils, work and marks. `course` is the lessons that may be set."""

    def __init__(self, course: Sequence[Lesson]) -> None:
        self._course = course
        self._tab = ""
        self._screen: Screen | None = None
        self._staff: StaffRoom | None = None
        self._listed: list[Class] = []
        self._lost = False  # the class that was open, or was asked for
        super().__init__()

    def _has_key(self) -> bool:
        """What was open closes if the page is no longer the same teacher's."""
        was, now = self.teacher, self.recognise()
        if (was and was.id) != (now and now.id):
            self._screen = self._staff = None
        return now is not None

    def _mounted(self) -> Screen | None:
        """The screen on show, unless its class has been deleted or taken from this teacher."""
        if self._screen and not self.store.classes.find(self._screen.class_id):
            self._screen, self._lost = None, True
        return self._screen.top if self._screen else None

    def parts(self) -> Sequence[object]:
        return [self._screen and self._screen.top, self._staff]

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        if not self._has_key():
            self.greeted = True
            raise BadInput(NO_KEY)
        self._mounted()
        yield
        screen = self._screen
        inner = screen.inner if screen and screen.top is not screen else screen
        work = inner.work_id if inner else ""
        where = {"class": screen.class_id, "tab": self._tab, "work": work} if screen else {}
        self.show_address({"tab": STAFF} if self._staff else where)

    def later(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        class_id = self._screen and self._screen.class_id

        def finish(result: Result) -> None:
            if self._has_key() and (not class_id or self.store.classes.find(class_id)):
                done(result)

        super().later(work, finish)

    def arrive(self) -> None:
        query, only = self.visit.query, self.store.classes.all()
        wanted = query.get("class") or (only[0].id if len(only) == 1 else "")
        self._mount(wanted, query.get("tab", ""), query.get("work", ""))
        if query.get("tab") == STAFF and self.teacher == HOST:
            self.act_staff(Press())
        self.watch(POLL_EVERY, self._poll)

    def _poll(self) -> bool:
        was = self.teacher, self._screen
        screen = self._mounted() if self._has_key() else None
        if was != (self.teacher, self._screen):
            return True
        if screen:
            return screen.look()
        if not self.teacher or self._staff or self.store.classes.all() == self._listed:
            return False
        self._lost = False  # it may be the one that has come
        return True

    def _mount(self, class_id: str, tab: str, work_id: str = "") -> None:
        self._screen, self._staff, store = None, None, self.store
        self._lost = bool(class_id) and not store.classes.find(class_id)
        if self._lost or not class_id:
            return
        self._tab = tab if tab in TABS else "work" if store.pupils.of(class_id) else "pupils"
        if self._tab == "marks":
            from oversix.app.classroom.screens.teacher.gradebook import GradebookScreen

            self._screen = GradebookScreen(self, store, class_id, work_id)
        elif self._tab == "work":
            course = Folder(self.visit.records, store.teaching.teacher_id).offered(self._course)
            self._screen = WorkScreen(self, store, class_id, course)
            self._screen.act_open(Press(work_id))
        else:
            kind = PupilsScreen if self._tab == "pupils" else RulesScreen
            self._screen = kind(self, store, class_id)

    def act_classes(self, press: Press) -> None:
        """To one class, or with no value to the list of them."""
        self._mount(press.value, "")

    def act_tab(self, press: Press) -> None:
        if self._screen:
            self._mount(self._screen.class_id, press.value)

    def act_marks(self, press: Press) -> None:
        """To one assignment's."""
        if self._screen:
            self._mount(self._screen.class_id, "marks", press.value)

    def act_up(self, press: Press) -> None:
        if self._screen and self._screen.top is not self._screen:
            self._screen.top.finished = True

    def act_staff(self, press: Press) -> None:
        if self.teacher != HOST:
            raise BadInput("Only the host adds and removes teachers.")
        self._mount("", "")
        self._staff = StaffRoom(self, Staff(self.visit.records))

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
            return self._staff.draw() if self._staff else self._classes()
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
            screen.notices(),
            h.div(data_key=id(screen))[body],
        ]

    def _line(self, group: Class) -> h.Node:
        pupils, work = self.store.pupils.of(group.id), self.store.assignments.of(group.id)
        others = [called(each) for each in self.store.teaching.of(group.id) if each != self.teacher]
        shared = f"with {listed(others)}" if others else ""
        about = dotted(counted(len(pupils), "pupil"), counted(len(work), "assignment"), shared)
        return tile(group.name, about, "classes", group.id)

    def _classes(self) -> h.Node:
        self._listed = groups = self.store.classes.all()
        name = self.teacher.name if self.teacher and not self.teacher.is_host else ""
        lost = note(NOT_YOURS, news="lost") if self._lost else None
        naming = fields(
            entry("A name for the class", "name", example="Tuesday beginners"),
            submit("Create the class", "create"),
        )
        if groups:
            known = pad(lost, heading(name, "Your classes"), lines(map(self._line, groups)))
            return [
                known,
                section("A new class", naming, self.refusal()),
                way_to_writing(),
                self._colleagues(),
            ]
        steps = "You get a link, a QR code and a short code. Pupils join with just a name."
        first = [heading(name, "Start your first class."), aside(steps), naming, self.refusal()]
        return [pad(lost, first), way_to_writing(), self._colleagues()]

    def _colleagues(self) -> h.Node:
        records = self.visit.records
        if self.teacher == HOST:
            names = [each.name for each in Staff(records).all() if not each.is_host]
            alone = "Colleagues can teach here too, each with classes that only they see."
            change = button("Add or remove teachers" if names else "Add a teacher", "staff")
            return section("Other teachers", aside(listed(names) or alone), row(change))
        both = "This browser has the host's key too. Sign out to be the host again."
        why = both if caller.is_host(records) else "If others use this computer, sign out."
        return section("", aside(why), row(h.a(".o6-button", href="/sign-out")["Sign out…"]))

    def describe(self) -> str:
        return "The teacher's dashboard: classes, assignments and marks"
