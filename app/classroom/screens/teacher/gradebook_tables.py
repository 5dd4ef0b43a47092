"""The gradebook's grids: pupils down the side, and questions, assignments or lessons across."""

from collections.abc import Sequence
from math import isnan

import htpy as h

from oversix.app.classroom.gradebook.book import DONE, Gradebook
from oversix.app.classroom.gradebook.spread import tick
from oversix.app.classroom.model import DECIMALS, Assignment, Pupil, Reply
from oversix.engine.words import counted


def figure(points: float) -> str:
    return "–" if isnan(points) else f"{round(points, DECIMALS):g}"


def is_part(reply: Reply) -> bool:
    return figure(reply.credit) not in ("0", "1")


def _link(label: h.Node, act: str, value: str, name: str | None = None) -> h.Element:
    return h.button(type="button", data_act=act, value=value, aria_label=name, title=name)[label]


def _grid(
    title: str,
    heads: h.Node,
    rows: Sequence[tuple[Pupil, h.Node]],
    foot: tuple[str, h.Node],
    *,
    worded: bool = False,
) -> h.Element:
    body = [
        h.tr(data_key=pupil.id)[h.th(scope="row")[_link(pupil.name, "pupil", pupil.id)], cells]
        for pupil, cells in rows
    ]
    return h.div(".o6-marks.o6-plain", role="region", aria_label=title, tabindex=0, data_key=title)[
        h.table[
            h.thead(class_={"o6-worded": worded})[h.tr[h.th(scope="col")["Pupil"], heads]],
            h.tbody[body],
            h.tfoot[h.tr[h.th(scope="row")[foot[0]], foot[1]]],
        ]
    ]


def standing(book: Gradebook, pupil: Pupil, work: Assignment) -> str:
    """Whatever the teacher should know beside a total."""
    asked = book.asked(work)
    done = sum((pupil.id, id) in book.given for id in asked)
    handed_in = pupil.id in book.handed_in.get(work.id, {})
    notes = {
        "not joined": not pupil.joined,
        "not on the list": work.is_for(pupil.id) and not work.admits(pupil),
        f"{done} answered": done < len(asked) and (done or handed_in),
        "late": (pupil.id, work.id) in book.late,
        "handed in": work.withholds_marks and handed_in,
    }
    return ", ".join(words for words, so in notes.items() if so)


def _totals(book: Gradebook, pupils: Sequence[Pupil], work: Assignment) -> list[h.Element]:
    points = book.points[work.id].to_dict()
    return [
        h.td[h.b[figure(points[pupil.id])], h.small[standing(book, pupil, work)]]
        if work.is_for(pupil.id) or not isnan(points[pupil.id])
        else h.td[h.small["not set"]]
        for pupil in pupils
    ]


def _cell(book: Gradebook, pupil: Pupil, item_id: str, *, answers: bool) -> h.Element:
    if (reply := book.given.get((pupil.id, item_id))) is None:
        return h.td
    words = book.numbered[item_id][2].words(reply.answer)
    part = is_part(reply)
    tone = "o6-partly" if part else "o6-good" if reply.right else "o6-bad"
    return h.td(class_=tone, title=words)[
        tick(reply.right), f" {words}" if answers else None, part and h.small[figure(reply.credit)]
    ]


def by_question(book: Gradebook, pupils: Sequence[Pupil], *, answers: bool) -> h.Element:
    (work,), counts = book.work, book.by_question
    heads = [
        h.th(scope="col")[_link(number, "question", id, f"Question {number}: {item.topic}")]
        for id, (_, number, item) in book.numbered.items()
    ]
    rows = [
        (pupil, [total, *(_cell(book, pupil, id, answers=answers) for id in book.numbered)])
        for pupil, total in zip(pupils, _totals(book, pupils, work), strict=True)
    ]
    right = [
        h.td[right, h.small[f"/{answered}"]] if answered else h.td["–"]
        for answered, right in counts.to_numpy().tolist()
    ]
    total = h.th(scope="col")["Total", h.small[f"out\u00a0of\u00a0{len(heads)}"]]
    average = h.td[figure(book.points[work.id].mean()), h.small["average"]]
    return _grid("Pupils by question", [total, heads], rows, ("Right", [average, right]))


def by_assignment(book: Gradebook, pupils: Sequence[Pupil]) -> h.Element:
    marked = [work for work in book.work if book.asked(work)]
    heads = [
        h.th(scope="col")[
            _link(book.titles[work.id], "work", work.id), h.small[f"out of {len(book.asked(work))}"]
        ]
        for work in marked
    ]
    columns = [_totals(book, pupils, work) for work in marked]
    rows = [(pupil, [column[at] for column in columns]) for at, pupil in enumerate(pupils)]
    averages = [h.td[figure(book.points[work.id].mean())] for work in marked]
    return _grid("Pupils by assignment", heads, rows, ("Average", averages), worded=True)


def by_lesson(book: Gradebook, pupils: Sequence[Pupil]) -> h.Element:
    def cell(pupil: Pupil, page: str) -> h.Element:
        if not (words := book.reading[page][pupil.id]):
            return h.td["–"]
        return h.td(class_="o6-good" if words == DONE else "o6-partly")[words]

    heads = [h.th(scope="col")[h.div[lesson.title]] for lesson in book.lessons]
    rows = [(pupil, [cell(pupil, page) for page, _ in book.lessons]) for pupil in pupils]
    # Not "0 of 5", which under a pupil's "2 of 5" would read as more of the same.
    done = (book.reading == DONE).sum()
    foot = [h.td[counted(int(done[page]), "pupil")] for page, _ in book.lessons]
    return _grid("Pupils by lesson", heads, rows, ("Done by", foot), worded=True)
