"""What word processors, web pages and old systems make of plain text."""

from collections.abc import Iterable, Mapping

_UNSEEN = {
    "\n": ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"),
    " ": "\ufffd\f\v\x1a",
    "": "\0\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\xad",
}
_LOOKALIKES = {
    " ": "\xa0\u2002\u2003\u2009\u202f\u3000",
    '"': "“”„",
    "'": "‘’",
    "-": "–—−‑",
    "S": "♠♤",
    "H": "♥♡",
    "D": "♦♢",
    "C": "♣♧",
}


def visible(text: str) -> str:
    """With one kind of line end, and nothing that cannot be seen."""
    return _replaced(text, _UNSEEN)


def plain(text: str) -> str:
    """As the formats spell it. Each character keeps its place, so prose can be cut as written."""
    return text if text.isascii() else _replaced(text, _LOOKALIKES)


def _replaced(text: str, table: Mapping[str, Iterable[str]]) -> str:
    for usual, others in table.items():
        for each in others:
            text = text.replace(each, usual)
    return text
