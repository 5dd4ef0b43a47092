"""The three screens of a table: the game, the score sheet and the settings."""

from collections.abc import Callable

import htpy as h

from oversix.app.tables.game import requests
from oversix.app.tables.game.settings import CUSTOMS
from oversix.app.tables.game.state import TableState, seconds_since
from oversix.app.tables.screens import forms, inviting
from oversix.app.tables.screens.scene import fresh_remarks, lying, result_for
from oversix.app.tables.screens.seated import Seated
from oversix.app.tables.screens.settings_tab import settings_tab
from oversix.engine.games import GAME_NAMES
from oversix.engine.seats import SEATS, Seat, Side
from oversix.engine.words import figure
from oversix.widgets.controls import (
    aside,
    button,
    entry,
    fields,
    heading,
    note,
    pad,
    row,
    section,
    tabs,
)
from oversix.widgets.sheet import score_sheet

TABLE, SCORE, SETTINGS = "table", "score", "settings"
ABSENT = 30  # seconds of waiting for somebody before the others are offered the computer


def absent(state: TableState, me: str) -> Seat | None:
    """Somebody else, for whom the table has waited a long time."""
    late = seconds_since(state.turn_at) > ABSENT and state.seat_due is not state.seat_of(me)
    return state.seat_due if late else None


class Screens:
    """`state` is the table as it stands, and `shown` is what this person is reading."""

    def __init__(self, page: Seated, in_charge: bool, ladder: Callable[[], h.Node]) -> None:
        self._page, self._in_charge, self._ladder = page, in_charge, ladder
        self.state, self.shown, self.me, self.game = page.state, page.reading, page.me, page.game
        self.seat = self.state.seat_of(self.me)

    def draw(self, tab: str) -> h.Node:
        shown, scene = self.shown, self._page.scene()
        if review := self._page.draw_review():
            waited_for = scene and scene.mine and not self.state.alone
            back = "It is your turn. Back to the table" if waited_for else "Back to the table"
            return [self._strip(tabs({"": f"← {back}"}, "", "review")), review]
        # The last trick is still being looked at, so the score waits for it.
        match = shown.earlier if lying(shown)[0] else shown.match
        totals = " : ".join(figure(match.total(side)) for side in self._sides() or Side)
        turn = scene and scene.mine and (tab != TABLE or self._page.held)
        table = "Your turn" if turn else "Table"
        labels = {TABLE: table, SCORE: f"Score {totals}", SETTINGS: "Settings"}
        body = {TABLE: self._game, SCORE: self._sheet, SETTINGS: self._settings}[tab]()
        return [self._strip(tabs(labels, tab, "tab")), h.div(data_key=tab)[body]]

    def _strip(self, buttons: h.Node) -> h.Element:
        """It stays at the top of the screen, and remarks lie over it and over nothing else."""
        remarks = [
            h.p(".o6-plain", data_key=text)[h.bdi[self._page.name(who)], h.span[": ", text]]
            for who, text in fresh_remarks(self.state)
        ]
        talk = h.div(".o6-talk", data_key="talk", aria_hidden="true")[remarks]
        return h.div(".o6-table-top", data_key="strip")[buttons, talk]

    def _sides(self) -> dict[Side, str] | None:
        """A player's own side comes first everywhere. A finished game is theirs who played it."""
        shown = self.shown
        seat = shown.hand.shown_to.get(self.me) if shown.hand and shown.match.over else self.seat
        return {seat.side: "We", seat.side.other: "They"} if seat else None

    def _name_box(self) -> h.Node:
        if (learner := self._page.visit.learner) and learner.name:
            return None
        return fields(entry("Your name", "player"), self.seat and button("That's me", "name"))

    def _seats(self) -> h.Node:
        page, state = self._page, self.state
        names = {seat: page.name(who) for seat, who in state.seats.items()}
        seats = forms.seats(state, names, self.me, page.offline, in_charge=self._in_charge)
        return [self._name_box(), page.refusal(), seats]

    def _game(self) -> h.Node:
        page, scene = self._page, self._page.scene()
        if scene is None:
            return self._gathering()
        if page.held or (scene.hand.deal.over and not lying(self.state)[0]):
            return [self._joining(), self._between_hands()]
        if self.seat is None:
            return [self._joining(), page.draw_hand(scene, self._last_hand(), self._company())]
        extras = self._last_hand(), self._company(), self._remarks()
        return page.draw_hand(scene, extras, urgent=self._stand_in())

    def _joining(self) -> h.Node:
        """For a watcher, and short enough to leave the cards in view."""
        if self.seat:
            return None
        free = [seat for seat in SEATS if seat not in self.state.seats]
        if not free:
            return h.div(".o6-joining")[aside("Every seat is taken, so you are watching.")]
        sit = [button(f"Sit {seat.label}", "sit", seat, main=True) for seat in free]
        return h.div(".o6-joining")[self._name_box(), row(sit), self._page.refusal()]

    def _gathering(self) -> h.Node:
        prompt = "Take a seat. The computer fills the empty ones."
        # The host may have opened the table on a laptop, and be playing on a phone.
        may_deal = self._in_charge and self.state.seats
        deal = row(button("Deal", "deal", main=True)) if may_deal else None
        if deal or self.seat:
            prompt = f"{'Deal' if deal else 'The host will deal'} when everyone is here."
        elif len(self.state.seats) == len(SEATS):
            prompt = "Every seat is taken, but you can watch."
        return [
            pad(heading(GAME_NAMES[self.game], prompt), self._seats(), deal, self._remarks()),
            self._inviting(),
        ]

    def _inviting(self) -> h.Node:
        records, table = self._page.visit.records, self._page.live
        if not (self._in_charge and self._page.visit.has_server):
            return None
        return section("Invite family", inviting.draw(records, table))

    def _stand_in(self) -> h.Node:
        if not (seat := absent(self.state, self.me)):
            return None
        who = self._page.name(self.state.seats[seat])
        return button(f"Let the computer play for {who}", "away", seat)

    def _last_hand(self) -> h.Node:
        """For those who go on to the next hand unasked, and so may not have read the result."""
        state = self.state
        unasked = self.seat is None or self.seat in state.away
        if not (unasked and state.earlier.results) or state.hands[-1].deal.auction.over:
            return None
        return aside(f"Last hand: {state.earlier.results[-1]}. The rest is under Score.")

    def _company(self) -> h.Node:
        page, seats = self._page, self.state.seats
        others = [seats[seat] for seat in SEATS if seats.get(seat, self.me) != self.me]
        if not others:
            return None
        people = [
            h.li[h.bdi[page.name(who)], " ", forms.connection(who not in page.offline)]
            for who in others
        ]
        listed = h.ul(".o6-company.o6-plain", aria_label="Who is here", data_key="here")[people]
        return [listed, self._name_box() if self.seat else None]

    def _remarks(self) -> h.Node:
        if self.state.alone or not self.seat:
            return None
        return h.div(".o6-remarks", role="group", aria_label="Table talk", data_key="remarks")[
            [button(text, "remark", text) for text in CUSTOMS[self.game].remarks]
        ]

    def _ending(self) -> h.Node:
        winner, sides = self.shown.match.winner, self._sides()
        if not self.shown.match.over:
            return None
        title, names = "A tie", ""
        if winner and sides:
            if sides[winner] != "We":
                return note(title="They win the game", kind="tip", news="game")
            title = "You win the game!"
        elif winner:
            title, names = f"{winner.label} win the game", self._pair(winner)
        return note(names, title=title, kind="score", news="game")

    def _pair(self, side: Side) -> str:
        played = {seat: who for who, seat in self.shown.hands[-1].shown_to.items()}
        people = [self._page.name(played[seat]) for seat in side.seats if seat in played]
        return " & ".join([*people, "the computer"][:2]) if people else ""

    def _moved_on(self) -> h.Node:
        """Somebody else has gone on, and this person follows when they are ready."""
        if not self._page.held:
            return None
        new_game, scene = self.shown.start != self.state.start, self._page.scene()
        said = "A new game has begun." if new_game else "The next hand has been dealt."
        turn = " It is your turn." if scene and scene.mine else ""
        onward = button("Go to the new game" if new_game else "Next hand", "onward", main=True)
        return [onward, aside(said, h.b[turn])]

    def _onward(self) -> h.Node:
        if self._page.held or not self.seat:
            return self._moved_on()
        if self.state.match.over:
            return [button("Play again", "anew", "same", main=True), forms.next_rules(self.state)]
        return button("Next hand", "deal", main=True)

    def _review(self, number: int, which: str) -> h.Node:
        played = self.me in self.shown.hands[number].shown_to
        return button(f"{'Review' if played else 'See'} {which}", "review", str(number))

    def _between_hands(self) -> h.Node:
        page, shown = self._page, self.shown
        may_stop = self._in_charge and requests.can_stop(self.state)
        stop = button("Finish here", "stop") if may_stop else None
        buttons = self._onward(), self._review(len(shown.hands) - 1, "this hand"), stop
        return [
            pad(
                self._ending(),
                result_for(shown, self.me),
                page.refusal() if self.seat else None,
                h.div(".o6-onward")[buttons],
            ),
            section("", score_sheet(shown.match, self._sides()), self._company(), self._remarks()),
            self._ladder() if shown.match.over else None,
        ]

    def _sheet(self) -> h.Node:
        shown = self.shown
        over = [number for number, hand in enumerate(shown.hands) if hand.deal.over]
        reviews = [self._review(number, f"hand {number + 1}") for number in over]
        offered = shown.start == self.state.start and shown.follows_a_game
        last = button("The last game", "last_game") if offered else None
        moved_on = h.div(".o6-onward")[self._moved_on()] if self._page.held else None
        sheet = score_sheet(shown.match, self._sides())
        return [pad(moved_on, sheet, row(reviews, last)), self._ladder()]

    def _settings(self) -> h.Node:
        return settings_tab(self._page, self._in_charge, self._inviting(), self._seats())
