"""A mark on the page: a line or two, with the rest behind "Why?"."""

import re

import htpy as h

from oversix.engine.words import sentence
from oversix.exercises.questions.question import Mark
from oversix.widgets.controls import note

ROOM = 84  # characters: two lines of a phone
SHORT = 25  # the better choice costs none of that room if it takes no more than this


def in_brief(reason: str, room: int = ROOM) -> tuple[str, str]:
    """As many sentences as there is room for, or else a first clause; and the rest."""
    if fault := re.match(r"[^.]* promises [^.]*; [^.]*\.", reason):
        room = max(room, fault.end())  # a promise alone does not say what is wrong
    if len(reason) <= room:
        return reason, ""
    for ending in (r"[.!?] ", r"; "):
        if stops := list(re.finditer(ending, reason[: room + 1])):
            stop = stops[-1]
            brief = reason[: stop.start()] + stop[0].strip().replace(";", ".")
            return brief, sentence(reason[stop.end() :])
    return "", reason


def feedback(
    mark: Mark, *working: h.Node, title: str = "", credit: str = "", news: str = "mark"
) -> h.Element:
    """`working` is whatever else explains the mark."""
    reason, more = (text.replace(mark.better, "").strip() for text in (mark.reason, mark.more))
    brief, rest = in_brief(reason, ROOM - max(0, len(mark.better) - SHORT))
    # A wrong answer is never left without a word. A corrected score, at more length, is one.
    if not (brief or mark.right or len(mark.better) > SHORT):
        brief, rest = in_brief(reason, len(reason.partition(". ")[0]) + 1)
    return note(
        brief,
        mark.better and h.b[mark.better],
        credit and h.small[credit],
        title=title or mark.heading,
        kind="right" if mark.right else "wrong",
        news=news,
        why=[*(h.p[text] for text in (rest, more) if text), *filter(None, working)],
    )
