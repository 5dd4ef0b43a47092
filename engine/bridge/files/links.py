"""Links to Bridge Base Online's hand viewer. The deal is in the link, and nothing is fetched."""

import re
from collections.abc import Iterator
from itertools import takewhile
from urllib.parse import unquote

from oversix.engine.bridge.files.lin import add_calls, add_cards, deal_of, lin_records
from oversix.engine.bridge.files.record import LONGEST_VALUE, Record
from oversix.engine.bridge.files.spellings import CALLS, CARDS

LINK = re.compile(
    r"handviewer(?:\.|%2e)html?(?:\?|%3f)|\?(?=lin=|[nsew]=[shdc])|^(?=lin=|[nsew]=[shdc])",
    re.IGNORECASE | re.MULTILINE,
)
_LIN = re.compile(r"(?:^|&)lin=", re.IGNORECASE)
_NEXT_FIELD = re.compile(r"&\w{1,12}=")
_REMARK = re.compile(r"\{[^{}]*+\}|\([^()]*+\)")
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
        if start := _LIN.search(query):
            lin = _NEXT_FIELD.split(query[start.end() :], maxsplit=1)[0]
            records = list(lin_records(unescaped(lin)))
            yield from records or [Record(refusal="The link holds no deal.")]
        else:
            yield _record(_fields(query))


def unescaped(text: str) -> str:
    """LIN out of a link, which may have been wrapped, and encoded more than once."""
    text = re.sub(r"\n(?:(?<=%\n)|(?<=%\w\n))", "", text)
    for _ in range(3):
        text = unquote(text)
    return text


def _fields(query: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    line = _REMARK.sub("", _WRAP.sub("", query).partition("\n")[0])
    for pair in line.split("&"):
        name, _, value = pair.partition("=")
        # Whatever follows the link is cut off, but calls and cards may be spaced out.
        first, *rest = re.split(r"[\"'<>#\]]", value, maxsplit=1)[0].split() or [""]
        more = takewhile(lambda word: word.upper() in CALLS or word.upper() in CARDS, rest)
        value = first + "".join(more) if name.lower() in ("a", "p") else first
        value = _REMARK.sub("", unquote(value.replace("+", " ")))
        fields.setdefault(name.lower(), "".join(value.split()).rstrip(".,;)_"))
    return fields


def _record(fields: dict[str, str]) -> Record:
    short = {name: fields.get(name, "")[:LONGEST_VALUE] for name in "nsewdvbc"}
    hands = [short[seat] for seat in "swne"]
    if not any(hands) and fields.keys() & {"linurl", "myhand", "traveller"}:
        return Record(refusal=_POINTS_ELSEWHERE)
    record = Record(
        number=short["b"],
        dealer=short["d"],
        vulnerable=short["v"] or "None",
        deal=deal_of(hands),
        result=short["c"],
    )
    add_calls(record, fields.get("a", ""))
    add_cards(record, fields.get("p", ""))
    return record
