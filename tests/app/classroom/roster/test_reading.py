"""Rosters as spreadsheets and school systems save them. Every name here is made up."""

import io
import random
import zipfile
from datetime import datetime

import openpyxl
import pytest

from oversix.app.classroom.model import MOST_PUPILS
from oversix.app.classroom.roster.headings import id_columns
from oversix.app.classroom.roster.reading import read_roster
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
    assert bool(saved.warnings) == (how in ("Windows", "total", "second sheet"))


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
        "José Núñez,Student\nAda King,Student\n",
        "Kid,Locker\nJosé Núñez,4\nAda King,5\n",
        "Name\nJose\u0301\xa0 Núñez\u200b\n\u202eAda\tKing",
    ],
)
def test_the_names_are_found(text):
    assert names(text) == NAMES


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
        ["Last Name", "First Name", "Email Address", "Essay"],
    ),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_school_systems_export(system):
    text, ids = SYSTEMS[system]
    assert names(text) == NAMES
    assert id_columns(read_roster(text.encode()).columns) == ids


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
    nameless, twice, changed = roster.warnings
    assert ("row 5" in nameless, "row 4" in twice, "“sam lee (2)”" in changed) == (True,) * 3
    assert names("Name\nSam\nSam") == ["Sam", "Sam (2)"]


def test_formulas_and_html_are_only_names():
    assert names("Name\n=1+1\n<b>Al</b>\n@home") == ["=1+1", "<b>Al</b>", "@home"]


TYPES = "[Content_Types].xml"
REFUSED = {
    "empty": b" \n,,\n",
    "no names under “Name”": b"Name,ID\n",
    "no column of names": b"1,2\n3,4\n",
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
