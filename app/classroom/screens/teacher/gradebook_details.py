"""A closer look at the gradebook: one pupil, one question, or the hardest of them."""

import htpy as h

from oversix.app.classroom.gradebook.book import Gradebook
from oversix.app.classroom.gradebook.spread import bars, spread, tick
from oversix.app.classroom.model import Pupil, Reply, State
from oversix.app.classroom.screens.parts import dotted, way_back
from oversix.app.classroom.screens.teacher.gradebook_tables import figure, is_part, standing
from oversix.engine.words import listed, sentence
from oversix.widgets.controls import aside, button, note, pad

MOST_HARD = 10


def of_them(slip: str) -> str:
    """A slip is worded to be said to the pupil."""
    return slip.replace("your ", "their ")


def finding(title: h.Node, lines: list[str], *after: h.Node, key: str = "") -> h.Element:
    words = h.div[h.p(".o6-prompt")[title], [aside(line) for line in lines if line]]
    return h.li(data_key=key)[words, after]


def findings(*items: h.Node) -> h.Element:
    return h.ul(".o6-findings.o6-plain")[items]


def _title(book: Gradebook, item_id: str) -> str:
    work, number, item = book.numbered[item_id]
    question = f"{book.titles[work.id]}, question" if len(book.work) > 1 else "Question"
    return f"{question} {number}: {item.topic}"


def _replies(book: Gradebook, item_id: str) -> list[Reply]:
    return [reply for id in book.names if (reply := book.given.get((id, item_id)))]


def _opening(title: str) -> h.Node:
    heading = h.h3(data_key=title, data_news=True, data_focus=True, tabindex="-1")[title]
    return [way_back("Back", "back"), pad(heading)]


def hardest(book: Gradebook) -> h.Node:
    def line(id: str) -> h.Element:
        item, replies = book.numbered[id][2], _replies(book, id)
        wrong = [share for share in spread(item, replies) if not share.right]
        missed = f"{sum(share.pupils for share in wrong)} of {len(replies)} missed"
        commonest = f"The commonest miss: {wrong[0].words}, from {wrong[0].pupils}."
        about = [item.gist, f"{item.answer_line}. {commonest}"]
        look = button("Look at it", "question", id)
        return finding(dotted(missed, _title(book, id)), about, look, key=id)

    if not (ids := book.hardest()):
        return h.p["Nobody has missed a question." if book.given else "No answers yet."]
    return findings([line(id) for id in ids[:MOST_HARD]])


def question(book: Gradebook, item_id: str) -> h.Node:
    item, replies = book.numbered[item_id][2], _replies(book, item_id)
    gave: dict[str, list[str]] = {}
    for reply in replies:
        gave.setdefault(item.words(reply.answer), []).append(book.names[reply.pupil_id])
    waiting = [p.name for p in book.taking_part if (p.id, item_id) not in book.given]
    reason = "" if item.accepted else item.mark(item.best).reason
    return [
        _opening(_title(book, item_id)),
        pad(h.p(".o6-prompt")[item.prompt]),
        item.ask().still(),
        pad(
            note(reason, item.note, title=item.answer_line, kind="tip"),
            bars(spread(item, replies), {words: listed(names) for words, names in gave.items()}),
            aside(f"No answer from {listed(waiting)}.") if waiting else None,
        ),
    ]


def _answer(book: Gradebook, pupil: Pupil, item_id: str) -> h.Element:
    _, number, item = book.numbered[item_id]
    look, about = button("Look at it", "question", item_id), dotted(item.topic, item.gist)
    if (reply := book.given.get((pupil.id, item_id))) is None:
        return finding(f"{number}. No answer", [about], look)
    said = {
        f"{item.answer_line}.": not reply.right,
        f"{sentence(of_them(reply.slip))}.": bool(reply.slip),
        "Took the hint.": reply.hinted,
        f"Earned {figure(reply.credit)}.": is_part(reply),
        f"Answered {reply.at.astimezone():%d %b, %H:%M}.": True,
    }
    return finding(
        [f"{number}. ", tick(reply.right), " ", item.words(reply.answer)],
        [about, " ".join(words for words, so in said.items() if so)],
        look,
    )


def pupil(book: Gradebook, pupil: Pupil) -> h.Node:
    parts: list[h.Node] = []
    for work in book.work:
        asked = book.asked(work)
        begun = pupil.id in book.points[work.id].dropna().index
        if not (begun or work.is_for(pupil.id)):
            continue
        total = f"{figure(book.points[work.id][pupil.id])} out of {len(asked)}" if begun else ""
        how = ", ".join(filter(None, (total, standing(book, pupil, work))))
        lessons = [
            f"{title} ({book.reading[page][pupil.id].lower() or 'not begun'})"
            for page, title in work.lessons
            if work.state is not State.DRAFT
        ]
        parts += [
            h.p(".o6-prompt.o6-plain")[
                book.titles[work.id], f": {how or 'not begun'}" if asked else None
            ],
            aside(f"Lessons: {listed(lessons)}.") if lessons else None,
            findings([_answer(book, pupil, id) for id in asked]) if begun else None,
        ]
    return [_opening(pupil.name), pad(parts or "Nothing has been set for this pupil.")]
