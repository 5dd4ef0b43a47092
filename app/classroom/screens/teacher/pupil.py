"""One pupil, as the teacher looks after them."""

import htpy as h

from oversix.app import caller
from oversix.app.classroom.model import Pupil
from oversix.app.classroom.screens.parts import are_you_sure, dotted, lines, tile, way_back
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.engine.errors import BadInput
from oversix.engine.words import counted
from oversix.exercises.records.invitations import Invitation
from oversix.widgets.controls import aside, button, entry, fields, heading, note, pad, row, section
from oversix.widgets.invitation import invitation
from oversix.widgets.panel import Press


def ways_in(way: Invitation) -> h.Node:
    address = caller.code_address().removeprefix("http://").removeprefix("https://")
    code = h.p(".o6-code.o6-plain")["Or type this at ", h.b[address], h.strong[way.code]]
    return [invitation(caller.link(way)), code]


class PupilScreen(Screen):
    def __init__(self, outer: Screen, pupil_id: str) -> None:
        super().__init__(outer.panel, outer.store, outer.class_id)
        self._id = pupil_id
        self._way: Invitation | None = None
        self._is_back = False

    @property
    def pupil(self) -> Pupil:
        for pupil in self.store.pupils.of(self.class_id):
            if pupil.id == self._id:
                return pupil
        raise BadInput("That pupil is no longer in the class.")

    def look(self) -> bool:
        if self._way and not self.store.pupils.awaited([self._way]):
            self._way, self._is_back = None, True
            return True
        return False

    def act_rename(self, press: Press) -> None:
        self.store.pupils.rename(self.pupil, press.fields.get("name", ""))
        self.panel.say = "Renamed."

    def act_let_in(self, press: Press) -> None:
        self._way, self._is_back = self.store.pupils.let_back_in(self.pupil), False

    def act_hand_back(self, press: Press) -> None:
        for work in self.store.assignments.of(self.class_id):
            if work.id == press.value:
                self.store.replies.hand_back(self.pupil, work)

    def act_remove(self, press: Press) -> None:
        if self.confirmed("remove", press):
            self.store.pupils.remove(self.pupil)
            self.finished = True

    def act_release(self, press: Press) -> None:
        if self.confirmed("release", press):
            self.store.pupils.release(self.pupil)
            self.finished = True

    def draw(self) -> h.Node:
        pupil = self.pupil
        cells = dotted(*(f"{name}: {cell}" for name, cell in pupil.cells.items() if cell))
        return [
            way_back("All pupils", "up"),
            pad(
                heading("Joined" if pupil.joined else "Not joined yet", pupil.name, news=True),
                aside(cells) if cells else None,
                fields(entry("Name", "name", pupil.name), button("Rename", "rename")),
                self.panel.refusal(),
            ),
            section("A new phone", self._coming_back(pupil)) if pupil.joined else None,
            self._exams(pupil),
            section("", self._leaving(pupil)),
        ]

    def _coming_back(self, pupil: Pupil) -> h.Node:
        if self._way:
            once = f"Show this to {pupil.name} alone. It works once, and signs the old phone out."
            return [note(once, news="way"), ways_in(self._way)]
        return [
            note(f"{pupil.name} is back in.", kind="right") if self._is_back else None,
            aside("For a pupil who has changed phone or browser. Every answer is kept."),
            row(button("Let them back in", "let_in")),
        ]

    def _exams(self, pupil: Pupil) -> h.Node:
        handed_in = self.store.replies.handed_in_by(pupil.id)
        tiles = [
            tile(work.title, "Handed in. Tap to hand it back.", "hand_back", work.id)
            for work in self.store.assignments.of(self.class_id)
            if work.id in handed_in and work.exam and work.takes_answers
        ]
        return section("Handed in too soon?", lines(tiles)) if tiles else None

    def _leaving(self, pupil: Pupil) -> h.Node:
        lost = f"{counted(len(self.store.replies.of_pupil(pupil.id)), 'answer')} will go for good."
        if self.asking == "remove":
            why = f"{lost} To keep them from joining again, allow only names on the list."
            return are_you_sure(f"Remove {pupil.name}?", why, "Remove them", "remove")
        if self.asking == "release":
            why = f"The name goes back on the list, for the right person to tap. {lost}"
            return are_you_sure("Did somebody else take this name?", why, "Free it", "release")
        return row(
            button("Remove from the class…", "remove", "ask"),
            button("Free this name…", "release", "ask") if pupil.joined else None,
        )
