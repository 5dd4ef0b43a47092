"""Small charts, drawn to fit a phone."""

from collections.abc import Sequence

import htpy as h

from oversix.engine.games import WHIST, Game
from oversix.widgets.controls import aside
from oversix.widgets.games import LOOKS

TALLEST = 68  # pixels
WIDTH, HEIGHT, MARGIN = 132, 48, 5


def books_chart(shares: Sequence[float], needed: int | None, game: Game = WHIST) -> h.Node:
    """How often each total comes; those short of `needed` are hatched."""
    likely = [books for books, share in enumerate(shares) if share >= 0.005]
    totals = range(likely[0], likely[-1] + 1)
    spoken = ", ".join(f"{books} {game.trick}s {shares[books]:.0%}" for books in totals)
    kitty = ", kitty included" if LOOKS[game].has_kitty else ""
    title = f"{game.trick.title()}s your side takes{kitty}."
    short = needed and totals[0] < needed
    key = f" Striped bars are short of the {needed} needed." if short else ""

    def bar(books: int) -> h.Element:
        column = h.i(style=f"height:{TALLEST * shares[books] / max(shares):.0f}px")
        look = ["o6-under" if needed and books < needed else None]
        return h.div(class_=look)[h.span[f"{shares[books]:.0%}", column], h.b[books]]

    chart = h.div(".o6-chart", role="img", aria_label=f"{title} {spoken}")
    return [chart[[bar(books) for books in totals]], aside(title, key)]


def trend(shares: Sequence[float | None], label: str) -> h.Node:
    """A line through evenly spaced shares from 0 to 1, passing over the gaps."""
    step, rise = (WIDTH - 2 * MARGIN) / (len(shares) - 1), HEIGHT - 2 * MARGIN
    known = [(place, share) for place, share in enumerate(shares) if share is not None]
    points = [(f"{MARGIN + n * step:.0f}", f"{HEIGHT - MARGIN - s * rise:.0f}") for n, s in known]
    spoken = ", ".join(f"{share:.0%}" for _, share in known) or "too few answers"
    return h.svg(
        ".o6-trend", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=f"{label}: {spoken}"
    )[
        h.path(d=f"M0 {MARGIN}h{WIDTH}M0 {HEIGHT / 2}h{WIDTH}M0 {HEIGHT - MARGIN}h{WIDTH}"),
        h.polyline(points=" ".join(map(",".join, points))),
        [h.circle(cx=x, cy=y, r=3) for x, y in points],
    ]
