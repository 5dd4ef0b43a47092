"""PBN text as a run of tags, each with the text that follows it and without comments.

No pattern here looks at the same text more than a fixed number of times, however it is mangled.
"""

import re
from dataclasses import dataclass, field

from oversix.engine.bridge.files.record import LONGEST_VALUE

SECTIONS = ("auction", "play")
WANTED = (
    *("board", "dealer", "vulnerable", "deal", "declarer", "contract", "result", "score"),
    *SECTIONS,
)

_NEXT_TAG = r'\[[A-Za-z]{1,40} "'
_TOKEN = re.compile(
    rf"""
    \[ \s*+ (?:
        (?P<name> \w++ ) \s*+ " (?:
            (?P<value> [^"\[\]]{{0,{LONGEST_VALUE}}}+ ) " \s*+ \]
            # Real values hold brackets and bare quotes, and some are never closed.
          | (?P<loose> .*? ) (?: (?P<closed> "[ \t]*+\] ) | $ | (?=\[[A-Za-z]{{1,40}}[ ]") )
        )
      | (?P<bare_name> (?i: {"|".join(WANTED)} ) ) [ \t]++ (?P<bare> [^\[\]\n]*+ ) \]
    )
    | (?P<brace> \{{ )
    | ; .*+
    | ^ [ \t]*+ % .*+
    | " [^"\[\n]*+ "  # a name in a table, which may hold a brace
    """,
    re.VERBOSE | re.MULTILINE,
)
BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_ANY_TAG = re.compile(_NEXT_TAG)
_TAG_LINE = re.compile(r"\n[ \t]*+" + _NEXT_TAG)
_DEAL_LINE = re.compile(r'\n\[deal "', re.IGNORECASE)
_OTHER_FORMAT = re.compile(r"handviewer\.html\?|\bmd\|[1-4]", re.IGNORECASE)


@dataclass(slots=True)
class Tag:
    name: str  # in lower case
    value: str
    after_blank: bool = False
    section: list[str] = field(default_factory=list)
    fault: str = ""


def tags_in(text: str) -> list[Tag]:
    tags = [Tag("", "")]
    section: Tag | None = None
    position, blank = 0, False
    close = 0  # the next closing brace, remembered so that it is searched for only once
    while True:
        token = _TOKEN.search(text, position)
        between = text[position : token.start() if token else None]
        if section:
            section.section.append(between)
        if len(between) > 1:
            blank = blank or BLANK_LINE.search(between) is not None
            if _OTHER_FORMAT.search(between):
                tags[-1].fault = "A link or LIN deal stands beside it, and must be read by itself."
        if token is None:
            return tags
        position = token.end()

        if token["brace"]:
            if 0 <= close < position:
                close = text.find("}", position)
            position, closed = _end_of_comment(text, position, close)
            if not closed:
                tags[-1].fault = "A comment is never closed; it is taken to end at the next tag."
            elif _DEAL_LINE.search(text, token.end(), position):
                tags[-1].fault = "A comment beside it holds a Deal tag, which is not read."
        elif name := token["name"] or token["bare_name"]:
            tags.append(_tag(name.lower(), token, blank))
            blank = False
            if tags[-1].name != "note":
                section = tags[-1] if tags[-1].name in SECTIONS else None


def _tag(name: str, token: re.Match[str], after_blank: bool) -> Tag:
    if name not in WANTED:
        return Tag(name, "", after_blank)
    value = (token["value"] or token["loose"] or token["bare"] or "").strip()
    if token["loose"] is not None and not token["closed"] and not value.endswith(('"', "]")):
        # What is left of a value may pass for another: the 1 of 12 tricks.
        return Tag(name, "?", after_blank, fault=f"Its {name.title()} tag is cut short.")
    value = " ".join(value.strip("\"']").split())
    return Tag(name, value[:LONGEST_VALUE], after_blank)


def _end_of_comment(text: str, start: int, close: int) -> tuple[int, bool]:
    """Where to read on from, and whether the comment is properly closed."""
    if close < 0:
        tag = _ANY_TAG.search(text, start)
    else:
        # With tags and then another opening brace inside, the closing one is a later comment's.
        tag = _TAG_LINE.search(text, start, close)
        if tag is None or text.find("{", tag.start(), close) < 0:
            return close + 1, True
    # Stop short of any blank line, which may be what ends the board.
    return (start + len(text[start : tag.start()].rstrip()) if tag else len(text)), False
