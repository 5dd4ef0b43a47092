"""The fields for an assignment's title, due date, exam rules and pupils."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

import htpy as h

from oversix.app import caller
from oversix.app.classroom.model import Assignment, Pupil, State, read_minutes
from oversix.app.classroom.screens.parts import ticks
from oversix.engine.errors import BadInput
from oversix.engine.words import quoted
from oversix.widgets.controls import aside, columns, entry, note, switch
from oversix.widgets.panel import Press

KINDS = {"homework": "At once", "exam": "Exam: held back"}
WHOM = {"all": "The whole class", "some": "Chosen pupils"}
SITTERS = {"listed": "Only names on the list", "any": "Anybody in the class"}
ORDERS = {"set": "The same for all", "shuffled": "Shuffled for each"}
TIMED = "Each pupil's time runs from when they press Start. Tap a name to give one pupil more."
EXAM = (
    "Pupils get no hints or marks, and the rest of oversix is shut to them until they hand in. "
    "Marks go out when you end the exam."
)
FROM_HOME = {
    caller.Reach.HERE: "Pupils' phones can't reach this yet",
    caller.Reach.NETWORK: "Pupils can't reach this from home",
    caller.Reach.ANYWHERE: "Pupils can reach this from home",
}


def reach() -> h.Node:
    kind = "right" if caller.reach() is caller.Reach.ANYWHERE else "hint"
    return note(caller.reach_words(), title=FROM_HOME[caller.reach()], kind=kind)


def options(work: Assignment, pupils: Sequence[Pupil]) -> h.Node:
    day = h.input(type="date", name="due", value=str(work.due or ""))
    late = "An exam takes no answers after it." if work.exam else "Later answers are marked late."
    kind = switch("Marks and feedback", "kind", KINDS, "exam" if work.exam else "homework")
    names = {pupil.id: pupil.name for pupil in pupils}
    return [
        columns(
            h.div(data_live=True)[entry("Title", "title", work.title)],
            h.label(".o6-field", data_live=True, data_key="due")[h.span["Due date, if any"], day],
        ),
        aside(f"The due date is the last day. {late}") if work.due else None,
        kind if work.state is State.DRAFT else None,
        _exam_options(work) if work.exam else None,
        switch("Who it is for", "whom", WHOM, "all" if work.only is None else "some"),
        None if work.only is None else ticks("Tick each pupil", "pupil ", names, work.only),
    ]


def _exam_options(work: Assignment) -> h.Node:
    limit = entry("Time limit in minutes, if any", "minutes", str(work.minutes or ""), number=True)
    sitters = switch("Who may sit it", "sitters", SITTERS, "listed" if work.listed_only else "any")
    return [
        aside(EXAM),
        h.div(data_live=True, data_key="minutes")[limit],
        aside(TIMED) if work.minutes else None,
        switch("Order of the questions", "order", ORDERS, "shuffled" if work.shuffled else "set"),
        sitters if work.only is None else None,
    ]


def timed(work: Assignment, press: Press) -> Assignment:
    """With the limit that is in its box, if the page has one."""
    if "minutes" not in press.fields:
        return work
    return replace(work, minutes=read_minutes(press.fields["minutes"], "a time limit"))


def _day(text: str, before: date | None) -> date | None:
    try:
        day = date.fromisoformat(text) if text else None
    except ValueError:
        raise BadInput(f"I can't read {quoted(text)} as a date.") from None
    # A browser reports the year digit by digit as it is typed.
    return before if day and day.year < 2000 else day


def changed(work: Assignment, pupils: Sequence[Pupil], press: Press) -> Assignment:
    """With the one field that the press names taken from the page."""
    name, value = press.value, press.fields.get(press.value, "")
    if name == "title":
        return replace(work, title=value)
    if name == "due":
        return replace(work, due=_day(value, work.due))
    if name == "kind":
        return replace(work, exam=value == "exam")
    if name == "minutes":
        return timed(work, press)
    if name == "order":
        return replace(work, shuffled=value == "shuffled")
    if name == "sitters":
        return replace(work, listed_only=value != "any")
    if name == "whom":
        return replace(work, only=None if value == "all" else work.only or frozenset())
    # Only the box that changed: the others may be a drawing behind when ticks come quickly.
    ticked = {pupil.id for pupil in pupils if name == f"pupil {pupil.id}"}
    if ticked and work.only is not None:
        return replace(work, only=work.only | ticked if value else work.only - ticked)
    return work
