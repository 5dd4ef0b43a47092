"""PBN text as a run of tags, each with the text, notes and comments that follow it.

No pattern here looks at the same text more than a fixed number of times, however it is mangled.
"""

import re
from dataclasses import dataclass, field

from oversix.engine.bridge.files.characters import plain
from oversix.engine.bridge.files.record import LONGEST_VALUE

SECTIONS = ("auction", "play")
WANTED = (
    *("board", "dealer", "vulnerable", "deal", "declarer", "contract", "result", "score"),
    *SECTIONS,
)

PLAYERS = ("north", "east", "south", "west")
HEADINGS = ("event", "site", "date", *PLAYERS)
CUES = "CommentaryCues"  # our own tag: how many moves come before each comment after it
COMMENT = "\0"  # holds a comment's place in a section; no text that is read has one

_PROSE = frozenset((*HEADINGS, "note", CUES.lower()))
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
    | ; [ ]?+ (?P<line> .*+ )
    | ^ [ \t]*+ % .*+
    | " [^"\[\n]*+ "  # a name in a table, which may hold a brace
    """,
    re.VERBOSE | re.MULTILINE,
)
# Text as the standard writes it, in which a curly quote ends nothing.
_STRING = re.compile(r'\[\s*+\w++\s*+"((?:[^"\\\n]++|\\.)*+)"\s*+\]')
_ESCAPE = re.compile(r'\\(["\\])')
WORD = re.compile(r"\^[A-Z]|[*+]|[^\s*+^]+")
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
    notes: list[str] = field(default_factory=list)  # the values of the Note tags after it
    before: list[list[str]] = field(default_factory=list)  # comments, each in one or more lines
    after: list[list[str]] = field(default_factory=list)

    def add_comment(self, text: str, goes_on: bool = False) -> None:
        if goes_on:
            self.after[-1].append(text)
            return
        self.after.append([text])
        if self.name in SECTIONS:
            self.section.append(COMMENT)


def tags_in(written: str) -> list[Tag]:
    text = plain(written)
    tags = [Tag("", "")]
    owner = tags[0]  # the last tag that is not a note
    # Comments that follow a blank line and run straight on into a tag stand before that tag.
    apart: int | None = 0  # where among the owner's they start
    in_lines = False  # whether the last token was a comment that ends with its line
    section: Tag | None = None
    position, blank = 0, False
    close = 0  # the next closing brace, remembered so that it is searched for only once
    while True:
        token = _TOKEN.search(text, position)
        between = text[position : token.start() if token else None]
        if section:
            section.section.append(between)
        if len(between) > 1:
            if BLANK_LINE.search(between):
                blank, apart = True, len(owner.after)
            if _OTHER_FORMAT.search(between):
                tags[-1].fault = "A link or LIN deal stands beside it, and must be read by itself."
        if token is None:
            return tags
        position = token.end()
        goes_on, in_lines = in_lines and between == "\n", token["line"] is not None

        if in_lines:
            line = written[token.start("line") : position]
            owner.add_comment(line, goes_on)
        elif token["brace"]:
            if 0 <= close < position:
                close = text.find("}", position)
            position, closed = _end_of_comment(text, position, close)
            owner.add_comment(written[token.end() : position - closed])
            if not closed:
                tags[-1].fault = "A comment is never closed; it is taken to end at the next tag."
            elif _DEAL_LINE.search(text, token.end(), position):
                tags[-1].fault = "A comment beside it holds a Deal tag, which is not read."
        elif name := token["name"] or token["bare_name"]:
            if (name := name.lower()) in _PROSE:
                value, position = _prose(token, written)
                tag = Tag(name, value[:LONGEST_VALUE] if name in HEADINGS else value, blank)
            else:
                tag = _tag(name, token, blank)
            tags.append(tag)
            if tag.name == "note":
                owner.notes.append(tag.value)
            else:
                if apart is not None and owner.after:
                    tag.before, owner.after = owner.after[apart:], owner.after[:apart]
                owner, section = tag, tag if tag.name in SECTIONS else None
            blank, apart = False, None


def _prose(token: re.Match[str], written: str) -> tuple[str, int]:
    """A tag's text as it was written, and where to read on from."""
    if string := _STRING.match(written, token.start()):
        value = _ESCAPE.sub(r"\1", string[1]) if "\\" in string[1] else string[1]
        return value.strip(), string.end()
    start, end = max(token.span("value"), token.span("loose"))
    return written[start:end].strip(), token.end()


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
