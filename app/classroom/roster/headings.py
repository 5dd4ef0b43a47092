"""What schools and their systems call a class list's columns."""

import re
import unicodedata
from collections.abc import Iterable

# Each in order of preference, in the form that `word` gives.
FIRST = (
    *("firstname", "first", "givenname", "forename", "fname", "christianname", "preferredname"),
    *("prenom", "vorname", "voornaam", "imie", "fornamn", "fornavn", "primernombre"),
)
LAST = (
    *("lastname", "last", "surname", "familyname", "lname", "secondname", "nomdefamille"),
    *("nachname", "familienname", "apellido", "achternaam", "cognome", "sobrenome", "nazwisko"),
    *("efternamn", "etternavn", "efternavn"),
)
WHOLE = (
    *("fullname", "name", "displayname", "sortablename", "lastfirst", "lastnamefirstname"),
    *("namelastfirst", "firstandlastname", "nomcomplet", "nom", "nombrecompleto", "nombre"),
    *("nomecompleto", "nome", "naam", "namn", "navn", "имя", "фио", "姓名", "氏名", "名前"),
)
PUPIL = (
    *("student", "pupil", "learner", "player", "participant", "member", "attendee", "children"),
    *("child", "kid", "camper", "eleve", "enfant", "schuler", "alumno", "estudiante", "aluno"),
    "leerling",
)
PARTNER = ("partner", "pair", "couple", "north", "east", "south", "west")
_WHOSE = re.compile(rf"^(?:nameof(?:the)?)?({'|'.join((*PUPIL, *PARTNER))}|your)s?(legal)?|^legal")
_WHICH_SURNAME = re.compile(
    r"(?:primer|segundo|first|second|paternal|maternal)(apellido|surname|lastname)"
    r"|(apellido)(?:paterno|materno)"
)
SOMEBODY_ELSE = re.compile(
    r"parent|guardian|mother|father|carer|teacher|tutor|instructor|emergency|contact|kin\b",
    re.IGNORECASE,
)
ID = re.compile(r"(?i:\bid\b|_id|number|\bno\b|e-?mail|user ?name|login|#)|I[Dd]\b")
GROUPING = re.compile(
    r"\b(class|section|period|group|table|pair|team|year|room|level|institution|department"
    r"|account|phone|tel|mobile|indicator)\b",
    re.IGNORECASE,
)
# Marks that a school's system already holds. Sent back to it, they would undo any newer ones.
OLD_MARKS = re.compile(
    r"\(\d+\)$|\b(current|final|override) (points|score|grade|status)( \(.*\))?$"  # Canvas
    r"|\((real|percentage|letter|feedback)\)$|^last downloaded from"  # Moodle
    r"|\[total pts:|(points grade|scheme symbol|numerator|denominator)( <.*)?$"  # and others
    r"|\(out of \d+\)( #\d+)?$|^lesson: ",  # our own
    re.IGNORECASE,
)
LAST_COLUMN = "End-of-Line Indicator"  # Brightspace wants it after the marks


def plain(heading: str) -> str:
    """Letters alone, in lower case and without accents."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", heading[:80].casefold())))


def _letters(heading: str) -> str:
    return plain(re.sub(r"\(.*\)|\b([AB]|[Oo]ne|[Tt]wo)$", "", heading[:80]))


def whose(heading: str) -> str:
    """The "child" of "Child's first name", or nothing."""
    found = _WHOSE.match(_letters(heading))
    return (found and found[1]) or ""


def word(heading: str) -> str:
    """The "firstname" of "Child's first name". "Player 2" is a "name"."""
    letters = _letters(heading)
    rest = _WHOSE.sub("", letters).removesuffix("s") or (letters and "name")
    surname = _WHICH_SURNAME.fullmatch(rest)
    return (surname[1] or surname[2]) if surname else rest


def is_for_names(heading: str) -> bool:
    return word(heading) in (*FIRST, *LAST, *WHOLE)


def id_columns(columns: Iterable[str]) -> list[str]:
    """The columns that say who a pupil is, which an export hands back."""
    return [column for column in columns if not OLD_MARKS.search(column)]
