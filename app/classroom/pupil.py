"""The pupil's page: the class's work, and whatever hand the teacher puts up."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import htpy as h

from oversix.app.classroom import model
from oversix.app.classroom.addresses import PAGE
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment
from oversix.app.classroom.screens import card, item_views
from oversix.app.classroom.screens.marker import Marker
from oversix.app.classroom.screens.parts import way_back
from oversix.app.classroom.screens.pupil import exam, lists
from oversix.app.classroom.screens.pupil.arrival import Arrival
from oversix.app.classroom.screens.pupil.snapshot import Snapshot
from oversix.app.classroom.screens.pupil.whole_hand import WholeHandInPlay
from oversix.app.classroom.store.exam_lock import locked_to
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.engine.errors import BadInput
from oversix.exercises.questions.question import credit_words
from oversix.widgets.controls import aside, button, note, pad, row, submit
from oversix.widgets.panel import Press

POLL_EVERY = 0.5  # seconds between looks at what the teacher has done
HINTS = "class/hints"  # a place, so that a reload does not wipe out having had one
MARKING = "The coach is going over your decisions. You need not wait: the mark will come by itself."
RESULTS_LATER = "Your teacher will show everybody's results."


class ClassPage(Arrival):
    """Where a pupil joins a class, does its work and answers the hand that is up."""

    def __init__(self) -> None:
        self.snapshot: Snapshot | None = None
        self._changes: int | None = None
        self._deadline: datetime | None = None
        self._last_press = Press()
        self._items: dict[str, Item] = {}
        self._work_id = self._item_id = ""
        self._seen_up = ""  # the last hand that went up
        self._watching = self._changing = self._handing_in = False
        self._hand: tuple[tuple[str, str], WholeHandInPlay] | None = None  # by pupil and item
        self._marker = Marker()
        self._card_shown = False
        self._hinted: tuple[str, list[str]] = ("", [])
        super().__init__()

    def arrive(self) -> None:
        self.watch(POLL_EVERY, self._poll)
        self._open(self.visit.query.get("work", ""))

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        """Whatever a browser sends is judged on the records as they are now."""
        self._last_press = self.press
        if not (act == "answer" and self._is_as_it_was()):
            self._refresh()
        try:
            yield
        except BadInput:
            self._refresh()
            raise
        if act in ("join", "return", "switch", "class", "another", "hand_in"):
            self._refresh()
        if self.group:
            self.show_address({"class": self.group.id, "work": self.work and self.work.id})

    def _is_as_it_was(self) -> bool:
        """Outside exams this is enough before an answer, since keeping one checks the rest."""
        snapshot, learner, records = self.snapshot, self.visit.learner, self.store.records
        if not (snapshot and learner and snapshot.pupil.learner_id == learner.id) or self.locked:
            return False
        with records.database.moment():
            same = self._count() == self._changes and not self._out_of_time()
            return same and locked_to(records, self.visit.tokens, self._held) is None

    def _count(self) -> int | None:
        return self.store.classes.changes(self.group.id) if self.group else None

    def _out_of_time(self) -> bool:
        return self._deadline is not None and self._deadline <= model.clock()

    def _poll(self) -> bool:
        given = [*self.snapshot.replies.values()] if self.snapshot else []
        marked = self._marker.look(self.store, given)
        if stale := marked or self._out_of_time() or self._count() != self._changes:
            self.visit.notice(self._last_press)  # the teacher may have shut this browser out
            self._refresh()
        return stale

    def _refresh(self) -> None:
        with self.store.records.database.moment():
            self.identify()
            if (count := self._count()) != self._changes:
                self._items.clear()
            self._changes, self.snapshot = count, None
            if self.group and self.pupil and self.seated:
                self.snapshot = Snapshot(self.store, self.group, self.pupil, locked=self.locked)
                self._follow(self.snapshot)
        was_out = self._out_of_time()
        self._deadline = self.snapshot.deadline() if self.snapshot else None
        if was_out and self.snapshot and self.work and self.snapshot.has_sat(self.work):
            self._item_id, self.say = "", "Your time is up."

    def _follow(self, snapshot: Snapshot) -> None:
        """Turn to a hand that has just gone up, unless the pupil is in the middle of an exam."""
        up = snapshot.up.item_id if snapshot.up else ""
        if up != self._seen_up:
            was, self._seen_up = self._watching, up
            self._watching = bool(up) and not (snapshot.locked and self.work)
            if was or self._watching:
                self._turn_to(self._item_id)

    @property
    def work(self) -> Assignment | None:
        return self.snapshot.work.get(self._work_id) if self.snapshot else None

    def _item(self, item_id: str) -> Item:
        if item_id not in self._items:
            self._items[item_id] = self.store.assignments.item(item_id)
        return self._items[item_id]

    @property
    def item(self) -> Item | None:
        """The question on the page."""
        snapshot, work = self.snapshot, self.work
        if snapshot and snapshot.up and self._watching:
            return self._item(snapshot.up.item_id)
        if snapshot and work and snapshot.can_see(work, self._item_id):
            return self._item(self._item_id)
        return None

    def _turn_to(self, item_id: str | None) -> None:
        self._item_id, self.press = item_id or "", Press()
        self._changing = self._handing_in = False
        if item := self.item:
            in_exam = self.snapshot and self.snapshot.locked  # and so without the glossary
            self.game, self.say = "" if in_exam else item.game, item.prompt

    def _open(self, work_id: str) -> None:
        """Straight to the next question, unless there is something to read first."""
        self._work_id = work_id
        snapshot, work, first = self.snapshot, self.work, None
        if snapshot and work and snapshot.has_read(work):
            shows_terms = work.exam and not snapshot.answered(work)
            first = None if shows_terms else snapshot.next_unanswered(work)
        self._turn_to(first)

    def act_open(self, press: Press) -> None:
        self._watching = False
        self._open(press.value)

    def act_go(self, press: Press) -> None:
        """To one question, or with no value to the list of them."""
        self._watching = False
        self._turn_to(press.value)
        if self.item:
            self._start()
        else:
            self._item_id = ""

    def _start(self) -> None:
        snapshot, work = self.snapshot, self.work
        sitting = snapshot and work and work.exam and snapshot.can_answer(work)
        if snapshot and work and sitting and not snapshot.sitting(work).started:
            self.store.replies.start(snapshot.pupil, work)
            self._refresh()

    def act_next(self, press: Press) -> None:
        after = self._item_id if self.item else ""
        if not self._watching:
            self._start()
        if self.snapshot and self.work and not self._watching:
            self._turn_to(self.snapshot.next_unanswered(self.work, after))

    def act_watch(self, press: Press) -> None:
        self._watching = press.value == "on"
        self._turn_to(self._item_id)

    def act_again(self, press: Press) -> None:
        self._changing, self.press = press.value != "keep", Press()

    def _hints(self) -> list[str]:
        who = self.visit.learner.id if self.visit.learner else ""
        if self._hinted[0] != who:
            self._hinted = who, (self.visit.place(HINTS) or {}).get("items", [])
        return self._hinted[1]

    def act_hint(self, press: Press) -> None:
        snapshot, item = self.snapshot, self.item
        unanswered = snapshot and item and item.id not in snapshot.replies
        if snapshot and item and unanswered and snapshot.may_hint(self.work, item):
            hints = self._hints()
            hints[:] = [*hints[-49:], item.id]
            self.visit.keep(self, HINTS, {"page": PAGE, "done": True, "items": hints})
            self.say = item.ask().idea

    def act_answer(self, press: Press) -> None:
        snapshot, item = self.snapshot, self.item
        if snapshot and self.work and snapshot.has_sat(self.work) and not item:
            raise BadInput("The exam was over for you, so that answer was not taken.")
        if not (snapshot and item) or press.fields.get("item", item.id) != item.id:
            raise BadInput("The class had moved on, so that answer was not taken.")
        answer, hinted = item.ask().read(press), item.id in self._hints()
        snapshot.replies[item.id] = self.store.replies.give(
            snapshot.pupil, item, answer, hinted=hinted
        )
        self._changing, self.say = False, "Your answer is saved."
        if told := snapshot.told(self.work, item.id):
            mark = item.mark(told.answer)
            self.say = f"{mark.heading}. {mark.reason} {mark.more}"

    def _whole_hand(self) -> WholeHandInPlay | None:
        """The hand on the page, while it is still to be played."""
        snapshot, item = self.snapshot, self.item
        if not (snapshot and item and item.is_whole_hand) or item.id in snapshot.replies:
            return None
        pupil, question = snapshot.pupil, item.ask()
        assert isinstance(question, WholeHand)

        def give(answer: str) -> None:
            self.store.replies.give(pupil, item, answer)
            self.say = "Your hand is saved."
            self._refresh()

        if not self._hand or self._hand[0] != (pupil.id, item.id):
            self._hand = (pupil.id, item.id), WholeHandInPlay(self, question, item.id, give)
        return self._hand[1]

    def parts(self) -> Sequence[object]:
        return [*super().parts(), *filter(None, [self._whole_hand()])]

    def act_card(self, press: Press) -> None:
        self._card_shown = press.value == "on"

    def act_print_rules(self, press: Press) -> None:
        if self.snapshot and not self.snapshot.locked:
            self.offer_print(card.printed(self.snapshot.group, press.value))

    def act_hand_in(self, press: Press) -> None:
        if self.snapshot and self.work and press.value == "yes":
            self.store.replies.hand_in(self.snapshot.pupil, self.work)
            self.say = "Handed in."
        self._handing_in = press.value == "ask"

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Finding your class…")
        snapshot, work = self.snapshot, self.work
        if snapshot is None:
            return [self.draw_arrival(), self.unsaved()]
        return [exam.clock(snapshot), self._draw_seated(snapshot, work)]

    def _draw_seated(self, snapshot: Snapshot, work: Assignment | None) -> h.Node:
        item = self.item
        if item and self._watching:
            leave = h.div(".o6-foot")[button("Back to my own work", "watch", "off")]
            return [self._question(snapshot, item, "On the class's screen"), leave]
        call = snapshot.up and pad(row(button("See the hand that is up", "watch", "on", main=True)))
        if item and work:
            ids = snapshot.item_ids(work)
            kicker = f"Question {ids.index(item.id) + 1} of {len(ids)}"
            onward = submit("Next question", "next", focus=True)
            if not snapshot.next_unanswered(work, item.id):
                onward = submit("Finish" if work.withholds_marks else "See how you did", "next")
            sitting = work.exam and snapshot.can_answer(work)
            return [
                call,
                lists.dots(snapshot, work, item.id),
                self._question(snapshot, item, kicker, onward),
                exam.numbers(snapshot, work, item.id) if sitting else None,
                h.div(".o6-foot")[
                    button("Look over and hand in" if sitting else "All the questions", "go")
                ],
            ]
        if work:
            asking = self._handing_in
            return [call, lists.contents(snapshot, work, self._item, self.refusal(), asking)]
        if self._card_shown and not snapshot.locked:
            return [call, way_back("All my work", "card", "off"), card.card(snapshot.group)]
        return [call, lists.home(snapshot, self.refusal(), len(self._ours()))]

    def _question(
        self, snapshot: Snapshot, item: Item, kicker: str, onward: h.Node = None
    ) -> h.Node:
        reply, told = snapshot.replies.get(item.id), snapshot.told(self.work, item.id)
        if snapshot.up and snapshot.is_up(item.id):
            takes, when = not snapshot.up.revealed, "Your teacher will show the answer."
        else:
            takes, when = bool(self.work and snapshot.can_answer(self.work)), ""
        takes = takes and not (reply and reply.told)
        body: h.Node
        if told:
            credit = credit_words(told.right, told.credit)
            body = item_views.marked(item, told.answer, onward, credit=credit)
        elif takes and not reply and (first := self._comes_first(snapshot, item)):
            body = first
        elif takes and (self._changing or not reply):
            body = self._asking(snapshot, item)
        else:
            title = f"You said {item.words(reply.answer)}" if reply else "You gave no answer"
            if item.is_whole_hand:
                title = item.words(reply.answer) if reply else "You did not finish this hand"
                when = MARKING if reply and reply.told else when and RESULTS_LATER
            about = f"It is saved. {when}" if reply else self._missed(snapshot, item)
            again = button("Change my answer", "again") if takes else None
            again = None if item.is_whole_hand else again
            saved = note(about, title=title, kind="saved", news="saved")
            body = [item.ask().still(), pad(saved, self.refusal(), row(onward, again))]
        top = item_views.top(item, snapshot.group, kicker, news=not reply or self._changing)
        return h.div(data_key=item.id)[top, body]

    def _comes_first(self, snapshot: Snapshot, item: Item) -> h.Node:
        """The way to an unanswered question whose answer this one would show."""
        if item.ask().part == 1 or self._watching or not self.work:
            return None
        ids = snapshot.item_ids(self.work)
        at, part = ids.index(item.id), item.ask().part
        nearest = map(self._item, (*reversed(ids[:at]), *ids[at + 1 :]))
        first = next((i for i in nearest if i.ask().part == part - 1 and item.gives_away(i)), None)
        if first is None or first.id in snapshot.replies:
            return None
        back = button(f"Answer question {ids.index(first.id) + 1} first", "go", first.id, main=True)
        return pad(h.p["This one carries on from another question."], row(back))

    def _missed(self, snapshot: Snapshot, item: Item) -> str:
        if snapshot.is_up(item.id):
            shown = "The results are" if item.is_whole_hand else "The answer is"
            return f"{shown} on the class's screen."
        if not self.work or self.work.withholds_marks:
            return exam.MARKS_LATER
        return "" if item.is_whole_hand else f"{item.answer_line}."

    def _asking(self, snapshot: Snapshot, item: Item) -> h.Node:
        may = snapshot.may_hint(self.work, item)
        hinted, other = may and item.id in self._hints(), None
        if self._changing:
            other = button("Keep my answer", "again", "keep")
        elif self.work and self.work.exam and not self._watching:
            other = button("Skip for now", "next")
        if hand := self._whole_hand():
            return hand.shown(other)
        notes = [self.refusal(), note(item.ask().idea, title="Hint") if hinted else None]
        if before := snapshot.replies.get(item.id):
            said = item.words(before.answer)
            notes.append(aside(f"You said {said}. That stands until you give another answer."))
        hint = button("Hint", "hint") if may and not hinted else None
        at_once = self.work and not (self.work.withholds_marks or snapshot.is_up(item.id))
        verb = "Check" if at_once else "Save"
        return item_views.asking(item, self.press, notes, hint, other, verb=verb)

    def describe(self) -> str:
        return "Your class: join it, do its work, and answer the hand that is up"
