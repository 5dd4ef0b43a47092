"""Who teaches one class."""

import htpy as h

from oversix.app.classroom.screens.parts import are_you_sure, way_back
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.engine.words import listed
from oversix.exercises.records.invitations import StaffMember
from oversix.widgets.controls import aside, button, heading, pad, row, section
from oversix.widgets.panel import Press

RIGHTS = (
    "A co-teacher sees the pupils and marks, sets work and uses the projector. Only the main "
    "teacher can change who teaches the class, or delete it."
)
HANDING_OVER = "You stay on as a co-teacher. Only they can hand it back."
LEAVING = "You will no longer see its pupils, work or marks. Nothing is deleted."


def called(teacher: StaffMember) -> str:
    """In the middle of a sentence."""
    return teacher.name.lower() if teacher.is_host else teacher.name


def teachers_line(screen: Screen) -> h.Node:
    """For the class's settings. A host who has added nobody needs none."""
    taught = screen.store.teaching
    teachers = taught.of(screen.class_id)
    if len(teachers) == 1 and not taught.could_join(screen.class_id):
        return None
    names = ["you" if each.id == taught.teacher_id else called(each) for each in teachers]
    change = button("Add a co-teacher" if len(teachers) == 1 else "Who teaches it", "teachers")
    return section("Teachers", h.p[f"It is taught by {listed(names)}."], row(change))


class CoTeachersScreen(Screen):
    def __init__(self, outer: Screen) -> None:
        super().__init__(outer.panel, outer.store, outer.class_id)
        self._drawn: tuple[list[StaffMember], list[StaffMember]] = [], []

    def _read(self) -> tuple[list[StaffMember], list[StaffMember]]:
        return self.store.teaching.of(self.class_id), self.store.teaching.could_join(self.class_id)

    def look(self) -> bool:
        return self._read() != self._drawn

    def act_share(self, press: Press) -> None:
        self.store.teaching.add(self.class_id, press.value)
        self.panel.say = "They are a co-teacher now."

    def act_unshare(self, press: Press) -> None:
        self.store.teaching.drop(self.class_id, press.value)
        self.panel.say = "They no longer teach this class."

    def act_offer(self, press: Press) -> None:
        self.asking = press.value

    def act_hand_over(self, press: Press) -> None:
        chosen, self.asking = self.asking, ""
        if chosen and press.value == "yes":
            self.store.teaching.make_main(self.class_id, chosen)

    def act_leave(self, press: Press) -> None:
        if self.confirmed("leave", press):
            self.store.teaching.drop(self.class_id, self.store.teaching.teacher_id)

    def draw(self) -> h.Node:
        self._drawn = teachers, others = self._read()
        is_main = self.store.teaching.is_main(self.class_id)
        adding = row([button(each.name, "share", each.id) for each in others])
        return [
            way_back("Settings", "up"),
            pad(heading("", "Who teaches it", news=True), aside(RIGHTS), self.panel.refusal()),
            [self._teacher(each, each == teachers[0], is_main) for each in teachers],
            section("Add a co-teacher", adding) if is_main and others else None,
        ]

    def _teacher(self, teacher: StaffMember, main: bool, may_change: bool) -> h.Node:
        is_me = teacher.id == self.store.teaching.teacher_id
        choices: h.Node = None
        if self.asking == teacher.id:
            question = f"Make {called(teacher)} the main teacher?"
            choices = are_you_sure(question, HANDING_OVER, "Hand it over", "hand_over")
        elif is_me and not main:
            choices = row(button("Leave the class…", "leave", "ask"))
            if self.asking == "leave":
                choices = are_you_sure("Leave this class?", LEAVING, "Leave it", "leave")
        elif may_change and not main:
            choices = row(
                button("Take off this class", "unshare", teacher.id),
                button("Make main teacher…", "offer", teacher.id),
            )
        role = "Main teacher" if main else "Co-teacher"
        name = h.p[h.b[teacher.name], " (you)" if is_me else None, f" · {role}"]
        return h.div(".o6-section", data_key=teacher.id)[pad(name, choices)]
