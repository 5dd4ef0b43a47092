"""Where the host adds and removes teachers."""

import htpy as h

from oversix.app import caller
from oversix.app.classroom.screens.parts import are_you_sure, lines, tile, way_back
from oversix.exercises.records.invitations import HOST, Staff, StaffMember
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
)
from oversix.widgets.invitation import invitation
from oversix.widgets.panel import Panel, Press

EACH = "Each teacher gets a link of their own, and sees only their own classes."
ONCE = "It is their key, so give it to them alone. It can't be shown again once you leave."
RENEWING = "The old link stops working at once. Their classes stay as they are."
REMOVING = (
    "They are shut out at once. No class is lost: one that has another teacher stays with that "
    "teacher, and the rest become yours."
)


class StaffRoom:
    """The dashboard offers it presses only while the teacher at the page is the host."""

    def __init__(self, panel: Panel, staff: Staff) -> None:
        self._panel, self._staff = panel, staff
        self._id = self._key = self._asking = self._news = ""

    def _show(self, teacher_id: str, key: str = "", news: str = "") -> None:
        self._id, self._key, self._asking, self._news = teacher_id, key, "", news

    def _confirmed(self, what: str, press: Press) -> bool:
        asked, self._asking = self._asking, what if press.value == "ask" else ""
        return press.value == "yes" and asked == what

    def act_member(self, press: Press) -> None:
        """To one teacher, or with no value to the list of them."""
        self._show(press.value if press.value.isalnum() else "")

    def act_appoint(self, press: Press) -> None:
        added, key = self._staff.add(press.fields.get("name", ""))
        self._show(added.id, key)

    def act_rename(self, press: Press) -> None:
        self._staff.rename(self._id, press.fields.get("name", ""))
        self._panel.say = "Renamed."

    def act_new_key(self, press: Press) -> None:
        if self._confirmed("new_key", press):
            self._key = self._staff.new_key(self._id)

    def act_dismiss(self, press: Press) -> None:
        if self._confirmed("dismiss", press):
            before = self._staff.class_ids(HOST.id)
            self._staff.remove(self._id)
            passed = len(self._staff.class_ids(HOST.id) - before)
            yours = f" You have taken over {_classes(passed)}." if passed else ""
            self._show("", news=f"The teacher is removed.{yours}")

    def draw(self) -> h.Node:
        teachers = [each for each in self._staff.all() if not each.is_host]
        if one := next((each for each in teachers if each.id == self._id), None):
            return h.div(data_key=one.id)[self._one(one)]
        tiles = [tile(each.name, self._load(each), "member", each.id) for each in teachers]
        naming = fields(entry("Their name", "name"), submit("Add the teacher", "appoint"))
        return h.div(data_key="teachers")[
            way_back("Your classes", "classes"),
            pad(
                heading("", "Other teachers", news=True),
                note(self._news, kind="right") if self._news else None,
                aside(EACH),
                lines(tiles),
            ),
            section("A new teacher", naming, self._panel.refusal()),
        ]

    def _load(self, teacher: StaffMember) -> str:
        return _classes(len(self._staff.class_ids(teacher.id)))

    def _one(self, teacher: StaffMember) -> h.Node:
        link: h.Node = [
            aside("If they have lost it, or somebody else has seen it, make a new one."),
            row(button("Make a new link…", "new_key", "ask")),
        ]
        if self._key:
            address = caller.teachers_link(self._key)
            link = [note(ONCE), invitation(address), aside(caller.reach_words())]
        elif self._asking == "new_key":
            link = are_you_sure("Make a new link?", RENEWING, "Make it", "new_key")
        ending: h.Node = row(button("Remove this teacher…", "dismiss", "ask"))
        if self._asking == "dismiss":
            ending = are_you_sure(f"Remove {teacher.name}?", REMOVING, "Remove them", "dismiss")
        naming = fields(entry("Name", "name", teacher.name), button("Rename", "rename"))
        return [
            way_back("Other teachers", "member"),
            pad(heading(self._load(teacher), teacher.name, news=True)),
            section("Their link", link),
            section("", naming, self._panel.refusal(), ending),
        ]


def _classes(count: int) -> str:
    return "1 class" if count == 1 else f"{count} classes"
