"""How many trumps are still out."""

import htpy as h

from oversix.engine.games import View
from oversix.engine.words import counted
from oversix.widgets.controls import caption, felt
from oversix.widgets.felt.seat_view import SeatDisplay


def _count(view: View) -> tuple[int, int, int]:
    """Trumps this seat cannot see, holds or sees in dummy, and knows to be gone."""
    assert view.ranking
    trumps = view.ranking.trumps
    seen = {*view.hand, *view.dummy_hand}
    gone = (*(view.play.cards if view.play else ()), *view.buried)
    return len(trumps(view.unseen)), len(trumps(seen)), len(trumps(gone))


def trumps_out_text(view: View) -> str:
    if not (view.ranking and view.ranking.trump):
        return "There is no trump suit to count."
    out, seen, gone = _count(view)
    return f"{counted(out, 'trump')} out, {seen} in sight, {gone} gone"


def trumps_out(view: View) -> h.Node:
    if not (view.ranking and view.ranking.trump):
        return None
    kinds = zip(("out", "seen", "gone"), _count(view), strict=True)
    pips = [h.i(class_=f"o6-{kind}") for kind, count in kinds for _ in range(count)]
    picture = h.span(".o6-pips", aria_hidden="true")[pips]
    return h.div(".o6-counter", data_key="counter")[picture, h.span[trumps_out_text(view)]]


class TrumpsOut(SeatDisplay):
    """The count of trumps from one seat: `TrumpsOut(deal, "S")`."""

    def draw(self) -> h.Node:
        return felt(trumps_out(self._view) or caption(self.describe()))

    def describe(self) -> str:
        return trumps_out_text(self._view)
