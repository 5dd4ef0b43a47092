"""A teacher's words as Markdown that shows just those words.

Backslash escapes would not do, since Jupyter reads some of them as maths.
"""

import re

_ACTIVE = re.compile(
    r"""[\\`*_\[\]{}<>&\#$|~^@]
    | :(?=\S) | (?<=www)\.   # a bare address would become a link
    | ^[-+=:]                # a list or a rule
    | ^\d+[.)]               # a numbered list""",
    re.VERBOSE | re.IGNORECASE,
)


def _entity(found: re.Match[str]) -> str:
    before, sign = found[0][:-1], found[0][-1]
    entity = f"&#{ord(sign)};"
    # MathJax reads the page after Markdown has, but never across a tag.
    return f"<span>{entity}</span>" if sign in "$\\" else before + entity


def line(text: str) -> str:
    return _ACTIVE.sub(_entity, " ".join(text.split()))


def paragraphs(text: str) -> list[list[str]]:
    """Each as its lines. A blank line parts them."""
    return [part.splitlines() for part in re.split(r"\n\s*\n", text.strip()) if part]


def prose(text: str) -> str:
    return "\n\n".join("<br>".join(map(line, lines)) for lines in paragraphs(text))
