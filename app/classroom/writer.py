"""The page on which a teacher writes lessons. Nothing is done or drawn without a teacher's key."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import htpy as h

from oversix.app import caller
from oversix.app.classroom.screens.parts import TypedInPage, way_back
from oversix.app.classroom.screens.writer.answer import AnswerScreen
from oversix.app.classroom.screens.writer.lesson import LessonScreen
from oversix.app.classroom.screens.writer.lessons import LessonsScreen
from oversix.app.classroom.screens.writer.part import PartScreen
from oversix.app.classroom.screens.writer.screen import Screen
from oversix.app.classroom.store.teacher_store import TeacherStore
from oversix.app.classroom.writing.folder import Folder
from oversix.engine.errors import BadInput
from oversix.engine.words import quoted
from oversix.exercises.records import RecordsError
from oversix.exercises.records.invitations import Staff
from oversix.widgets.background import Result
from oversix.widgets.controls import note, pad, row
from oversix.widgets.panel import Press

NO_KEY = "Open your teacher's link in this browser, and then come back here."


class Writer(TypedInPage):
    """A teacher's own lessons: write one, try it, publish it and share it."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        super().__init__()

    def _author(self) -> str | None:
        teacher = caller.teacher(self.visit.records)
        return teacher.id if teacher else None

    def _is_welcome(self) -> bool:
        author = self._author()
        return author is not None and (not self._screen or self._screen.folder.author == author)

    def parts(self) -> Sequence[object]:
        return [self._screen]

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        if not self._is_welcome():
            self.greeted = True
            raise BadInput(NO_KEY)
        yield
        self._move_on()

    def later(self, work: Callable[[], Result], done: Callable[[Result], object]) -> None:
        def finish(result: Result) -> None:
            if self._is_welcome():
                done(result)
                self._move_on()

        super().later(work, finish)

    def _move_on(self) -> None:
        if (screen := self._screen) and (where := screen.onward) is not None:
            screen.onward = None
            self._show(where, screen.news)

    def _set_in(self, page: str) -> list[str]:
        """Any assignment of another teacher's goes unnamed."""
        mine = Staff(self.visit.records).class_ids(self._author() or "")
        store = self.store
        work = (each for group in store.classes.all() for each in store.assignments.of(group.id))
        holding = (each for each in work if page in dict(each.lessons))
        names = (quoted(e.title) if e.class_id in mine else "a colleague's class" for e in holding)
        return list(dict.fromkeys(names))

    def _show(self, where: Mapping[str, str], news: str = "") -> None:
        folder = Folder(self.visit.records, self._author() or "")
        classes = TeacherStore(self.visit.records, folder.author).classes.all()
        self._screen = LessonsScreen(self, folder, classes)  # if the one asked for is refused
        if where.get("lesson"):
            self._screen = LessonScreen(self, folder, where, self._set_in)
            if not folder.open(where["lesson"]).changed:
                if where.get("answer"):
                    self._screen = AnswerScreen(self, folder, where)
                elif where.get("part"):
                    self._screen = PartScreen(self, folder, where)
        self._screen.news = news
        self.show_address({name: where.get(name) for name in ("lesson", "part", "answer")})

    def arrive(self) -> None:
        self._show(self.visit.query)

    def act_open(self, press: Press) -> None:
        """A lesson, or with no value the list of them."""
        self._show({"lesson": press.value})

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Opening your lessons…")
        try:
            if self._screen and self._is_welcome():
                return h.div(data_key=id(self._screen))[self._screen.draw()]
        except RecordsError as trouble:
            return pad(note(trouble.public, title="The records can't be read", kind="problem"))
        except BadInput as trouble:  # the lesson has gone, or its file is damaged
            problem = note(trouble.public, title="This lesson can't be edited", kind="problem")
            return [way_back("Your lessons", "open"), pad(problem)]
        back = h.a(".o6-button", href="teacher.ipynb")["The teacher's page"]
        return pad(note(NO_KEY, title="This page needs a teacher's key"), row(back))

    def describe(self) -> str:
        return "The teacher's own lessons: write, try and share them"
