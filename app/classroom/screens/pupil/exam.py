"""What an exam adds to a pupil's page: its terms, its clock, and the way to each question."""

import htpy as h

from oversix.app.classroom import model
from oversix.app.classroom.model import Assignment
from oversix.app.classroom.screens.pupil.snapshot import Snapshot
from oversix.app.classroom.store.replies import NOT_LISTED
from oversix.engine.words import counted, listed
from oversix.widgets.controls import button, note

TERMS = (
    "There are no hints, and the rest of oversix is shut until you hand in. Until then you can "
    "skip a question, go back and change your answers. Marks come when your teacher ends the exam."
)
SHUT = "An exam is on, so your other work and the rest of oversix are shut for now."
SAVED = "An answer counts once the page says “It is saved”."
MARKS_LATER = "Marks come when your teacher ends the exam."
MOST_NAMED = 8  # unanswered questions


def state_of(snapshot: Snapshot, work: Assignment) -> h.Node:
    """Of an exam whose marks are not out."""
    sitting = snapshot.sitting(work)
    if snapshot.can_answer(work):
        timed = work.minutes and not sitting.started
        allowed = counted((work.minutes or 0) + sitting.extra, "minute")
        limit = f"You have {allowed} from when you press Start, even if you leave this page."
        return note(limit if timed else None, TERMS, SAVED, title="This is an exam")
    if sitting.handed_in:
        return note(MARKS_LATER, title="Handed in", kind="score")
    if sitting.finished(work):
        kept = f"The answers that you saved have been handed in. {MARKS_LATER}"
        return note(kept, title="Your time is up", kind="score", news="time")
    if work.takes_answers:
        return note(NOT_LISTED, title="You are not on the list")
    return note(MARKS_LATER, title="The exam's date has passed", kind="score")


def clock(snapshot: Snapshot) -> h.Node:
    """The browser only shows it running down. The server decides when the time is up."""
    if (ends := snapshot.deadline()) is None:
        return None
    left = max(0.0, (ends - model.clock()).total_seconds())
    face = h.b(role="timer", data_countdown=f"{left:.2f}")[f"{left // 60:.0f}:{int(left % 60):02}"]
    return h.p(".o6-exam-clock", data_key="clock")["Time left ", face]


def numbers(snapshot: Snapshot, work: Assignment, here: str) -> h.Node:
    answered = snapshot.answered(work)

    def number(place: int, id: str) -> h.Node:
        done = id in answered
        name = f"Question {place}, {'answered' if done else 'not answered'}"
        more = {"aria_label": name, "aria_current": id == here and "step", "data_given": done}
        return button(place, "go", id, main=False, **more)

    buttons = [number(place, id) for place, id in enumerate(snapshot.item_ids(work), 1)]
    return h.div(".o6-numbers", role="group", aria_label="Go to a question")[buttons]


def left_out(snapshot: Snapshot, work: Assignment) -> str:
    answered = snapshot.answered(work)
    left = [str(n) for n, id in enumerate(snapshot.item_ids(work), 1) if id not in answered]
    which = f": {listed(left)}" if len(left) <= MOST_NAMED else ""
    return f"You have left {counted(len(left), 'question')} unanswered{which}. " if left else ""
