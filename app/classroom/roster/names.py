"""People's names, out of what was typed in a cell."""

import re
import unicodedata

from oversix.exercises.records.model import DIRECTION_OVERRIDES

UNSEEN = dict.fromkeys(map(ord, DIRECTION_OVERRIDES | set("\u200b\u200e\u200f\ufeff\xad")))
LONGEST_CELL = 400  # that is searched for names
BULLET = re.compile(r"^(?:[(#]?\d+(?:\s?[.):–-]+\s*|\s+)|[a-z][.)]\s+|[-–—*]\s+|[•·▪◦☐✓]\s*)(?=\S)")
CONTACT = re.compile(r"(?<=\S)[\s,:–-]+[<(]?(?:[^\s@]+@[^\s@]+|[+(]?\d[\d ().-]+\d)[>)]?$")
BETWEEN_PEOPLE = re.compile(r" ?[&/;] ?| (?:and|\+) ")
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|phd|md)\.?", re.IGNORECASE)


def tidy(cell: str) -> str:
    """On one line, with no list's number before it and no phone number or email after."""
    text = unicodedata.normalize("NFC", cell[:LONGEST_CELL]).translate(UNSEEN)
    text = " ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", text).split())
    return CONTACT.sub("", BULLET.sub("", text)).strip(" ,;")


def like_a_name(cell: str) -> bool:
    text = tidy(cell)
    return sum(map(str.isalpha, text)) > 1 and not re.search(r"[\d@]", text)


def like_a_whole_name(cell: str) -> bool:
    return like_a_name(cell) and " " in tidy(cell)


def people_in(cell: str) -> list[str]:
    """Two, in "Ann Lee & Ben Okoro". "Ann & Ben Lee" is left for the teacher."""
    lines = BETWEEN_PEOPLE.split(tidy(cell.replace("\n", ";")))
    several = len(lines) > 1 and all(map(like_a_whole_name, lines))
    return [*map(tidy, lines)] if several else [tidy(cell)]


def first_name_first(name: str) -> str:
    pieces = [piece.strip() for piece in name.split(",")]
    suffixes = [piece for piece in pieces if SUFFIX.fullmatch(piece)]
    rest = [piece for piece in pieces if piece not in suffixes]
    if len(rest) == 2 and all(piece[:1].isalpha() for piece in rest):
        return " ".join([*reversed(rest), *suffixes])
    return name
