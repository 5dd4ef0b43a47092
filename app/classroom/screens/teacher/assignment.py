"""One assignment: what is in it, its options, giving it out, and printing it."""

from collections import Counter
from collections.abc import Sequence

import htpy as h

from oversix.app.classroom.authoring import assignment_file
from oversix.app.classroom.authoring.conditions import caveat, fitted
from oversix.app.classroom.authoring.grading import grade
from oversix.app.classroom.items import Item, giveaways
from oversix.app.classroom.model import Assignment, Class, State
from oversix.app.classroom.printing.papers import PAPERS, paper
from oversix.app.classroom.screens.parts import are_you_sure, badge, dotted, lines, tile, way_back
from oversix.app.classroom.screens.teacher import assignment_options, exam_room
from oversix.app.classroom.screens.teacher.adding import AddingScreen
from oversix.app.classroom.screens.teacher.item import ItemScreen, answer_words, coach_differs
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.store import Store
from oversix.engine.errors import BadInput
from oversix.engine.words import counted
from oversix.exercises.study.course import Lesson
from oversix.widgets.controls import aside, button, heading, note, pad, row, section
from oversix.widgets.panel import Press

WARMING = "The first time after installing, the coach needs a minute or two to get ready."


def state_badge(work: Assignment) -> h.Node:
    words = {State.DRAFT: ("Draft", "warm"), State.OPEN: ("Given out", "good")}
    return badge(*words.get(work.state, ("Closed", "")))


def finishers(store: Store, work: Assignment) -> tuple[set[str], set[str]]:
    """The ids of the pupils who have finished it, and of all who may. Every screen counts so."""
    pupils = {pupil.id for pupil in store.pupils.of(work.class_id) if work.admits(pupil)}
    if work.exam:
        return store.replies.handed_in(work.id).keys() & pupils, pupils
    steps = len(store.assignments.item_ids(work.class_id).get(work.id, ())) + len(work.lessons)
    done = Counter(reply.pupil_id for reply in store.replies.to_assignment(work.id))
    read = store.replies.lessons(work.class_id, [page for page, _ in work.lessons])
    done.update(pupil for (pupil, _), progress in read.items() if progress.done)
    return {pupil for pupil in pupils if done[pupil] == steps}, pupils


class AssignmentScreen(Screen):
    def __init__(
        self, outer: Screen, work_id: str, course: Sequence[Lesson], warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(outer.panel, outer.store, outer.class_id)
        self.work_id, self._warnings = work_id, warnings
        self._adding = AddingScreen(self, work_id, course, self._added)
        self._known: dict[str, Item] = {}
        self._graded = self._to_grade = 0
        self._pressed, self._tally = "state", ""
        self._roll: list[exam_room.Sitter] = []

    @property
    def work(self) -> Assignment:
        return self.store.assignments.get(self.work_id)

    @property
    def items(self) -> list[Item]:
        """An item that has not changed is reused, since building its question takes a while."""
        fresh = self.store.assignments.items(self.work_id)
        self._known = {i.id: self._known[i.id] if self._known.get(i.id) == i else i for i in fresh}
        return list(self._known.values())

    def look(self) -> bool:
        works = self.store.assignments.of(self.class_id)
        work = next((each for each in works if each.id == self.work_id), None)
        if work is None or self._progress(work) != self._tally:
            return True
        return exam_room.roll(self.store, work) != self._roll

    def _ungraded(self) -> list[Item]:
        """With those of a draft that the class's rules have left behind, fitted to them."""
        group, items = self.group, self.items
        if self.work.state is not State.DRAFT:
            return []
        answered = {reply.item_id for reply in self.store.replies.to_assignment(self.work_id)}
        refitted = [(item, fitted(item, group)) for item in items if item.id not in answered]
        return [new for old, new in refitted if new is not old or not new.is_graded]

    def grade_the_rest(self) -> None:
        """One at a time, so that the bar moves and a reload loses no work."""
        waiting = self._ungraded()
        self._graded, self._to_grade = 0, len(waiting)

        def grade_next() -> None:
            if waiting:
                item = waiting.pop(0)
                self.panel.later(lambda: grade(item), keep)
            elif self._to_grade:
                self.panel.say = "Every hand is graded."

        def keep(item: Item) -> None:
            self.store.assignments.regrade(self.work, item)
            self._graded += 1
            grade_next()

        grade_next()

    def _added(self, warnings: Sequence[str]) -> None:
        self._warnings = warnings
        self.grade_the_rest()

    def act_grade(self, press: Press) -> None:
        self.grade_the_rest()

    def act_add(self, press: Press) -> None:
        self.enter(self._adding)

    def act_thin(self, press: Press) -> None:
        for item in giveaways(self.items).values():
            self.store.assignments.remove(self.work, item)
        self.grade_the_rest()

    def act_item(self, press: Press) -> None:
        self.enter(ItemScreen(self, self.work_id, press.value))

    def act_sitter(self, press: Press) -> None:
        self.enter(exam_room.SitterScreen(self, self.work_id, press.value))

    def act_admit(self, press: Press) -> None:
        self.store.sittings.admit(self.class_id, press.value.split()[: exam_room.NAMES_SHOWN])

    def act_change(self, press: Press) -> None:
        self._pressed, pupils = "options", self.store.pupils.of(self.class_id)
        self.store.assignments.save(assignment_options.changed(self.work, pupils, press))

    def act_state(self, press: Press) -> None:
        self._pressed, work, self.asking = "state", self.work, ""
        if press.value == "ask":
            self.asking = "end"
        elif state := {"yes": State.CLOSED, **{str(s): s for s in State}}.get(press.value):
            if state is State.OPEN and self._ungraded():
                raise BadInput("The coach has not graded every hand yet.")
            if state is State.OPEN and work.exam and (told := giveaways(self.items)):
                raise BadInput(
                    f"Question {min(told)} shows the answer to another. Remove it first."
                )
            if state is State.OPEN and work.only == frozenset():
                raise BadInput("Tick at least one pupil first, or give it to the whole class.")
            if state is State.OPEN:  # or a mistyped limit would start an exam without one
                self.store.assignments.save(assignment_options.timed(work, press))
            self.store.assignments.move_to(work, state)
            self._warnings = ()
            self.grade_the_rest()

    def act_print(self, press: Press) -> None:
        self._pressed = "paper"
        if press.value in PAPERS:
            self.panel.offer_print(paper(press.value, self.group, self.work, self.items))

    def act_save(self, press: Press) -> None:
        text = assignment_file.write(self.work, self.items)
        self.panel.offer_file(assignment_file.file_name(self.work), text)

    def act_delete(self, press: Press) -> None:
        if self.confirmed("delete", press):
            self.panel.drop_work()
            self.store.assignments.delete(self.work)
            self.finished = True

    def _refusal(self, part: str) -> h.Node:
        return self.panel.refusal() if self._pressed == part else None

    def draw(self) -> h.Node:
        work, group, items = self.work, self.group, self.items
        pupils, draft = self.store.pupils.of(group.id), work.state is State.DRAFT
        self._tally, self._roll = self._progress(work), exam_room.roll(self.store, work)
        roll, unlisted = exam_room.draw_roll(work, self._roll), exam_room.unlisted(work, self._roll)
        papers = [button(label, "print", which) for which, label in PAPERS.items()]
        ending: h.Node = row(button("Save to a file", "save"), button("Delete…", "delete", "ask"))
        if self.asking == "delete":
            answers = counted(len(self.store.replies.to_assignment(work.id)), "answer")
            why = f"It will go for good, with {answers} from pupils."
            ending = are_you_sure("Delete this assignment?", why, "Delete it", "delete")
        add = button("Add lessons or questions", "add", main=not (items or work.lessons))
        contents = [
            note(*self._warnings[:10], title="Worth checking") if self._warnings else None,
            self._grading(items) if draft else None,
            self._giveaways(items) if draft and work.exam else None,
            row(add) if draft else None,
            self._lessons(work, group),
            lines([self._line(number, item, group) for number, item in enumerate(items, 1)]),
            aside("Tap a question to see it, add a note or overrule the coach.") if items else None,
        ]
        form = assignment_options.options(work, pupils)
        options = section("Options", form, self._refusal("options"))
        giving = [self._state(work), self._refusal("state"), unlisted, assignment_options.reach()]
        state = "Given out" if work.state is State.OPEN else work.state.title()
        kicker = dotted("Exam" if work.exam else "", state)
        return [
            way_back("All assignments", "up"),
            # A new key brings the top into view, since giving it out moves everything.
            h.div(data_key=work.state)[
                pad(heading(kicker, work.title, news=True), contents if draft else giving)
            ],
            [options, section("Give it out", giving), roll]
            if draft
            else [roll, section("What is in it", contents), options],
            section("Print", row(papers), self._refusal("paper")) if items else None,
            section("", ending),
        ]

    def _grading(self, items: Sequence[Item]) -> h.Node:
        done, of = self._graded, self._to_grade
        if self.panel.busy and done < of:
            return h.div(".o6-grading", data_key="grading", data_news=True)[
                h.label(for_="o6-graded")[f"The coach is grading hand {done + 1} of {of}…"],
                h.progress("#o6-graded", max=of, value=done or None),
                None if done else h.div(".o6-if-slow")[aside(WARMING)],
            ]
        left = len(self._ungraded())
        return row(button(f"Grade {counted(left, 'hand')}", "grade", main=True)) if left else None

    def _giveaways(self, items: Sequence[Item]) -> h.Node:
        if not (told := giveaways(items)):
            return None
        why = "A board's later questions show its earlier answers, which a pupil could change."
        remove = button(f"Remove {counted(len(told), 'later question')}", "thin")
        return [note(why, title="An exam takes one question a board", kind="warning"), row(remove)]

    def _lessons(self, work: Assignment, group: Class) -> h.Node:
        if not work.lessons:
            return None
        links = [h.a(href=f"../{page}", target="_blank")[title] for page, title in work.lessons]
        differs = "The lessons teach the standard rules, and pupils are told so."
        return [
            h.p[h.b["Lessons: "], [[", " if n else None, link] for n, link in enumerate(links)]],
            aside(differs) if group.departs_from(work.lessons) else None,
        ]

    def _line(self, number: int, item: Item, group: Class) -> h.Node:
        about = [item.gist, caveat(item, group)]
        if item.is_graded:
            about.append(dotted(answer_words(item), "with your note" if item.note else ""))
            about.append(coach_differs(item))
        title = dotted(f"{number}. {item.topic}", f"level {item.level}" if item.level else "")
        flag = badge("Overruled", "warm") if item.accepted else None
        parts = [h.span(".o6-entry-part")[part] for part in about if part]
        return tile(title, parts, "item", item.id, flag if item.is_graded else badge("To grade"))

    def _progress(self, work: Assignment) -> str:
        if work.state is State.DRAFT:
            return ""
        done, pupils = finishers(self.store, work)
        return f"{len(done)} of {len(pupils)} {'handed in' if work.exam else 'finished'}"

    def _state(self, work: Assignment) -> h.Node:
        if work.state is State.DRAFT:
            label = "Start the exam" if work.exam else "Give it to the class"
            private = "Until then pupils can't see it, except a hand that you put on the projector."
            private = "Until then pupils can't see it." if work.exam else private
            return [row(button(label, "state", "open", main=True)), aside(private)]
        if self.asking == "end":
            why = f"{self._tally}. Nobody can answer after this, and everybody sees their marks."
            return are_you_sure("End the exam?", why, "End it", "state")
        steps = [button("See the marks", "marks", work.id, main=True)]
        if work.state is State.CLOSED:
            steps.append(button("Open it again", "state", "open"))
        else:
            end, to = ("End the exam…", "ask") if work.exam else ("Close it", "closed")
            steps += [button(end, "state", to), button("Take it back to edit", "state", "draft")]
        return [note(title=self._tally, kind="score"), row(steps)]
