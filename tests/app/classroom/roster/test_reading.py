"""Rosters as spreadsheets and school systems save them. Every name here is made up."""

import io
import random
import zipfile
from datetime import datetime

import openpyxl
import pytest

from oversix.app.classroom.model import MOST_PUPILS
from oversix.app.classroom.roster.layout import Role
from oversix.app.classroom.roster.reading import Roster, read_roster
from oversix.app.classroom.roster.rows import MOST_BYTES
from oversix.engine.errors import BadInput
from oversix.exercises.records.model import read_name

CLEAN = "ID,First name,Last name\n007,José,Núñez\n12345678901234567890,Ada,King\n"
NAMES = ["José Núñez", "Ada King"]


def names(data):
    return [pupil.name for pupil in read_roster(data.encode()).pupils]


def workbook(*sheets, formats=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for cell, number_format in (formats or {}).items():
        sheet[cell].number_format = number_format
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def package(**parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in parts.items():
            zipped.writestr(name, data)
    return file.getvalue()


def test_a_clean_file():
    roster = read_roster(CLEAN.encode())
    assert (roster.columns, roster.warnings) == (("ID", "First name", "Last name"), ())
    assert [pupil.name for pupil in roster.pupils] == NAMES
    assert roster.pupils[0].cells == {"ID": "007", "First name": "José", "Last name": "Núñez"}
    assert roster.pupils[1].cells["ID"] == "12345678901234567890"


SAVED = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac lines": CLEAN.replace("\n", "\r").encode(),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "semicolons": CLEAN.replace(",", ";").encode(),
    "named separator": f"sep=;\r\n{CLEAN.replace(',', ';')}".encode(),
    "titles": f"Students\nName:,Mrs Lee,Room,4\n,,\n{CLEAN}".encode(),
    "blank rows and columns": ("," + CLEAN.replace("\n", ",,\n,,,\n\n,")).encode(),
    "spaces": CLEAN.replace(",", " , ").encode(),
    "protected zeros": CLEAN.replace("007", '="007"').encode(),
    "headings again": CLEAN.replace("\n1", "\nID,First name,Last name\n1").encode(),
    "total": f"{CLEAN},Total: 2,\n".encode(),
    "xlsx": workbook([["Period 3"], [], *(line.split(",") for line in CLEAN.splitlines())]),
    "second sheet": workbook([["Read me"]], [line.split(",") for line in CLEAN.splitlines()]),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_it_is_really_saved_reads_like_a_clean_one(how):
    clean, saved = read_roster(CLEAN.encode()), read_roster(SAVED[how])
    assert (saved.columns, saved.pupils) == (clean.columns, clean.pupils)
    assert bool(saved.warnings) == (how in ("Windows", "total", "second sheet", "headings again"))


@pytest.mark.parametrize(
    "text",
    [
        'Student Name,ID\n"Núñez, José",1\n"King, Ada",2',
        "Name\nNúñez, José\nKing, Ada",
        "Name;ID\nNúñez, José;1\nKing, Ada;2",
        "Name;Vorname\nNúñez;José\nKing;Ada",
        "Nom;Prénom\nNúñez;José\nKing;Ada",
        "Name,Surname\nJosé,Núñez\nAda,King",
        "Name,Surname\nJosé Núñez,Núñez\nAda King,King",
        "STUDENT_LAST_NAME,Student's first name\nNúñez,José\nKing,Ada",
        "Teacher name,Parent name,Pupil\nA B,C D,José Núñez\nA B,E F,Ada King",
        "José Núñez\nAda King\n",
        "Núñez, José\nKing, Ada\n",
        "Tuesday class\n007,José,Núñez\n008,Ada,King\n",
        "007,José Núñez,Student\n008,Ada King,Student\n",
        "Kid,Locker\nJosé Núñez,4\nAda King,5\n",
        "Name\nJose\u0301\xa0 Núñez\u200b\n\u202eAda\tKing",
    ],
)
def test_the_names_are_found(text):
    assert names(text) == NAMES


FOUR = ["Ann Lee", "Ben Okoro", "Cora Diaz", "Dev Shah"]
PARENTS = ["Mary Lee", "Paul Okoro", "Rosa Diaz", "Nina Shah"]


def listing(top, row, people=FOUR):
    """`row` is filled with each pupil's number, first name, surname and parent."""
    rows = (
        row.format(n=n, f=name.split()[0], s=name.split()[1], p=parent)
        for n, (name, parent) in enumerate(zip(people, PARENTS, strict=True), 1)
    )
    return "\n".join([top, *rows])


def pairs(top, row):
    return "\n".join([top, row.format(1, *FOUR[:2]), row.format(2, *FOUR[2:])])


# Each with part of what the teacher must be told, if it could be read another way.
KEPT = [
    (listing("Child,Name,Phone", "{f} {s},{p},555-010{n}"), "names under “Name” too"),
    (listing("Name,Name of child", "{p},{f} {s}"), "names under “Name” too"),
    (listing("Parent,Student", "{p},{f} {s}"), "names under “Parent” too"),
    (listing("First name,Last name,Child's name", "Al,{s},{f} {s}"), ""),
    (listing("First,Last,Student first,Student last", "Al,Bo,{f},{s}"), ""),
    (listing("Student #,Name,Preferred name", "{n},{f} {s},{f}y"), ""),
    (listing("", "{f} {s},{p}"), "same surnames"),
    (listing("", "{f},{s}"), "which column is which"),
    (listing("", "{n}. {f} {s}"), ""),
    (listing("", "{n}) {s}, {f}"), "each line as one name"),
    (listing("", "{n}\t{f} {s}"), ""),
    (listing("Tuesday beginners", "• {f} {s}"), "Not ticked: “Tuesday beginners”"),
    (listing("Name,Room\nPeriod 1,4b", "{f} {s},4b"), "Not ticked: “Period 1”"),
    ("```\n" + ", ".join(FOUR) + "\n```", "one after another"),
    (listing("Names:", "- {f} {s}"), ""),
    (listing("", "{f} {s} - (020) 555-010{n}"), "Look at"),
    (listing("", "{f} {s} <{f}@example.org>;"), "Look at"),
    (listing("Nombre,Primer apellido,Segundo apellido", "{f},{s},"), ""),
    (listing("Apellido paterno,Apellido materno,Nombre(s)", "{s},,{f}"), ""),
    (", ".join(FOUR), "one after another"),
    (",".join(FOUR), "one after another"),
    ("Ann Lee, Ben Okoro,\nCora Diaz and Dev Shah", "one after another"),
    ("Lee, Ann; Okoro, Ben; Diaz, Cora; Shah, Dev", "one after another"),
    (pairs("Pair,Player 1,Player 2", "{},{},{}"), "Each row has 2 names"),
    (pairs("Table,North,South", "{},{},{}"), "Each row has 2 names"),
    (pairs("No,Name,Partner", "{},{},{}"), "Each row has 2 names"),
    (pairs("Table,Pair", "{},{} & {}"), "Look at"),
    (pairs("", "Pair {},{},{}"), "Each row has 2 names"),
    (pairs("Monday,Thursday", "{1},{2}"), "Each row has 2 names"),
    (pairs("Name,Phone,,Name,Phone", "{1},555,,{2},556"), "Each row has 2 names"),
    ("First,Last,,First,Last\nAnn,Lee,,Ben,Okoro\nCora,Diaz,,Dev,Shah", "Each row has 2 names"),
    (
        "Name,Email\nPeriod 1,\nAnn Lee,a@x.org\nBen Okoro,b@x.org\n"
        "Robins,\nCora Diaz,c@x.org\nDev Shah,d@x.org",
        "Not ticked: “Period 1” and “Robins”",
    ),
]


@pytest.mark.parametrize(("text", "doubt"), KEPT)
def test_a_list_as_teachers_keep_it_is_read_and_any_doubt_is_told(text, doubt):
    roster = read_roster(text)
    assert [pupil.name for pupil in roster.pupils] == FOUR
    assert doubt in " ".join(roster.warnings) if doubt else not roster.warnings


def test_no_column_of_names_is_dropped_in_silence():
    assert "Cora Diaz" in names("Player 1,Player 2\nAl 2nd,Ben Okoro\nCora Diaz,Dev Shah")
    assert "no first names" in read_roster("Surname,ID\nLee,1\nOkoro,2").warnings[0]
    some = read_roster("Ann Lee,1\nBen Okoro,Cora Diaz\nDev Shah,2")
    assert "names under “Column 2” too" in " ".join(some.warnings)


def test_both_surnames_are_kept():
    assert names("Nombre,Apellido 1,Apellido 2\nJosé María,Núñez,Paz") == ["José María Núñez Paz"]


@pytest.mark.parametrize(
    "text",
    [
        "Pair,Player 1,Email 1,Player 2,Email 2\n7,Ann Lee,a@x.org,Ben Okoro,b@x.org",
        "Pair,Player 1,Player 2,Email 1,Email 2\n7,Ann Lee,Ben Okoro,a@x.org,b@x.org",
        "Pair,Email,Name,,Pair,Email,Name\n7,a@x.org,Ann Lee,,7,b@x.org,Ben Okoro",
    ],
)
def test_in_a_row_of_two_each_has_their_own_cells(text):
    assert [pupil.cells for pupil in read_roster(text).pupils] == [
        {"Pair": "7", "Name": "Ann Lee", "Email": "a@x.org"},
        {"Pair": "7", "Name": "Ben Okoro", "Email": "b@x.org"},
    ]


def test_the_teacher_has_the_last_word():
    roster = read_roster(listing("Child,Name,Phone", "{f} {s},{p},555-010{n}"))
    parents = roster.with_role(0, Role.SKIP).with_role(1, Role.NAME)
    assert ([p.name for p in parents.pupils], parents.columns) == (PARENTS, ("Name", "Phone"))
    assert parents.warnings == ()
    fewer = roster.with_ticks({roster.entries[0].key: False})
    assert [pupil.name for pupil in fewer.pupils] == FOUR[1:]
    misread = read_roster("Jo,West\nAl,King")
    assert "names under “Jo” too" in misread.warnings[0]
    again = Roster.of(misread.sheets, misread.table.sheet, 0)
    assert [pupil.name for pupil in again.pupils] == ["Jo West", "Al King"]


def test_what_is_not_guessed_takes_one_choice_in_the_preview():
    roles = read_roster("José Núñez,Student\nAda King,Student")
    assert "names under “José Núñez” too" in " ".join(roles.warnings)
    assert [p.name for p in Roster.of(roles.sheets, roles.table.sheet, 0).pupils] == NAMES
    across = read_roster(f"Name,{','.join(FOUR)}\nRoom,1,2,3,4")
    assert [p.name for p in Roster.of(across.sheets, across.sheets[-1]).pupils] == FOUR


def test_marks_under_any_heading_are_not_kept():
    roster = read_roster("Name,ID,Year,Essay,Quiz,Oral\nAnn Lee,7,9,85%,,B+\nBo Ray,8,9,7.5,,A")
    assert roster.columns == ("Name", "ID", "Year")
    assert "left out “Essay” and “Oral”" in roster.warnings[0]


@pytest.mark.parametrize(
    ("text", "why"), [("Name,ID\n", "no names under “Name”"), ("1,2\n3,4\n", "no column of names")]
)
def test_a_list_of_nobody_says_why(text, why):
    roster = read_roster(text)
    assert (roster.pupils, why in roster.warnings[0]) == ((), True)


def test_a_suffix_is_not_a_first_name():
    text = 'Name,ID\n"King, Sam, Jr.",1\n"Al King, Sr.",2'
    assert names(text) == ["Sam King Jr.", "Al King, Sr."]


SYSTEMS = {
    "Canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (4410),Current Score\n"
        ",,,,,Manual Posting,\n    Points Possible,,,,,10.00,(read only)\n"
        '"Núñez, José",51,007,jn,Cards,9.00,90\n"King, Ada",52,008,ak,Cards,,\n'
        '"Student, Test",53,,0f3a,Cards,,\n',
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
    ),
    "Moodle": (
        '"First name","Last name","ID number","Email address","Course total (Real)",'
        '"Last downloaded from this course"\nJosé,Núñez,007,j@example.org,-,1700000000\n'
        "Ada,King,,a@example.org,-,1700000000\n",
        ["First name", "Last name", "ID number", "Email address"],
    ),
    "Google Classroom": (
        "Last Name,First Name,Email Address,Essay\nDate,,,4 Jan 2027\nPoints,,,100\n"
        "Núñez,José,j@example.org,90\nKing,Ada,a@example.org,\n",
        ["Last Name", "First Name", "Email Address"],
    ),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_school_systems_export(system):
    text, ids = SYSTEMS[system]
    assert names(text) == NAMES
    assert list(read_roster(text.encode()).columns) == ids


def test_numbers_in_a_workbook_read_as_they_are_shown():
    rows = [["Name", "ID"], ["A", 7], ["B", 123456789012345.0], ["C", 12345], ["D", 2.5]]
    rows.append(["E", datetime(2010, 3, 4)])
    roster = read_roster(workbook(rows, formats={"B2": "00000", "B4": r"000\-0000"}))
    ids = [pupil.cells["ID"] for pupil in roster.pupils]
    assert ids == ["00007", "123456789012345", "001-2345", "2.5", "2010-03-04"]


@pytest.mark.parametrize(
    "data", [b"Name,ID\nAda,1.23457E+11", workbook([["Name", "ID"], ["Ada", 1.2345678901e19]])]
)
def test_rounded_ids_are_pointed_out(data):
    assert "rounded the long numbers under “ID”" in read_roster(data).warnings[0]


def test_nobody_is_lost_or_doubled_without_a_word():
    long = "Wolfeschlegelsteinhausen " * 2
    text = f"Name,ID,ID\nSam Lee,1,a\nsam lee,2\nSam Lee,1,a\n,3\n{long},4\n{long},5\n"
    roster = read_roster(text.encode())
    assert roster.columns == ("Name", "ID", "ID [3]")
    assert names(text) == ["Sam Lee", "sam lee (2)", long[:40], f"{long[:36]} (2)"]
    twice, changed, nameless = roster.warnings
    assert ("row 5" in nameless, "“Sam Lee”" in twice, "“sam lee (2)”" in changed) == (True,) * 3
    assert names("Name\nSam\nSam") == ["Sam", "Sam (2)"]


def test_formulas_and_html_are_only_names():
    assert names("Name\n=A1+1\n<b>Al</b>\n@home") == ["=A1+1", "<b>Al</b>", "@home"]


TYPES = "[Content_Types].xml"
REFUSED = {
    "empty": b" \n,,\n",
    "Row 3 opens a quotation mark": b'Name\nAl\n"Bo\nCy\n',
    "old Excel file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
    "OpenDocument": package(**{"content.xml": "<a/>"}),
    "zip file": package(roster=CLEAN),
    "web page": b"<html><table><tr><td>Name",
    "PDF": b"%PDF-1.7",
    "other kind of file": bytes(range(256)),
    "damaged": SAVED["xlsx"][:-300],
    "more than 2 MB": b"a" * (MOST_BYTES + 1),
    "unpacks to more than": package(**{TYPES: "", "xl/sharedStrings.xml": bytes(20_000_000)}),
    "too many cells": package(**{TYPES: "", "xl/worksheets/sheet1.xml": "<c/>" * 400_000}),
    f"more than {MOST_PUPILS} pupils": b"Name\n" + b"".join(b"P%d\n" % n for n in range(501)),
    "5,000 rows": b"a\n" * 900_000,
    "too long": b"Name\n" + b"a" * 200_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_roster(REFUSED[cause])


def test_a_mangled_file_gives_usable_names_or_a_refusal():
    rng, read = random.Random(1), 0
    for data in rng.choices(list(SAVED.values()), k=600):
        mangled = bytearray(data)
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(mangled))
            mangled[at : at + rng.randint(0, 9)] = rng.choice(
                [b"", b",", b'"', b"\n", b"\xff", b";"]
            )
        try:
            roster = read_roster(bytes(mangled))
        except BadInput:
            continue
        read += 1
        assert all(read_name(pupil.name) == pupil.name != "" for pupil in roster.pupils)
        assert all(tuple(pupil.cells) == roster.columns for pupil in roster.pupils)
    assert read > 200
