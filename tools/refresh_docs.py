"""Rewrite the manual's tables of rules from the rules' own descriptions.

Usage: python tools/refresh_docs.py

A page marks each table with two lines, `<!-- agreement: oversix.engine.whist.Rules -->` and
`<!-- end -->`. With `fields` in place of `agreement`, the table is for programmers.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name

from oversix.engine.agreements import Agreement

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"(?ms)^(<!-- (agreement|fields): (\S+) -->\n).*?^(<!-- end -->)")

Rows = Iterator[tuple[str, str, str]]


def for_players(agreement: type[Agreement]) -> Rows:
    yield "Rule", "Usually", "Or you can choose"
    for rule in agreement.described().values():
        usual, *others = (choice.label for choice in rule.choices.values())
        yield rule.title, usual, "<br>".join(others)


def for_programmers(agreement: type[Agreement]) -> Rows:
    yield "Field", "Default", "Other values"
    for name, rule in agreement.described().items():
        usual, *others = (
            f"`{json.dumps(value) if isinstance(value, str) else value}`: {choice.words}"
            for value, choice in rule.choices.items()
        )
        yield f"`{name}`", usual, "<br>".join(others)


def _block(found: re.Match[str]) -> str:
    start, kind, name, end = found.groups()
    rows = {"agreement": for_players, "fields": for_programmers}[kind](resolve_name(name))
    heading, *lines = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([start, heading, "|---|---|---|", *lines, "", end])


def refreshed(text: str) -> str:
    return BLOCK.sub(_block, text)


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


if __name__ == "__main__":
    for page in pages():
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
