"""An author's text as it is to be read: without its control codes, and a lesson page by page."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from oversix.engine.bridge.files.characters import plain
from oversix.engine.bridge.files.spellings import CALLS, CARDS
from oversix.engine.cards import Card, Suit
from oversix.engine.seats import SEATS, Seat

# Lesson files say in square brackets what to show and where to wait. Other brackets are prose.
_CODE = re.compile(
    r"\[((?i:showcards|show|hide|choose-card|clear-commentary)|BID|NEXT|PLAY|RESET|ROTATE|AUCTION"
    r"|ACCEPT|[A-Z]{2,20}+(?:[_-][A-Z]{2,20}+){1,3}+)(?:[ \xa0]([^\[\]\n]{0,200}+))?\]"
)
_WAITS = ("bid", "next", "choose-card", "rotate")
_SUIT = re.compile(r"\\([SHDC])|[!@]([SHDC])(?![a-z]{2})|(?<![A-Za-z])!([shdc])(?![a-z]{2})")
_BREAK = re.compile(r"\\n|<br ?/?>|</?p>|\^[-^]", re.IGNORECASE)
_STYLE = re.compile(
    r"</?(?:[biu]|em|strong|su[bp]|center|pre)>|<(?:span|font|div|p|a) [^<>=]{1,20}+=[^<>]{0,300}+>"
    r"|</(?:span|font|div|a)>|\^\*[a-z]",
    re.IGNORECASE,
)
_HOLDING = re.compile(r"\b([NESW]):((?:[SHDC](?:10|[2-9TJQKA]),?)++)")
_LEAD = re.compile(r"\b(North|East|South|West) (?:leads|led) the \\?([SHDC](?:10|[2-9TJQKA]))\b")


class Page(NamedTuple):
    """A lesson's text up to where its author waits for the pupil."""

    text: str
    seats: tuple[Seat, ...]  # whose hands are on show
    call: str | None  # the answer, if the page asks for a call
    also: tuple[str, ...] = ()  # other calls that the author accepts
    cards: tuple[Card, ...] = ()  # the answers, if it asks for a card
    placed: tuple[Card, ...] = ()  # the cards that its codes say have been played


def trimmed(text: str) -> str:
    """Without space at either end, unless it opens with a line of a diagram."""
    indent = text[: len(text) - len(text.lstrip())].rpartition("\n")[2]
    return (indent if len(indent) > 3 and text.strip() else "") + text.strip()


def readable(text: str) -> str:
    """Plain text, never markup: suits become symbols, and other codes are dropped."""
    text = _STYLE.sub("", _BREAK.sub("\n", _CODE.sub("", text)))
    text = _SUIT.sub(lambda found: Suit(found[0][1].upper()).symbol, text)
    text = "\n".join(line.rstrip() for line in html.unescape(text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", text).strip("\n")


def _call(detail: str) -> str | None:
    return CALLS.get(re.sub(r"[\\! ]", "", detail))


def _cards(detail: str) -> tuple[Card, ...]:
    return tuple(CARDS[card] for card in re.findall(r"\b[SHDC](?:10|[2-9TJQKA])\b", detail))


def pages(commentary: str) -> list[Page]:
    """Empty unless the author has marked somewhere to wait."""
    found: list[Page] = []
    start = 0
    seats: tuple[Seat, ...] = ()
    also: tuple[str, ...] = ()
    placed: tuple[Card, ...] = ()
    for code in _CODE.finditer(commentary):
        name, detail = code[1].lower(), plain(code[2] or "").upper()
        if name == "show":
            seats = SEATS if detail == "ALL" else tuple(seat for seat in SEATS if seat in detail)
        elif name == "hide":
            seats = tuple(seat for seat in seats if seat not in detail)
        elif name in ("showcards", "play"):
            placed += _cards(detail)
        elif name == "accept":
            calls = tuple(filter(None, map(_call, re.split("[ ,]+", detail))))
            if found and found[-1].call and not readable(commentary[start : code.start()]):
                found[-1] = found[-1]._replace(also=found[-1].also + calls)
            else:
                also += calls
        elif name in _WAITS:
            call = _call(detail) if name == "bid" else None
            cards = _cards(detail) if name == "choose-card" else ()
            if (text := readable(commentary[start : code.start()])) or call or cards:
                found.append(Page(text, seats or (Seat.SOUTH,), call, also, cards, placed))
                also, placed = (), ()
            start = code.end()
    return [*found, Page(readable(commentary[start:]), seats or SEATS, None)] if found else []


def cards_shown(commentary: str) -> Iterator[tuple[Seat, Card]]:
    """The cards that the author puts in a seat: by a code, or by saying who leads what."""
    commentary = plain(commentary)
    for code in _CODE.finditer(commentary):
        for seat, cards in _HOLDING.findall(code[2] or ""):
            yield from ((Seat(seat), CARDS[card]) for card in re.findall("[SHDC](?:10|.)", cards))
    for seat, card in _LEAD.findall(commentary):
        yield Seat(seat[0]), CARDS[card]
