"""How a class's answers to one question fell."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import htpy as h

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Reply
from oversix.widgets.controls import aside


class Share(NamedTuple):
    words: str
    pupils: int
    right: bool


def spread(item: Item, replies: Iterable[Reply]) -> list[Share]:
    """The commonest first, with ties in an order that says nothing of who was quick."""
    counts = Counter((item.words(reply.answer), reply.right) for reply in replies)
    shares = [Share(words, count, right) for (words, right), count in counts.items()]
    return sorted(shares, key=lambda share: (-share.pupils, not share.right, share.words))


def shortened(shares: list[Share], rows: int) -> list[Share]:
    """No more than this many rows, with the rarest right and wrong answers each lumped in one."""
    kept = len(shares)
    while True:
        lumps = []
        for right in (True, False):
            rest = [share for share in shares[kept:] if share.right is right]
            words = "Other good answers" if right else "Other answers"
            lumps += rest if len(rest) < 2 else [Share(words, sum(s.pupils for s in rest), right)]
        if kept + len(lumps) <= rows or not kept:
            return [*shares[:kept], *lumps]
        kept -= 1


def tick(right: bool) -> h.Element:
    name, sign = ("right", "✓") if right else ("wrong", "✗")
    return h.b(class_=["o6-tick", f"o6-is-{name}"], role="img", aria_label=name)[sign]


def _bar(share: Share, most: int, below: h.Node = None) -> h.Element:
    return h.li(class_=["o6-plain", {"o6-good": share.right}], data_key=share.words)[
        h.div(style=f"--share:{share.pupils / most:.0%}")[
            tick(share.right), h.span[share.words], h.b[share.pupils]
        ],
        below,
    ]


def bars(shares: list[Share], names: Mapping[str, str] | None = None) -> h.Element:
    """`names` says who gave each answer, for the teacher's eyes alone."""
    most = max((share.pupils for share in shares), default=1)
    return h.ul(".o6-spread", aria_label="The class's answers")[
        [_bar(share, most, aside(names[share.words]) if names else None) for share in shares]
    ]
