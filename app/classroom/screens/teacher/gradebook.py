"""The gradebook's screen of the teacher's dashboard."""

from functools import partial

import htpy as h

from oversix.app.classroom.authoring.assigning import assign_practice
from oversix.app.classroom.gradebook.book import Finding, Gradebook
from oversix.app.classroom.gradebook.exports import export
from oversix.app.classroom.gradebook.schools import SYSTEMS
from oversix.app.classroom.model import Assignment, Pupil, State
from oversix.app.classroom.screens.marker import Marker
from oversix.app.classroom.screens.teacher import gradebook_details as details
from oversix.app.classroom.screens.teacher import gradebook_tables as tables
from oversix.app.classroom.screens.teacher.assignment import finishers
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.store import Store
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed
from oversix.widgets.controls import aside, button, columns, menu, note, pad, row, switch, thinking
from oversix.widgets.panel import Panel, Press

EVERYTHING = "all"
VIEWS = {name.lower(): name for name in ("Marks", "Lessons", "Hardest", "Slips", "Export")}
ORDERS = {"roster": "As listed", "name": "By name", "total": "Lowest first"}
CELLS = {"marks": "The mark", "answers": "The answer"}
FILES = {"totals": "Totals", "questions": "Every mark", "answers": "Every answer"}
ABOUT_FILES = {
    "totals": "A row for each pupil. It has their points for each assignment.",
    "questions": "A row for each pupil, with a column for each question and lesson.",
    "answers": "A row for each attempt, with the answer given, its slip and time.",
}


class GradebookScreen(Screen):
    def __init__(self, panel: Panel, store: Store, class_id: str, work_id: str = "") -> None:
        super().__init__(panel, store, class_id)
        self._whole = Gradebook.read(store, class_id)
        self._set = {"view": "marks", "order": "roster", "cells": "marks"}
        self.work_id = work_id
        self._opened: list[str] = []  # the ids of the pupil and the question being looked at
        self._assigning = ""
        self._marker = Marker()

    def look(self) -> bool:
        marking = self.book.still_marking
        self._marker.look(self.store, self._whole.replies)
        changed = self._read()
        if marking and not self.book.still_marking:
            self.panel.problem = ""  # an export may have been told to wait
        return changed

    def _read(self) -> bool:
        before, now = self._whole, Gradebook.read(self.store, self.class_id, self._whole)
        self._whole = before if now == before else now
        return self._whole is not before

    @property
    def book(self) -> Gradebook:
        """Until the teacher chooses, the latest work that the whole class was set."""
        whole, ids = self._whole, [work.id for work in self._whole.work]
        if ids and self.work_id not in (*ids, EVERYTHING):
            everybody = [work.id for work in whole.work if work.only is None]
            begun = {whole.numbered[item][0].id for _, item in whole.given}
            self.work_id = ([id for id in everybody if id in begun] or everybody or ids)[-1]
        return whole if self.work_id == EVERYTHING else whole.only(self.work_id)

    def act_change(self, press: Press) -> None:
        allowed = {"view": VIEWS, "order": ORDERS, "cells": CELLS}
        value = press.fields.get(press.value, "")
        if press.value == "work":
            self.work_id = value
        elif value in allowed.get(press.value, ()):
            self._set[press.value] = value

    def act_work(self, press: Press) -> None:
        self.work_id = press.value

    def act_pupil(self, press: Press) -> None:
        self._opened = [press.value]

    def act_question(self, press: Press) -> None:
        self._opened = [*self._opened[:1], press.value]

    def act_back(self, press: Press) -> None:
        self._opened = self._opened[:-1]

    def act_export(self, press: Press) -> None:
        self._read()
        table, _, ending = press.value.partition(".")
        self.panel.offer_file(*export(self.book, table, ending))

    def act_practice(self, press: Press) -> None:
        self._read()
        if self.panel.busy:
            raise BadInput("The last practice is still being set. Try again in a moment.")
        self._assigning, book = press.value, self.book
        finding = {each.key: each for each in (*book.slips(), *book.weak_skills())}.get(press.value)
        if not (finding and (pupils := self._still_to_set(finding))):
            return

        def done(made: Assignment) -> None:
            self.panel.say = f"{made.title} is set for {counted(len(pupils), 'pupil')}."

        assign = partial(assign_practice, self.store, self.class_id, pupils)
        self.panel.later(lambda: assign(slip=finding.slip, skill=finding.skill), done)

    def _still_to_set(self, finding: Finding) -> list[str]:
        """Practice names the slip, so it goes to nobody whose mark is still withheld."""
        about = finding.slip or f"on {finding.topic.lower()}"
        practice = (w for w in self._whole.work if w.only and w.state is State.OPEN)
        given = [work for work in practice if work.title.endswith(about)]
        return [id for id in finding.told if not any(work.is_for(id) for work in given)]

    def draw(self) -> h.Node:
        self._read()
        return h.div(".o6-gradebook", data_key="gradebook")[self._page(self.book)]

    def _page(self, book: Gradebook) -> h.Node:
        if not book.work:
            return pad(h.p["Marks appear here once you give out an assignment or put a hand up."])
        for id in reversed(self._opened):
            if id in book.numbered:
                return details.question(book, id)
            if pupil := next((each for each in book.pupils if each.id == id), None):
                return details.pupil(book, pupil)
        self._opened, view = [], self._set["view"]
        titles = {w.id: book.titles[w.id] for w in self._whole.work} | {EVERYTHING: "All of them"}
        views = {
            "marks": self._marks,
            "lessons": self._lessons,
            "hardest": details.hardest,
            "slips": self._slips,
            "export": self._files,
        }
        return pad(
            h.div(".o6-choose")[
                menu("Assignment", "work", titles, self.work_id),
                switch("Show", "view", VIEWS, view),
                self._arranging(book) if view in ("marks", "lessons") else None,
            ],
            note(f"{book.still_marking} Each mark appears here as it is ready.")
            if book.still_marking
            else None,
            None if view == "slips" else self.panel.refusal(),
            views[view](book) if book.taking_part else h.p["Nobody has joined the class yet."],
        )

    def _arranging(self, book: Gradebook) -> h.Node:
        squares = self._set["view"] == "marks" and self.work_id != EVERYTHING and book.numbered
        return columns(
            menu("Order", "order", ORDERS, self._set["order"]),
            menu("In each square", "cells", CELLS, self._set["cells"]) if squares else None,
        )

    def _pupils(self, book: Gradebook) -> list[Pupil]:
        if self._set["order"] == "total":
            totals = book.points.sum(axis=1, min_count=1).fillna(-1)
            return sorted(book.taking_part, key=lambda pupil: totals[pupil.id])
        if self._set["order"] == "name":
            return sorted(book.taking_part, key=lambda pupil: pupil.name.casefold())
        return book.taking_part

    def _marks(self, book: Gradebook) -> h.Node:
        if not book.numbered:
            return self._lessons(book)
        pupils = self._pupils(book)
        if self.work_id == EVERYTHING:
            return tables.by_assignment(book, pupils)
        hidden = book.work[0].exam and book.work[0].withholds_marks
        withheld = " Pupils see no marks until you end the exam." if hidden else ""
        return [
            aside(f"{self._so_far(book)}{withheld} Press a name or a number for a closer look."),
            tables.by_question(book, pupils, answers=self._set["cells"] == "answers"),
        ]

    def _so_far(self, book: Gradebook) -> str:
        (work,), answered = book.work, set(book.attempts["pupil"])
        if work.state is State.DRAFT:
            return f"{len(answered)} of {len(book.taking_part)} have answered."
        done, pupils = finishers(self.store, work)
        said = f"{len(done)} of {len(pupils)} have {'handed in' if work.exam else 'finished'}"
        begun = len((answered & pupils) - done)
        more = f", and {begun} more {'has' if begun == 1 else 'have'} begun" if begun else ""
        return f"{said}{more}."

    def _lessons(self, book: Gradebook) -> h.Node:
        if not book.lessons:
            return h.p["No lessons were set here."]
        done = "A lesson is done once each of its questions has been answered."
        return [aside(done), tables.by_lesson(book, self._pupils(book))]

    def _slips(self, book: Gradebook) -> h.Node:
        slips, skills = book.slips(), book.weak_skills()
        if not (slips or skills):
            return h.p["No slips so far." if book.given else "No answers yet."]
        return [
            [h.h3[title], details.findings([self._finding(book, each) for each in found])]
            for title, found in (("By slip", slips), ("By topic", skills))
            if found
        ]

    def _finding(self, book: Gradebook, finding: Finding) -> h.Element:
        key, pupils = finding.key, self._still_to_set(finding)
        what = details.of_them(finding.slip) or f"missed half or more on {finding.topic}"
        offer: h.Node = note("Practice is set, and is on their pages now.", kind="score")
        if self.panel.busy and key == self._assigning:
            offer = thinking("Finding questions…")
        elif pupils:
            some = "" if len(pupils) == len(finding.pupils) else f" to {len(pupils)}"
            offer = button(f"Assign practice{some}", "practice", key)
        elif not finding.told:
            offer = aside("You can assign practice once they have their marks.")
        return details.finding(
            f"{len(finding.pupils)} of {finding.of} {what}",
            [listed(book.names[id] for id in finding.pupils)],
            offer,
            self.panel.refusal() if key == self._assigning else None,
            key=key,
        )

    def _files(self, book: Gradebook) -> h.Node:
        def file(table: str) -> h.Element:
            kinds = (("Excel", "xlsx"), ("CSV", "csv"))
            buttons = [button(label, "export", f"{table}.{ending}") for label, ending in kinds]
            return details.finding(FILES[table], [ABOUT_FILES[table]], row(buttons), key=table)

        ids = "Each file begins with your list's names and ids. " if book.group.columns else ""
        return [
            details.findings(map(file, FILES)),
            aside(f"{ids}Work that was not begun is left blank, not marked 0."),
            h.h3["For your school's system"],
            aside("These hold only ids and totals, for the pupils who have a mark."),
            details.findings(_for_school(book, system) for system in SYSTEMS),
        ]


def _for_school(book: Gradebook, system: str) -> h.Element:
    title, make = SYSTEMS[system]
    try:
        file = make(book)
    except BadInput as lacking:
        return details.finding(title, [str(lacking)], key=system)
    about = [f"It has marks for {counted(len(file.sent), 'pupil')}. {file.advice}"]
    if file.unknown:
        about.append(
            f"Left out, with no id of their own: {listed(pupil.name for pupil in file.unknown)}. "
            "Enter their marks by hand, or rename them as on your school's list and load it again."
        )
    kinds = ({"Script": "txt"} if file.script else {}) | {"CSV": "csv"}
    fetch = [
        button(kind, "export", f"{system}.{ending}", aria_label=f"{kind} for {title}")
        for kind, ending in kinds.items()
    ]
    if not (file.sent or file.unknown):
        about = ["Nobody has a mark here yet."]
    return details.finding(title, about, row(fetch) if file.sent else None, key=system)
