"""Which hand may be sent to a friend, and the screen for one that a friend has sent."""

import htpy as h

from oversix.app.tables.game import sharing
from oversix.app.tables.game.review import Review
from oversix.app.tables.game.state import PlayedHand
from oversix.app.tables.screens.comparison import side_by_side
from oversix.app.tables.screens.replay import ReviewScreen
from oversix.app.tables.screens.scene import lying, result_for
from oversix.app.tables.screens.seated import Seated
from oversix.exercises.session.my_rules import changes_in
from oversix.exercises.session.rules_line import rules_line
from oversix.widgets.controls import aside, button, pad, row, section
from oversix.widgets.panel import Press

PROMISE = "Your friend plays these cards from your seat, against the computer."


class SharedHands(Seated):
    link_kind = "table"
    _theirs: tuple[str, PlayedHand] | None = None  # with the table that it was read for

    def hand_to_share(self, *, private: bool) -> PlayedHand | None:
        """One that is over, or is `private`: nobody else is playing it, or could sit down to it."""
        hands = self.reading.hands
        if self._reviewing:
            return next((each for each in hands if each.deal is self._reviewing.review.deal), None)
        return hands[-1] if hands and (private or hands[-1].deal.over) else None

    @property
    def _friends(self) -> PlayedHand:
        """The hand as the friend played it, or just as it was dealt if they had not finished."""
        if not self._theirs or self._theirs[0] != self.live.id:
            self._theirs = self.live.id, sharing.read_hand(self.state.link or {})[0]
        return self._theirs[1]

    def act_theirs(self, press: Press) -> None:
        if self.state.link and self._friends.deal.over:
            review = Review(self._friends, self.me, self._bidding)
            review.seat = self.state.seat_of(self.me) or review.seat
            self._reviewing = ReviewScreen(self, review, self.state.settings.level)

    def draw_friends_hand(self) -> h.Node:
        settings, leave = self.state.settings, button("A game of your own", "lobby")
        line = None
        if settings != settings.under(self.visit.my_rules(self.game)):
            rules = changes_in(*settings.agreed) or settings.rules.usual
            line = rules_line(self.game, f"As your friend plays it: {rules}.", "")
        if review := self.draw_review(button("Back to your own try", "review")):
            return review
        return [line, self._own_try(), self.sharing("hand", PROMISE, leave)]

    def _own_try(self) -> h.Node:
        state, scene, theirs = self.state, self.scene(), self._friends.deal
        see = button("See how your friend played it", "theirs") if theirs.over else None
        if not (scene and scene.seat):
            return None
        if not scene.hand.deal.over or lying(state)[0]:
            said = aside("A hand from a friend. You have their seat, and the computer the others.")
            return self.draw_hand(scene, said, row(see))
        both = (
            side_by_side({"You": scene.hand.deal, "Your friend": theirs}, scene.seat.side)
            if see
            else None
        )
        review = row(button("Review this hand", "review", "0", main=True))
        return [
            pad(result_for(state, self.me), review),
            see and section("Side by side", both, row(see)),
        ]
