"""Links to Bridge Base Online's hand viewer. The deal is in the link, and nothing is fetched."""

import re
from collections.abc import Iterator
from itertools import takewhile
from urllib.parse import unquote, unquote_plus

from oversix.engine.bridge.files.characters import plain, visible
from oversix.engine.bridge.files.formats.lin import (
    add_calls,
    add_cards,
    add_note,
    deal_of,
    lin_records,
    players_of,
)
from oversix.engine.bridge.files.record import LONGEST_VALUE, Record
from oversix.engine.bridge.files.spellings import CALLS, CARDS

LINK = re.compile(
    r"handviewer(?:\.|%2e)html?(?:\?|%3f)|\?(?=lin=|[nsew]=[shdc])|^(?=lin=|[nsew]=[shdc])",
    re.IGNORECASE | re.MULTILINE,
)
_LIN = re.compile(r"(?:^|&)lin=", re.IGNORECASE)
_NEXT_FIELD = re.compile(r"&\w{1,12}=")
_REMARK = re.compile(r"(\{[^{}]*+\}|\([^()]*+\))")
_HELD = re.compile("\0([0-9]++)\0")  # a remark's place, while the link around it is cut up
_PROSE = ("i", "sn", "wn", "nn", "en")
# A wrapped link goes on in the next line if that is one word with more fields in it.
_WRAP = re.compile(r"\n(?=[^\s&/]*+&\S*+$)", re.MULTILINE)
_POINTS_ELSEWHERE = (
    "The link only points to a deal kept at Bridge Base, and links are never opened. "
    "Export the hand there as LIN, or copy its full hand-viewer link."
)


def link_records(text: str) -> Iterator[Record]:
    for query in LINK.split(text)[1:]:
        if "=" not in query[:20]:
            # Mail programs wrap a whole link inside one of their own.
            query = unquote(query.partition("&")[0])
        query = query.replace("&amp;", "&")
        query = visible(query)
        if start := _LIN.search(query):
            lin = _NEXT_FIELD.split(query[start.end() :], maxsplit=1)[0]
            records = list(lin_records(unescaped(lin)))
            yield from records or [Record(refusal="The link holds no deal.")]
        else:
            yield _record(*_fields(query))


def unescaped(text: str) -> str:
    """LIN out of a link, which may have been wrapped, and encoded more than once."""
    text = re.sub(r"\n(?:(?<=%\n)|(?<=%\w\n))", "", text)
    for _ in range(3):
        text = unquote(text)
    return visible(text)


def _fields(query: str) -> tuple[dict[str, str], list[str]]:
    """The parameters, and the remarks in brackets that have been lifted out of them."""
    fields: dict[str, str] = {}
    remarks: list[str] = []

    def restore(held: re.Match[str]) -> str:
        return remarks[int(held[1])]

    def lift(remark: re.Match[str]) -> str:
        remarks.append(visible(unquote(_HELD.sub(restore, remark[0]))))
        return f"\0{len(remarks) - 1}\0"

    line = _REMARK.sub(lift, _WRAP.sub("", query).partition("\n")[0])
    for pair in line.split("&"):
        name, _, value = pair.partition("=")
        name, value = name.lower(), value.replace("%00", " ")
        if name in _PROSE:
            text = unquote_plus(re.split(r'["<>]', value, maxsplit=1)[0])
            fields.setdefault(name, _HELD.sub(restore, text).strip())
            continue
        # Whatever follows the link is cut off, but calls and cards may be spaced out.
        first, *rest = re.split(r"[\"'<>#\]]", plain(value), maxsplit=1)[0].split() or [""]
        moves = name in ("a", "p")
        value = first + "".join(takewhile(_is_move, rest)) if moves else first
        # A plus sign is a space between moves, but in a remark it is more often a plus.
        value = plain(_REMARK.sub(lift, unquote(value))).replace("+", "")
        value = value if moves else _HELD.sub("", value)
        fields.setdefault(name, "".join(value.split()).rstrip(".,;)_"))
    return fields, remarks


def _is_move(word: str) -> bool:
    word = _HELD.sub("", word).upper().rstrip("!")
    return word in CALLS or word in CARDS


def _record(fields: dict[str, str], remarks: list[str]) -> Record:
    short = {name: fields.get(name, "")[:LONGEST_VALUE] for name in "nsewdvbc"}
    hands = [short[seat] for seat in "swne"]
    if not any(hands) and fields.keys() & {"linurl", "myhand", "traveller"}:
        return Record(refusal=_POINTS_ELSEWHERE)
    record = Record(
        number=short["b"],
        dealer=short["d"],
        usual_dealer="N",  # as the viewer has it, whatever the board's number
        vulnerable=short["v"] or "None",
        deal=deal_of(hands),
        result=short["c"],
        players=players_of([fields.get(f"{seat}n", "") for seat in "swne"]),
    )
    if introduction := fields.get("i"):
        record.comments.append(record.here(introduction))
    for name, add in (("a", add_calls), ("p", add_cards)):
        first, *rest = _HELD.split(fields.get(name, ""))
        add(record, first)
        for held, moves in zip(rest[::2], rest[1::2], strict=True):
            remark = remarks[int(held)]
            if remark[0] == "(" and name == "a":
                add_note(record, remark[1:-1])
            else:
                record.comments.append(record.here(remark[1:-1].removeprefix("+")))
            add(record, moves)
    return record
