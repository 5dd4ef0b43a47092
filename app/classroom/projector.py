"""The page for the front of the room: how to join, a hand, the spread of answers, the play."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import htpy as h

from oversix.app.classroom.gradebook.spread import Share, spread
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, Class, HandUp, Reply, State
from oversix.app.classroom.screens.marker import Marker
from oversix.app.classroom.screens.projector import slides
from oversix.app.classroom.screens.projector.results import results
from oversix.app.classroom.screens.teachers_page import TeachersPage
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES, Deal
from oversix.exercises.playing.experts import played_out
from oversix.exercises.records.invitations import Invitation
from oversix.widgets.controls import button, menu, note, pad, row, thinking
from oversix.widgets.felt.replay import tricks_in
from oversix.widgets.panel import Press, made_public
from oversix.widgets.stepper import Stepper

POLL_EVERY = 0.5  # seconds between looks at the count
LOCKED = (
    "The projector is for the teacher. Open your teacher's link in this browser, "
    "then choose your class and press Projector."
)
MOVED_ON = "That hand is no longer up."


@dataclass(frozen=True)
class Room:
    """All that the screen shows of the records, so a change in it calls for a redraw."""

    group: Class
    invitation: Invitation
    joined: int
    up: HandUp | None
    answered: int
    shares: list[Share]  # empty until the reveal
    changes: int | None
    results: tuple[Reply, ...] = ()  # the answers to a whole hand, once it is revealed


def _attempt(start: Deal) -> Deal | BadInput:
    """Trouble with the players is kept until the class wants the play."""
    try:
        return played_out(start)
    except BadInput as trouble:
        return trouble


class Projector(TeachersPage):
    """The teacher's screen for the whole room: put a hand up, reveal it, and step through it."""

    def __init__(self) -> None:
        self._class_id = ""
        self._room: Room | None = None
        self._items: dict[str, list[Item]] = {}  # by assignment, read when first wanted
        self._work: dict[str, Assignment] = {}
        self._chosen = self._next = ""  # the assignment and the item that the menus show
        self._start: Deal | None = None  # of the play
        self._ended: Deal | BadInput | None = None
        self._was_teacher = False
        self._marker = Marker()
        super().__init__()

    def describe(self) -> str:
        return "The class's projector"

    def _is_teacher(self) -> bool:
        return self.recognise() is not None

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        if act != "greet" and not self._is_teacher():
            raise BadInput(LOCKED)
        self._refresh()
        try:
            yield
        finally:
            self._refresh()

    def arrive(self) -> None:
        self._class_id = self.visit.query.get("class", "")
        self.watch(POLL_EVERY, self._poll)

    def _poll(self) -> bool:
        changed = self._refresh()
        if self._room and self._marker.look(self.store, self._room.results):
            return self._refresh() or changed
        return changed

    def _refresh(self) -> bool:
        before = self._was_teacher, self._room
        self._was_teacher = self._is_teacher()
        group = self.store.classes.find(self._class_id) if self._was_teacher else None
        self._room = self._read(group) if group else None
        return (self._was_teacher, self._room) != before

    def _read(self, group: Class) -> Room:
        store, changes = self.store, self.store.classes.changes(group.id)
        up = store.hand_up.get(group.id)
        stale = not self._room or (self._room.group.id, self._room.changes) != (group.id, changes)
        if stale or (up and up.assignment_id not in self._work):
            asked = store.assignments.item_ids(group.id)
            self._work = {w.id: w for w in store.assignments.of(group.id) if w.id in asked}
            self._items = {}
        items = self._items_of(up.assignment_id) if up else []
        item = up and next((each for each in items if each.id == up.item_id), None)
        replies, shares = store.replies.to_item(item.id) if item else [], []
        if up and item:
            self._chosen, self.game = up.assignment_id, item.game
            if up.revealed:
                shares = spread(item, replies)
                self._play_out(item)
        joined = sum(pupil.joined for pupil in store.pupils.of(group.id))
        invitation = store.classes.invitation(group)
        whole = shares and item and item.is_whole_hand
        results = tuple(replies) if whole else ()
        up = up if item else None
        return Room(group, invitation, joined, up, len(replies), shares, changes, results)

    def _items_of(self, assignment_id: str) -> list[Item]:
        if assignment_id not in self._items:
            self._items[assignment_id] = self.store.assignments.items(assignment_id)
        return self._items[assignment_id]

    def _play_out(self, item: Item) -> None:
        """Begun at the reveal, so that it is ready by the time the class has talked it over."""
        if item.deal is None:
            return
        start = item.deal.after(item.best.split() if item.is_judgement else ())
        if self._start != start:
            self._start, self._ended = start, None
            self.later(lambda: _attempt(start), lambda ended: setattr(self, "_ended", ended))

    def _up(self, press: Press) -> HandUp:
        """Each button names its hand, since another screen may have moved the class on."""
        up = self._room and self._room.up
        if not up or up.item_id != press.value.partition(" ")[0]:
            raise BadInput(MOVED_ON)
        return up

    def act_open(self, press: Press) -> None:
        self._class_id = self.store.classes.get(press.value).id
        self.show_address({"class": self._class_id})

    def act_change(self, press: Press) -> None:
        self._chosen, self._next = press.fields.get("work", ""), press.fields.get("item", "")

    def act_put_up(self, press: Press) -> None:
        item = self.store.assignments.item(press.value or press.fields.get("item", ""))
        self.store.hand_up.put_up(self._class_id, item)
        self.say = item.prompt

    def act_reveal(self, press: Press) -> None:
        self._up(press)
        self.store.hand_up.reveal(self._class_id)

    def act_step(self, press: Press) -> None:
        step = press.value.partition(" ")[2]
        if self._up(press).revealed and step.isdecimal() and len(step) < 3:
            self.store.hand_up.step_to(self._class_id, int(step))
            if not (self.busy or isinstance(self._ended, Deal)):
                self._start = None  # the players failed, so try them again

    def act_take_down(self, press: Press) -> None:
        up = self._up(press)
        after = self._after(up)
        self._next = after.id if after else ""
        self.store.hand_up.take_down(self._class_id)

    def _after(self, up: HandUp) -> Item | None:
        items = self._items_of(up.assignment_id)
        later = items[[item.id for item in items].index(up.item_id) + 1 :]
        return next((item for item in later if item.is_graded), None)

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Opening the class…")
        try:
            if not self._is_teacher():
                return pad(note(LOCKED, title="This needs the teacher's key"))
            if (room := self._room) is None or not self.store.classes.find(room.group.id):
                return self._classes()
            return self._hand(room, room.up) if room.up else self._lobby(room)
        except BadInput as trouble:  # with the records
            return pad(note(made_public(trouble), kind="problem"))

    def _classes(self) -> h.Node:
        classes = [button(group.name, "open", group.id) for group in self.store.classes.all()]
        dashboard = h.a(href="teacher.ipynb")["the teacher's page"]
        ask = "Which class is this?" if classes else ["First make a class on ", dashboard, "."]
        return pad(h.p(".o6-prompt")[ask], self.refusal(), row(classes))

    def _lobby(self, room: Room) -> h.Node:
        # An exam's questions stay off the wall until it is over.
        usable = [w for w in self._work.values() if not w.exam or w.state is State.CLOSED]
        if not usable:
            wanted = "To put a hand up, first add questions to an assignment that is not an exam."
            return slides.lobby(room.group, room.invitation, room.joined, wanted, self.refusal())
        latest = ([each for each in usable if each.only is None] or usable)[-1]
        work = next((each for each in usable if each.id == self._chosen), latest)
        labels = {
            item.id: f"{number}. {item.topic}: {item.gist}"
            for number, item in enumerate(self._items_of(work.id), 1)
        }
        controls = [
            menu("Assignment", "work", {each.id: each.title for each in usable}, work.id),
            menu("Question", "item", labels, self._next if self._next in labels else ""),
            slides.onward("Put it up", "put_up"),
        ]
        return slides.lobby(room.group, room.invitation, room.joined, controls, self.refusal())

    def _hand(self, room: Room, up: HandUp) -> h.Node:
        items = self._items_of(up.assignment_id)
        number, item = next((n, i) for n, i in enumerate(items, 1) if i.id == up.item_id)
        kicker, after = f"Question {number} of {len(items)}", self._after(up)

        def step(label: str, to: int, *, main: bool = False) -> h.Node:
            return (slides.onward if main else button)(label, "step", f"{item.id} {to}")

        def revealed() -> slides.Slide:
            if item.is_whole_hand:
                return results(item, kicker, sorted(each.answer for each in room.results))
            return slides.revealed(item, kicker, room.shares)

        leave = button("Take it down", "take_down", item.id)
        end = slides.onward("Finish", "take_down", item.id)
        end = slides.onward("Next question", "put_up", after.id) if after else end
        skip = button("Next question", "put_up", after.id) if after else None
        buttons: list[h.Node]
        if not up.revealed:
            slide = slides.asking(room.group, item, kicker, room.answered, room.joined)
            buttons = [leave, slides.onward("Reveal", "reveal", item.id)]
        elif not (up.step and item.deal):
            slide = revealed()
            through = [skip, step("Step through the play", 1, main=True)]
            buttons = [leave if after or item.deal else None, through if item.deal else end]
        elif not isinstance(ended := self._ended, Deal):
            waiting = thinking("The computer players are playing it out…")
            side = waiting if self.busy else note(str(ended or ""), title="It couldn't be played")
            slide = revealed()[0], side
            buttons = [step("Back", 0), None if self.busy else step("Try again", 1, main=True)]
        else:
            # Step 0 is the revealed slide, and step 1 the play as it stood at the question.
            first = tricks_in(item.deal)
            steps = Stepper(tricks_in(ended) - first + 1).to(up.step)
            slide, more = slides.in_play(item, ended, first + steps.at - 1), steps.at < steps.last
            forward = step(f"Next {GAMES[item.game].trick}", steps.go("on").at, main=True)
            buttons = [leave if after or more else None, step("Back", steps.go("back").at)]
            buttons += [skip, forward] if more else [end]
        return slides.stage(item.id, slide, room.invitation, buttons, self.refusal())
