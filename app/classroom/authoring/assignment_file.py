"""An assignment as a file for another teacher. It holds no pupil, and no advice to be trusted."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import htpy as h

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import (
    LONGEST_TITLE,
    MOST_ITEMS,
    Assignment,
    Reading,
    read_line,
    read_minutes,
)
from oversix.app.classroom.whole_hands.question import WholeHand, class_question, is_whole_hand
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.words import quoted
from oversix.exercises.questions.question import Question, kind_named
from oversix.exercises.study.course import Lesson
from oversix.exercises.study.skills import LEVELS, SKILLS, TOPICS
from oversix.widgets.panel import Press

FORMAT, VERSION = "oversix-assignment", 1
MOST_BYTES, LONGEST_QUESTION = 1_000_000, 8_000
EXAM_OPTIONS = ("minutes", "shuffled", "listed_only")
NOT_OURS = "That is not an assignment saved by oversix."
MALFORMED = "Part of it is missing, or is not what such a question takes."


class Loaded(NamedTuple):
    title: str
    exam: bool
    options: dict[str, Any]  # the fields of `Assignment` that bear only on an exam
    lessons: tuple[Reading, ...]
    items: list[Item]  # still to be graded
    warnings: list[str]


def file_name(work: Assignment) -> str:
    words = re.findall(r"\w+", work.title.lower())
    return f"{'-'.join(words) or 'assignment'}.oversix.json"


def write(work: Assignment, items: Sequence[Item]) -> str:
    names = ("question", "skill", "level", "accepted", "note")
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "title": work.title,
        "exam": work.exam,
        **({name: getattr(work, name) for name in EXAM_OPTIONS} if work.exam else {}),
        "lessons": [lesson.page for lesson in work.lessons],
        "questions": [{name: getattr(item, name) for name in names} for item in items],
    }
    return json.dumps(saved, ensure_ascii=False, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(
            f"That file is too big for an assignment: the limit is {MOST_BYTES:,} bytes."
        )


def _parse(data: bytes) -> dict[str, Any]:
    check_size(len(data))
    try:
        saved = json.loads(data)
    except json.JSONDecodeError as error:
        if FORMAT in error.doc[:200]:
            where = f"line {error.lineno}, column {error.colno}"
            raise BadInput(f"That assignment is damaged or cut short, at {where}.") from None
        raise BadInput(
            f"{NOT_OURS} A PBN or LIN file goes in under “Add lessons or questions”."
        ) from None
    except UnicodeDecodeError:
        raise BadInput(f"{NOT_OURS} If it was edited, save it again as UTF-8.") from None
    except (ValueError, RecursionError):
        raise BadInput(NOT_OURS) from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise BadInput(NOT_OURS)
    if _field(saved, "version", 0) > VERSION:
        raise BadInput("A later version of oversix saved that assignment. Update oversix first.")
    return saved


def _field(holder: dict[str, Any], name: str, default: Any) -> Any:
    """It must be of the default's type."""
    value = holder.get(name)
    if value is not None and type(value) is not type(default):
        kinds = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}
        wanted = kinds.get(type(default), "an object")
        raise BadInput(f"In the file, “{name}” should be {wanted}, not {quoted(ascii(value))}.")
    return default if value is None else value


def _texts(holder: dict[str, Any], name: str) -> list[str]:
    return [read_line(_field({name: each}, name, ""), name) for each in _field(holder, name, [])]


def _question(data: dict[str, Any]) -> Question:
    kind = read_line(_field(data, "kind", ""), "its kind")
    whole = is_whole_hand(data)
    if not (kind_named(kind) or whole):
        raise BadInput(f"An assignment can't hold a question of the kind {quoted(kind)}.")
    text = json.dumps(data, ensure_ascii=False)
    read_line(text, "a question", LONGEST_QUESTION)
    if {"advice", "hint"} & set(data) or data.get("deal", {}).get("game", "") not in kind:
        raise TypeError
    question = class_question(data)
    # Whatever would fail on a pupil's page fails here instead.
    shown = [question.scene(None, Press()), question.controls(None, Press())]
    if isinstance(question, WholeHand):
        question.check_lines()
    elif not question.is_judgement:
        answer = question.solution()
        wrong = [question.mark(each).reason for each in getattr(question, "labels", ())]
        shown += [question.scene(answer, Press()), question.working(answer), *wrong]
        if any(read_line(label, "an answer") != label for label in getattr(question, "labels", ())):
            raise BadInput("An answer has stray spaces in it.")
    str(h.div[shown, question.commentary(), question.prompt.strip(), question.given()])
    json.dumps(question.data, allow_nan=False)
    return question


def _item(entry: object) -> Item:
    if not isinstance(entry, dict):
        raise TypeError
    question = _question(_field(entry, "question", {}))
    skill, level = _field(entry, "skill", ""), _field(entry, "level", 0)
    known = (SKILLS | TOPICS).get(skill)
    skill = skill if known and known.game == Item.of(question).game else question.skill
    accepted = _texts(entry, "accepted")
    if question.marked_by:
        accepted = [str(question.read_text(answer)) for answer in accepted]
    elif accepted:
        raise BadInput("Only a bid, a trump, a bury or a card can be overruled.")
    note = read_line(_field(entry, "note", ""), "a note")
    return Item(question.data, skill, level if level in LEVELS else 0, None, (*accepted,), note)


def read(data: bytes, course: Sequence[Lesson]) -> Loaded:
    saved = _parse(data)
    title = read_line(_field(saved, "title", ""), "a title", LONGEST_TITLE) or "From a file"
    entries, items = _field(saved, "questions", []), []
    if len(entries) > MOST_ITEMS:
        raise BadInput(f"That has {len(entries)} questions, and an assignment holds {MOST_ITEMS}.")
    for number, entry in enumerate(entries, 1):
        try:
            items.append(_item(entry))
        except Exception as fault:  # its arguments are the stranger's, and could break it anyhow
            why = fault if isinstance(fault, BadInput | IllegalMove) else MALFORMED
            raise BadInput(f"Question {number} in that file can't be used. {why}") from None
    titles, pages = {each.page: each.title for each in course}, _texts(saved, "lessons")
    lessons = tuple(Reading(page, titles[page]) for page in dict.fromkeys(pages) if page in titles)
    missing = [quoted(page.rpartition("/")[2]) for page in pages if page not in titles]
    if not (items or lessons):
        raise BadInput("That assignment has no questions, and no lesson that is on this computer.")
    warnings = [
        f"The lesson {name} is not on this computer, so it is left out." for name in missing
    ]
    options = {
        "minutes": read_minutes(str(_field(saved, "minutes", 0)), "the file's time limit"),
        "shuffled": _field(saved, "shuffled", False),
        "listed_only": _field(saved, "listed_only", True),
    }
    return Loaded(title, _field(saved, "exam", False), options, lessons, items, warnings[:10])
