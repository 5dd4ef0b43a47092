"""What a pupil sees between questions: their work, and one assignment's contents."""

from collections.abc import Callable

import htpy as h

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import DECIMALS, Assignment, Reading, State
from oversix.app.classroom.screens import parts
from oversix.app.classroom.screens.parts import badge, dotted, due_words, lines, tile
from oversix.app.classroom.screens.pupil import exam
from oversix.app.classroom.screens.pupil.snapshot import Snapshot
from oversix.engine.words import counted, sentence
from oversix.widgets.controls import aside, button, heading, note, pad, row, submit

MARKS = {True: ("✓ Right", "good"), False: ("✗ Missed", "bad")}


def _score(snapshot: Snapshot, work: Assignment) -> str:
    """Nothing, while any mark is being held back."""
    told = [snapshot.told(work, id) for id in snapshot.answered(work)]
    sat = snapshot.has_sat(work) and not work.withholds_marks and snapshot.item_ids(work)
    if None in told or not (told or sat):
        return ""
    asked = len(told) if snapshot.can_answer(work) else len(snapshot.item_ids(work))
    return f"{sum(reply.right for reply in told if reply)} of {asked} right"


def _part_marks(snapshot: Snapshot, work: Assignment) -> str:
    """The gradebook's total, where it is not simply the number right."""
    given = [snapshot.replies[id] for id in snapshot.answered(work)]
    points = round(sum(round(reply.credit, DECIMALS) for reply in given), DECIMALS)
    if points == sum(reply.right for reply in given):
        return ""
    return f"With part marks, your total is {points:g} out of {len(snapshot.item_ids(work))}."


def _standing(snapshot: Snapshot, work: Assignment) -> str:
    asked, answered = len(snapshot.item_ids(work)), len(snapshot.answered(work))
    questions = f"{answered} of {asked} answered" if answered else counted(asked, "question")
    if answered == asked or not snapshot.can_answer(work):
        questions = _score(snapshot, work) or questions
    lessons = f"{snapshot.lessons_done(work)} of {counted(len(work.lessons), 'lesson')} done"
    due = "" if snapshot.is_done(work) or work.state is State.CLOSED else due_words(work.due)
    return sentence(dotted(lessons if work.lessons else "", questions if asked else "", due))


def _badge(snapshot: Snapshot, work: Assignment) -> h.Node:
    if snapshot.is_done(work):
        return badge("Handed in" if work.withholds_marks else "✓ Done", "good")
    if not work.takes_answers:
        return badge("Closed")
    if not work.admits(snapshot.pupil):
        return badge("Not on the list", "warm")
    return badge("Exam", "warm") if work.exam else None


def _all_work(snapshot: Snapshot) -> h.Node:
    """What is still to do comes first, the soonest due at the top."""
    if not snapshot.work:
        return note(
            "Nothing has been set yet. Keep this page open: work, and any hand that your teacher "
            "puts up, will appear by itself.",
            title="You're in",
            kind="right",
        )
    to_do = [w for w in snapshot.work.values() if w.takes_answers and not snapshot.is_done(w)]
    to_do.sort(key=lambda work: (not work.exam, work.due is None, work.due))
    rest = [work for work in reversed(snapshot.work.values()) if work not in to_do]
    listed = (*to_do, *rest)
    return lines(
        [tile(w.title, _standing(snapshot, w), "open", w.id, _badge(snapshot, w)) for w in listed]
    )


def _state_of(snapshot: Snapshot, work: Assignment) -> h.Node:
    if work.withholds_marks:
        return exam.state_of(snapshot, work)
    finished = snapshot.answered(work) == snapshot.item_ids(work) or not snapshot.can_answer(work)
    if finished and (total := _score(snapshot, work)):
        again = "Tap a question to look at it again."
        return note(_part_marks(snapshot, work), again, title=total, kind="score")
    return None if work.takes_answers else aside("This is closed, and takes no more answers.")


def _lessons_of(snapshot: Snapshot, work: Assignment) -> h.Node:
    def line(lesson: Reading) -> h.Node:
        read = snapshot.lessons.get(lesson.page)
        about = f"Lesson · {read.finished} of {read.of} steps" if read else "Lesson"
        return h.a(".o6-tile.o6-entry", href=f"../{lesson.page}")[
            h.b[lesson.title],
            badge("✓ Done", "good") if read and read.done else None,
            h.span[about],
        ]

    if not work.lessons:
        return None
    if snapshot.locked:
        return aside("Its lessons open once you have handed in.")
    ours = snapshot.group.departs_from(work.lessons)
    differs = f"The lessons teach the standard rules. In this class: {ours}."
    return [
        lines(map(line, work.lessons)),
        aside(differs) if ours else None,
    ]


def _questions_of(snapshot: Snapshot, work: Assignment, item: Callable[[str], Item]) -> h.Node:
    answered = snapshot.answered(work)

    def line(number: int, id: str) -> h.Node:
        reply = snapshot.replies[id] if id in answered else None
        told = reply and snapshot.told(work, id)
        about = f"You said {item(id).words(reply.answer)}" if reply else "Not answered"
        mark = badge(*MARKS[told.right]) if told else None
        return tile(f"Question {number}", about, "go", id, mark)

    numbered = enumerate(snapshot.item_ids(work), 1)
    return lines([line(number, id) for number, id in numbered if snapshot.can_see(work, id)])


def dots(snapshot: Snapshot, work: Assignment, here: str) -> h.Node:
    def dot(id: str) -> h.Node:
        told = snapshot.told(work, id)
        mark = told and ("o6-good" if told.right else "o6-bad")
        return h.i(
            class_=[mark or (id in snapshot.replies and "o6-given"), id == here and "o6-here"]
        )

    ids = snapshot.item_ids(work)
    return h.div(class_=["o6-dots", {"o6-many": len(ids) > 14}], aria_hidden="true")[map(dot, ids)]


def contents(
    snapshot: Snapshot,
    work: Assignment,
    item: Callable[[str], Item],
    refusal: h.Node,
    handing_in: bool,
) -> h.Node:
    left = len(snapshot.item_ids(work)) - len(snapshot.answered(work))
    steps: list[h.Node] = []
    if snapshot.must_start(work):
        steps.append(submit("Start", "next"))
    elif snapshot.next_unanswered(work):
        start = "Start the questions" if work.lessons else "Start"
        begun = snapshot.answered(work) or snapshot.sitting(work).started
        steps.append(submit("Carry on" if begun else start, "next"))
    if work.exam and snapshot.can_answer(work) and not snapshot.must_start(work):
        steps.append(button("Hand in", "hand_in", "ask", main=not left))
    controls: h.Node = row(steps)
    if handing_in and snapshot.can_answer(work):
        why = f"{exam.left_out(snapshot, work)}You can't change anything afterwards."
        controls = parts.are_you_sure("Hand it in?", why, "Hand it in", "hand_in")
    due = due_words(work.due) if snapshot.can_answer(work) else ""
    return [
        parts.way_back("All my work", "open"),
        pad(
            heading(dotted(snapshot.pupil.name, due), work.title, news=True),
            None if handing_in and snapshot.can_answer(work) else _state_of(snapshot, work),
            _lessons_of(snapshot, work),
            refusal,
            controls,
            _questions_of(snapshot, work, item),
        ),
    ]


def home(snapshot: Snapshot, refusal: h.Node, classes: int) -> h.Node:
    name, several = snapshot.pupil.name, classes > 1 and not snapshot.locked
    hello = heading(snapshot.group.name, f"Hello, {name}.", news=True)
    return [
        pad(hello, refusal, _all_work(snapshot), aside(exam.SHUT) if snapshot.locked else None),
        h.div(".o6-foot")[
            None if snapshot.locked else button("Our card and rules", "card", "on"),
            button(f"Not {name}?", "another"),
            button("My other classes", "class") if several else None,
        ],
    ]
