"""Who is at a class's page: joining, sharing a device, and coming back on a new one."""

import htpy as h

from oversix.app import caller
from oversix.app.classroom.addresses import PAGE, class_of
from oversix.app.classroom.model import Class, Pupil
from oversix.app.classroom.screens.parts import ClassroomPage, lines, tile
from oversix.app.classroom.store.exam_lock import locked_to
from oversix.app.classroom.store.pupils import CLOSED
from oversix.engine.errors import BadInput
from oversix.engine.words import tidy
from oversix.exercises.records.invitations import Invitation
from oversix.widgets.controls import aside, button, entry, fields, heading, note, pad, row, submit
from oversix.widgets.panel import Press

UNINVITED = "Open the link or QR code that your teacher gave you, or type the class's code."


class Arrival(ClassroomPage):
    """A subclass draws the class for `pupil`, once `identify` has found one."""

    def __init__(self) -> None:
        self.group: Class | None = None
        self.pupil: Pupil | None = None
        self.locked = False
        self._wanted: str | None = None  # the class's id: none until asked, empty to choose
        self._held: list[Invitation] = []
        self._here: list[Pupil] = []  # every learner on this device, in each of their classes
        self._awaited: Pupil | None = None
        self._picked: Pupil | None = None
        self._another = False  # somebody else wants to join on this device
        super().__init__()

    def _ours(self) -> list[str]:
        """The ids of the classes that this browser has joined or been invited to."""
        invited = (class_of(invitation.page) for invitation in self._held)
        return list(dict.fromkeys([*(p.class_id for p in self._here), *filter(None, invited)]))

    def _teaches(self, class_id: str) -> bool:
        """A teacher may look at the page of a class of their own without an invitation."""
        teacher = caller.teacher(self.store.records) if class_id.isalnum() else None
        return teacher is not None and teacher in self.store.teaching.of(class_id)

    def identify(self) -> None:
        visit, store = self.visit, self.store
        others = visit.others()
        self._held = caller.invitations(store.records)
        self._here = store.pupils.being([*others, *([visit.learner.id] if visit.learner else [])])
        only, ours = locked_to(store.records, visit.tokens, self._held), self._ours()
        self.locked = only is not None
        asked = visit.query.get("class", "") if self._wanted is None else self._wanted
        wanted = class_of(only or "") or asked or (ours[0] if len(ours) == 1 else "")
        allowed = wanted in ours or self._teaches(wanted)
        self.group = store.classes.find(wanted) if allowed else None
        self._wanted = wanted if self.group else ""
        me = (self._wanted, visit.learner and visit.learner.id)
        self.pupil = next((p for p in self._here if (p.class_id, p.learner_id) == me), None)
        returning = [each for each in self._held if "&back=" in each.page]
        awaited = store.pupils.awaited(returning) if returning else []
        self._awaited = next((p for p in awaited if p.class_id == self._wanted), None)

    @property
    def seated(self) -> bool:
        return self.pupil is not None and not (self._another or self._awaited)

    def act_class(self, press: Press) -> None:
        self._wanted = press.value if press.value in self._ours() else ""

    def act_pick(self, press: Press) -> None:
        self._picked = next((p for p in self._unclaimed() if p.id == press.value), None)

    def act_join(self, press: Press) -> None:
        """By the name typed, or with a value, as that unclaimed name on the list."""
        visit, store, name = self.visit, self.store, press.fields.get("name", "")
        if self.group is None:
            raise BadInput(UNINVITED)
        if self.seated:
            return
        self._picked = None
        if self.pupil:
            visit.add_player(self)
        learner = visit.enrol(self)
        pupil = store.pupils.join(self.group.id, learner.id, name=name, listed=press.value)
        if not learner.name:
            visit.learner = store.records.rename(learner.id, pupil.name)
        visit.keep(self, "class", {"page": PAGE, "done": True})  # for the home page to offer
        self._another, self.say = False, f"Welcome, {pupil.name}."

    def act_return(self, press: Press) -> None:
        if self._awaited:
            tokens = self.visit.known_by(self)
            self.visit.become(self, self.store.pupils.come_back(self._awaited, self._held, tokens))
            self._another, self.say = False, f"Welcome back, {self._awaited.name}."

    def act_switch(self, press: Press) -> None:
        """To a pupil whose token this browser holds."""
        if found := self.visit.others().get(press.value):
            self.visit.become(self, found)
        self._another = False

    def act_another(self, press: Press) -> None:
        self._another = True

    def _unclaimed(self) -> list[Pupil]:
        everybody = self.store.pupils.of(self.group.id) if self.group else []
        return sorted((p for p in everybody if not p.joined), key=lambda p: tidy(p.name))

    def draw_arrival(self) -> h.Node:
        group = self.group
        if group is None:
            return self._which_class()
        if who := self._awaited:
            return pad(
                heading(group.name, f"Welcome back, {who.name}."),
                aside("Your answers move to this device, and your old one is signed out."),
                self.refusal(),
                row(submit(f"Carry on as {who.name}", "return")),
            )
        if who := self._picked:
            sure = button("Yes, that's me", "join", who.id, main=True, data_focus=True)
            return pad(
                heading(group.name, f"Are you {who.name}?", news=True),
                row(sure, button("No, go back", "pick")),
            )
        return self._joining(group)

    def _which_class(self) -> h.Node:
        found = filter(None, map(self.store.classes.find, self._ours()))
        tiles = [tile(group.name, "", "class", group.id) for group in found]
        code = h.a(class_=["o6-button", {"o6-main": not tiles}], href="/join")["Type a code"]
        return pad(
            heading("", "Which class?" if tiles else "Join a class"),
            lines(tiles) if tiles else aside(UNINVITED),
            row(code) if caller.is_served() else None,
        )

    def _joining(self, group: Class) -> h.Node:
        listed = self._unclaimed()
        known = [
            button(f"Carry on as {pupil.name}", "switch", pupil.learner_id or "", main=True)
            for pupil in self._here
            if pupil.class_id == group.id
        ]
        typing = fields(
            entry("Not on the list? Type your name" if listed else "Your name", "name"),
            submit("Join the class", "join"),
        )
        names = h.div(".o6-names")[[button(pupil.name, "pick", pupil.id) for pupil in listed]]
        return pad(
            heading(group.name, "Tap your name." if listed else "Welcome! Who are you?"),
            row(known),
            names if listed else None,
            typing if group.open else None if listed else note(CLOSED),
            self.refusal(),
            aside(
                "No email and no password: this browser remembers you. "
                "Joined before on another phone? Open your personal link, or ask your teacher to "
                "let you back in."
            ),
        )
