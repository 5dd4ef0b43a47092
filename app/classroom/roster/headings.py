"""What schools and their systems call a roster's columns."""

import re
import unicodedata
from collections.abc import Iterable

# Each in order of preference, in the form that `plain` gives.
FIRST = (
    *("firstname", "first", "givenname", "forename", "fname", "christianname", "preferredname"),
    *("prenom", "vorname", "voornaam", "imie", "fornamn", "fornavn"),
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
    *("student", "pupil", "learner", "player", "participant", "member", "attendee", "child"),
    *("eleve", "schuler", "alumno", "estudiante", "aluno", "leerling"),
)
WHOSE = re.compile(
    r"^(student|pupil|learner|player|participant|member|child|your)s?(legal)?|^legal"
)
ID = re.compile(r"(?i:\bid\b|_id|number|\bno\b|e-?mail|user ?name|login|#)|I[Dd]\b")
# Marks that a school's system already holds. Sent back to it, they would undo any newer ones.
OLD_MARKS = re.compile(
    r"\(\d+\)$|\b(current|final|override) (points|score|grade|status)$"  # Canvas
    r"|\((real|percentage|letter|feedback)\)$|^last downloaded from"  # Moodle
    r"|\[total pts:|(points grade|scheme symbol|numerator|denominator)( <.*)?$",  # and others
    re.IGNORECASE,
)
LAST_COLUMN = "End-of-Line Indicator"  # Brightspace wants it after the marks


def plain(heading: str) -> str:
    """Letters alone, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading[:80].casefold())))


def _word(heading: str) -> str:
    word = plain(re.sub(r"\(.*\)", "", heading[:80]))
    return (WHOSE.sub("", word) or word).removesuffix("s")


def name_columns(headings: list[str]) -> list[int]:
    """Where the name is: in one column, in two with the first name leading, or nowhere."""
    words = [_word(heading) for heading in headings]
    first, last, whole = (
        next((words.index(word) for word in known if word in words), None)
        for known in (FIRST, LAST, WHOLE)
    )
    if first is not None and last is not None:
        return [first, last]
    # Beside "Surname" or "Vorname", a plain "Name" is the other half, or else all of it.
    found = (whole, last) if first is None else (first, whole)
    return [place for place in found if place is not None]


def id_columns(columns: Iterable[str]) -> list[str]:
    """The columns that say who a pupil is, which an export hands back."""
    return [column for column in columns if not OLD_MARKS.search(column)]
