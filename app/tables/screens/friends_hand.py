"""The one hand that a friend has sent: playing it, and then how each of you did."""

import htpy as h

from oversix.app.tables.game import sharing
from oversix.app.tables.screens.comparison import side_by_side
from oversix.app.tables.screens.scene import lying, result_for
from oversix.app.tables.screens.seated import Seated
from oversix.widgets.controls import aside, button, pad, row, section


def friends_hand(page: Seated) -> h.Node:
    state, scene = page.state, page.scene()
    assert state.link
    if review := page.draw_review(button("Back to your own try", "review")):
        return review
    theirs, seat, _ = sharing.read_hand(state.link)
    see = button("See how your friend played it", "theirs") if theirs.deal.over else None
    if scene is None:
        return None
    if not scene.hand.deal.over or lying(state)[0]:
        said = aside("A hand from a friend. You have their seat, against the same players.")
        return page.draw_hand(scene, said, row(see))
    tries = {"You": scene.hand.deal, "Your friend": theirs.deal}
    return [
        pad(
            result_for(state, page.me),
            row(button("Review this hand", "review", "0", main=True)),
        ),
        see and section("Side by side", side_by_side(tries, seat.side), row(see)),
    ]
