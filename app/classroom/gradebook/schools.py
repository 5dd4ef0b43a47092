"""Totals as the files that schools' systems take. docs/school-systems.md gives the sources.

Each file is built from the columns that its system knows pupils by, and from no others, so no old
mark in a class list can ride along.
"""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from math import isnan
from pathlib import Path

from oversix.app.classroom.gradebook.book import Gradebook
from oversix.app.classroom.model import Assignment, Pupil
from oversix.app.classroom.roster import headings as known
from oversix.engine.errors import BadInput
from oversix.exercises.records.frames import as_text

CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")
CANVAS_TOTALS = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")
EMAIL = re.compile(r"mail|courriel|correo")
MOODLE_ID = re.compile(r"idnumber|username|student(id|number)")
SCRIPT_STEPS = (
    "Open script.google.com, start a new project, and paste this whole file over its code.",
    "Beside Services press +, and add Google Classroom API.",
    "Check that CLASS_NAME is your class's name in Classroom. Save, and press Run.",
    "It posts each assignment to the class, with the marks as drafts for you to return.",
    "To send marks again, paste the new file into the same project.",
)


@dataclass(frozen=True)
class File:
    rows: list[list[str]]  # the headings first
    sent: list[Pupil]
    unknown: list[Pupil]  # have marks, but no id of their own that the system would find
    advice: str
    script: str = ""  # a program that enters the marks, for a system that takes no file

    @property
    def data(self) -> bytes:
        """With no byte-order mark, which an importer may take for part of the first heading."""
        text = io.StringIO()
        csv.writer(text).writerows(self.rows)
        return text.getvalue().encode()


def _marked(book: Gradebook) -> list[Assignment]:
    if not (work := [each for each in book.work if book.asked(each)]):
        raise BadInput("No questions were set here, so there are no marks to send.")
    return work


def _marks(book: Gradebook, pupil: Pupil, none: str = "") -> list[str]:
    points = (book.points[work.id][pupil.id] for work in _marked(book))
    return [none if isnan(each) else f"{each:g}" for each in points]


def _with_marks(book: Gradebook) -> list[Pupil]:
    """A row of blanks would wipe out what the teacher has entered there by hand."""
    return [pupil for pupil in book.taking_part if any(_marks(book, pupil))]


def _known_by(book: Gradebook, column: str) -> set[str]:
    """The pupils who have an id there that nobody else has."""
    ids = {pupil.id: pupil.cells.get(column, "").casefold() for pupil in book.pupils}
    counts = Counter(ids.values())
    return {pupil for pupil, id in ids.items() if id and counts[id] == 1}


def _columns(book: Gradebook, wanted: Callable[[str], object]) -> list[str]:
    theirs = (c for c in known.id_columns(book.group.columns) if not known.SOMEBODY_ELSE.search(c))
    return [column for column in theirs if wanted(known.plain(column))]


def _names(pupil: Pupil) -> tuple[str, str]:
    """First name and surname, as the list gave them where it had both."""
    first, last = (
        next((cell for c, cell in pupil.cells.items() if known.word(c) in words), "")
        for words in (known.FIRST, known.LAST)
    )
    if not (first and last):
        first, _, last = pupil.name.rpartition(" ")
    return as_text(first), as_text(last)


def _out_of(book: Gradebook) -> list[str]:
    return [as_text(book.heading(work)) for work in _marked(book)]


def _needs(what: str, system: str) -> BadInput:
    return BadInput(
        f"The class list has no {what}. Download the gradebook from {system} as CSV, and load it "
        "under Pupils. Pupils with the same names keep their marks and gain their ids."
    )


def _from_canvas(columns: Collection[str]) -> bool:
    """Another list's "ID" could be some other student's number in Canvas."""
    return "Section" in columns and ("Student" in columns or "LastName" in columns)


def canvas(book: Gradebook) -> File:
    given = set(book.group.columns)
    halves = ["LastName", "FirstName"] if {"LastName", "FirstName"} <= given else []
    if not (given & set(CANVAS_IDS[1:]) or (_from_canvas(given) and "ID" in given)):
        raise _needs("Canvas ids", "Canvas")
    extra = [column for column in ("Integration ID", "Root Account") if column in given]
    who = [*(halves or ["Student"]), *CANVAS_IDS, *extra, "Section"]

    def row(pupil: Pupil) -> list[str]:
        cells = {"Student": pupil.name} | {c: cell for c, cell in pupil.cells.items() if cell}
        if not _from_canvas(pupil.cells):
            cells.pop("ID", None)
        return [cells.get(c, "") if c in CANVAS_IDS else as_text(cells.get(c, "")) for c in who]

    def title(work: Assignment) -> str:
        """Canvas takes "(2)" for an assignment's id, and passes over a "Final Score"."""
        text = re.sub(r"\((\d+)\)$", r"[\1]", book.titles[work.id])
        text = CANVAS_TOTALS.sub(lambda found: found[0].capitalize(), text)
        return as_text(f"{text} marks" if text in who else text)

    found = _known_by(book, "ID") & {p.id for p in book.pupils if _from_canvas(p.cells)}
    found = found.union(*(_known_by(book, column) for column in CANVAS_IDS[1:]))
    work, pupils = _marked(book), _with_marks(book)
    sent = [pupil for pupil in pupils if pupil.id in found]
    rows = [
        [*who, *map(title, work)],
        ["Points Possible", *[""] * len(who[1:]), *(str(len(book.asked(w))) for w in work)],
        *([*row(pupil), *_marks(book, pupil)] for pupil in sent),
    ]
    advice = "In Canvas, open Grades and choose Import."
    return File(rows, sent, [pupil for pupil in pupils if pupil not in sent], advice)


def moodle(book: Gradebook) -> File:
    ids = _columns(book, EMAIL.search) + _columns(book, MOODLE_ID.fullmatch)
    if not ids:
        raise _needs("email addresses, ID numbers or usernames", "Moodle")
    pupils, known_by = _with_marks(book), {column: _known_by(book, column) for column in ids}
    best = max(ids, key=lambda column: sum(pupil.id in known_by[column] for pupil in pupils))
    sent = [pupil for pupil in pupils if pupil.id in known_by[best]]
    # One blank in the column that the teacher maps would stop the whole import.
    whole = [c for c in book.group.columns if c in ids and all(p.id in known_by[c] for p in sent)]
    rows = [
        ["First name", "Last name", *map(as_text, whole), *_out_of(book)],
        *([*_names(p), *(p.cells[c] for c in whole), *_marks(book, p, "-")] for p in sent),
    ]
    advice = (
        f"In Moodle, import it as a CSV file under Grades. Identify users by “{best}”, and map "
        "each column of marks to a grade item with the same maximum."
    )
    return File(rows, sent, [pupil for pupil in pupils if pupil not in sent], advice)


def classroom(book: Gradebook) -> File:
    if not (emails := _columns(book, EMAIL.search)):
        raise _needs("email addresses", "Google Classroom")
    email = max(emails, key=lambda column: len(_known_by(book, column)))
    pupils, found = _with_marks(book), _known_by(book, email)
    sent = [pupil for pupil in pupils if pupil.id in found]
    sent.sort(key=lambda pupil: [*map(known.plain, reversed(_names(pupil)))])
    rows = [
        ["Last Name", "First Name", "Email Address", *_out_of(book)],
        *([*reversed(_names(p)), p.cells[email], *_marks(book, p)] for p in sent),
    ]
    advice = (
        "The script enters them for you: open it, and follow its first lines. "
        "The CSV is in order of surname, to copy from by hand."
    )
    unknown = [pupil for pupil in pupils if pupil not in sent]
    return File(rows, sent, unknown, advice, _script(book, {p.id: p.cells[email] for p in sent}))


def _script(book: Gradebook, emails: dict[str, str]) -> str:
    """For Google's Apps Script. Whatever anybody typed is in it only as a JSON string."""

    def assignment(work: Assignment) -> dict[str, object]:
        points = book.points[work.id]
        marks = [(email, points[id]) for id, email in emails.items() if not isnan(points[id])]
        return {"title": book.titles[work.id], "maxPoints": len(book.asked(work)), "marks": marks}

    marked = [json.dumps(each) for each in map(assignment, _marked(book)) if each["marks"]]
    return "\n".join(
        [
            "// Marks from oversix, for Google Classroom.",
            *(f"// {number}. {step}" for number, step in enumerate(SCRIPT_STEPS, 1)),
            f"\nconst CLASS_NAME = {json.dumps(book.group.name)};\n",
            "const ASSIGNMENTS = [",
            *(f"  {each}," for each in marked),
            "];\n",
            Path(__file__).with_name("classroom.gs").read_text(encoding="utf-8"),
        ]
    )


SYSTEMS: dict[str, tuple[str, Callable[[Gradebook], File]]] = {
    "canvas": ("Canvas", canvas),
    "moodle": ("Moodle", moodle),
    "classroom": ("Google Classroom", classroom),
}
