"""PBN's notes and comments, each with its place among the calls and cards."""

import re
from collections.abc import Iterator, Mapping

from oversix.engine.bridge.files.formats.pbn_tags import CUES, SECTIONS, Tag
from oversix.engine.bridge.files.record import Record, Remark

_NOTE = re.compile(r"(?:(\d{1,3}) ?:)?(.*)")
_MARKED = re.compile(r"[=$!?\0]")
_PIECE = re.compile(
    r"=(?P<note>\d{1,3})=|\$(?P<glyph>\d{1,3})|(?P<suffix>[!?]{1,2})|(?P<comment>\0)"
    r"|ALL PASS|\^[A-Z]|[*+]|[^\s*+^=$!?,>\0]+"
)
# The standard's glyphs run from $1 for calls and from $7 for cards, in this order.
_VERDICTS = {
    "!": "good",
    "?": "poor",
    "!!": "very good",
    "??": "very poor",
    "!?": "speculative",
    "?!": "questionable",
}


def add_remarks(record: Record, game: Mapping[str, Tag]) -> None:
    tags = [tag for tag in game.values() if tag.notes or tag.before or tag.after or tag.section]
    # Each section may number its notes afresh.
    notes = {tag.name: [_numbered(value) for value in tag.notes] for tag in tags if tag.notes}
    anywhere = {number: text for each in notes.values() for number, text in each}
    used = set()
    for tag in tags:
        record.comments += [Remark("\n".join(lines)) for lines in tag.before]
        comments = ("\n".join(lines) for lines in tag.after)
        if tag.name == CUES.lower():
            cues = zip(re.findall("[0-9]{1,3}", tag.value), filter(None, comments), strict=False)
            record.comments += [Remark(text, moves=int(made)) for made, text in cues]
        own = dict(notes.get(tag.name, ()))
        for words, piece in _marks(tag) if tag.name in SECTIONS else ():
            at = (words, None) if tag.name == "auction" else (0, words)
            if piece["comment"]:
                record.comments.append(Remark(next(comments, ""), *at))
            elif not piece["note"]:
                if words and (text := _verdict(piece, "call" if tag.name == "auction" else "card")):
                    record.notes.append(Remark(text, *at))
            elif (number := int(piece["note"])) in own or number in anywhere:
                text = own[number] if number in own else anywhere[number]
                used.add((number, text))
                if text:
                    record.notes.append(Remark(text, *at))
        record.comments += map(Remark, comments)
    for each in notes.values():
        record.notes += [Remark(text) for n, text in each if text and (n, text) not in used]


def _numbered(value: str) -> tuple[int, str]:
    found = _NOTE.match(value)
    assert found
    return int(found[1] or -1), found[2].strip()


def _marks(tag: Tag) -> Iterator[tuple[int, re.Match[str]]]:
    """All that is not a move, with how many words come before it."""
    text, words = " ".join(tag.section).upper(), 0
    for piece in _PIECE.finditer(text) if _MARKED.search(text) else ():
        if piece.lastgroup:
            yield words, piece
        else:
            words += 1


def _verdict(piece: re.Match[str], move: str) -> str:
    verdicts = list(_VERDICTS.values())
    if piece["suffix"]:
        return f"A {_VERDICTS[piece['suffix']]} {move}."
    glyph = int(piece["glyph"])
    return f"A {verdicts[(glyph - 1) % 6]} {move}." if 1 <= glyph <= 12 else ""
