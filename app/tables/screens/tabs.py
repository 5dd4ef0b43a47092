"""The three screens of a table: the game, the score sheet and the settings."""

from collections.abc import Callable

import htpy as h

from oversix.app.tables.game import requests
from oversix.app.tables.game.settings import CUSTOMS, Settings
from oversix.app.tables.game.state import TableState, seconds_since
from oversix.app.tables.screens import forms, inviting
from oversix.app.tables.screens.scene import Scene, fresh_remarks, lying
from oversix.app.tables.screens.seated import Seated
from oversix.engine.games import GAME_NAMES
from oversix.engine.seats import Seat, Side
from oversix.engine.words import figure, sentence
from oversix.widgets.controls import (
    aside,
    button,
    entry,
    fields,
    heading,
    more,
    note,
    pad,
    row,
    section,
    tabs,
)
from oversix.widgets.house_rules import house_rules, rules_title
from oversix.widgets.panel import Press
from oversix.widgets.sheet import score_sheet

TABLE, SCORE, SETTINGS = "table", "score", "settings"
ABSENT = 30  # seconds of waiting for somebody before the others are offered the computer


def absent(state: TableState, me: str) -> Seat | None:
    """Somebody else, for whom the table has waited a long time."""
    late = seconds_since(state.turn_at) > ABSENT and state.seat_due is not state.seat_of(me)
    return state.seat_due if late else None


class Screens:
    def __init__(
        self, page: Seated, in_charge: bool, wanted: Settings, ladder: Callable[[], h.Node]
    ) -> None:
        self._page, self._in_charge, self._wanted, self._ladder = page, in_charge, wanted, ladder
        self.state, self.me, self.game = page.state, page.me, page.game

    def draw(self, tab: str) -> h.Node:
        state, scene = self.state, self._page.scene()
        remarks = [
            h.p(".o6-plain", data_key=text)[h.b[self._page.name(who)], ": ", text]
            for who, text in fresh_remarks(state)
        ]
        talk = h.div(".o6-talk", data_key="talk", aria_hidden="true")[remarks]
        if review := self._page.draw_review():
            return [talk, review]
        side = (state.seat_of(self.me) or Seat.SOUTH).side
        # The last trick is still being looked at, so the score waits for it.
        match = state.earlier if lying(state)[0] else state.match
        totals = f"{figure(match.total(side))} : {figure(match.total(side.other))}"
        turn = scene and scene.mine and tab != TABLE
        table = "Your turn" if turn else "Table"
        labels = {TABLE: table, SCORE: f"Score {totals}", SETTINGS: "Settings"}
        body = {TABLE: self._game, SCORE: self._sheet, SETTINGS: self._settings}[tab]()
        return [tabs(labels, tab, "tab"), talk, h.div(data_key=tab)[body]]

    def _seats(self) -> h.Node:
        state, learner = self.state, self._page.visit.learner
        names = {seat: self._page.name(who) for seat, who in state.seats.items()}
        name = None
        if not (learner and learner.name):
            save = button("That's me", "name") if state.seat_of(self.me) else None
            name = fields(entry("Your name", "player"), save)
        seats = forms.seats(state, names, self.me, in_charge=self._in_charge)
        return [name, self._page.refusal(), seats]

    def _game(self) -> h.Node:
        state, scene, seat = self.state, self._page.scene(), self.state.seat_of(self.me)
        if scene is None:
            return self._gathering(seat)
        if seat is None:
            full = len(state.seats) == len(Seat)
            prompt = "Every seat is taken, but you can watch." if full else "Take a seat."
            watch = [scene.felt(Press()), pad(h.p[scene.status()])] if state.in_play else None
            return [pad(heading(GAME_NAMES[self.game], prompt), self._seats()), watch]
        if scene.hand.deal.over and not lying(state)[0]:
            return self._between_hands(scene)
        return self._page.draw_hand(scene, self._stand_in(), self._last_hand(), self._remarks())

    def _gathering(self, seat: Seat | None) -> h.Node:
        in_charge, prompt = self._in_charge, "Take a seat. The computer fills the empty ones."
        # The host may have opened the table on a laptop, and be playing on a phone.
        deal = row(button("Deal", "deal", main=True)) if in_charge and self.state.seats else None
        if deal or seat:
            prompt = f"{'Deal' if deal else 'The host will deal'} when everyone is here."
        return [
            pad(heading(GAME_NAMES[self.game], prompt), self._seats(), deal, self._remarks()),
            self._inviting(),
        ]

    def _inviting(self) -> h.Node:
        records, table = self._page.visit.records, self._page.live
        return section("Invite family", inviting.draw(records, table)) if self._in_charge else None

    def _stand_in(self) -> h.Node:
        if not (seat := absent(self.state, self.me)):
            return None
        who = self._page.name(self.state.seats[seat])
        return row(button(f"Let the computer play for {who}", "away", seat))

    def _last_hand(self) -> h.Node:
        """In company, somebody else may deal before you have read the result."""
        state = self.state
        if state.alone or not state.earlier.results or state.hands[-1].deal.auction.over:
            return None
        return aside(f"Last hand: {state.earlier.results[-1]}. Its review is under Score.")

    def _remarks(self) -> h.Node:
        if self.state.alone or not self.state.seat_of(self.me):
            return None
        return h.div(".o6-remarks", role="group", aria_label="Table talk", data_key="remarks")[
            [button(text, "remark", text) for text in CUSTOMS[self.game].remarks]
        ]

    def _between_hands(self, scene: Scene) -> h.Node:
        state, match = self.state, self.state.match
        onward, ending = button("Next hand", "deal", main=True), None
        if match.over:
            won = scene.seat is not None and match.winner is scene.seat.side
            title = "You win the game!" if won else "They win the game" if match.winner else "A tie"
            ending = note(title=title, kind="score", news="game")
            onward = button("Play again", "anew", "same", main=True)
        may_stop = self._in_charge and requests.can_stop(state)
        stop = button("Finish here", "stop") if may_stop else None
        return [
            pad(
                ending,
                scene.result(),
                self._page.refusal(),
                row(onward, button("Review this hand", "review", str(len(state.hands) - 1)), stop),
                self._remarks(),
            ),
            section("", score_sheet(match, self._side_names())),
            self._ladder() if match.over else None,
        ]

    def _side_names(self) -> dict[Side, str] | None:
        seat = self.state.seat_of(self.me)
        return {seat.side: "We", seat.side.other: "They"} if seat else None

    def _sheet(self) -> h.Node:
        state = self.state
        reviews = [
            button(f"Review hand {number + 1}", "review", str(number))
            for number, hand in enumerate(state.hands)
            if hand.deal.over
        ]
        return [pad(score_sheet(state.match, self._side_names()), row(reviews)), self._ladder()]

    def _settings(self) -> h.Node:
        state, in_charge = self.state, self._in_charge
        hurry = forms.on_off(
            "Play my card for me when I have only one", "hurry", self.me in state.hurried
        )
        if in_charge:
            unfinished = state.hands and not state.match.over
            lost = "The game on the table ends, unfinished." if unfinished else ""
            rules = self._wanted.rules
            mine = self._wanted.under(self._page.visit.my_rules(self.game))
            terms = [
                button("Use my table's rules", "mine") if mine != self._wanted else None,
                house_rules(rules),
                forms.system(self._wanted),
                aside(f"These apply from a new game. {lost}"),
                button("Start a new game", "anew"),
            ]
            agreed: h.Node = [
                forms.manner(state.settings),
                more(f"{rules_title(rules)} and new game", fields(terms)),
            ]
        else:
            chooser = "The host chooses the rules, the pace and the computer's level."
            agreed = aside([f"{sentence(str(each))}. " for each in state.settings.agreed], chooser)
        closing = aside("Its game, its wins on the ladder and its invitation go for good.")
        close = button("Close it", "close")
        return [
            pad(hurry if state.seat_of(self.me) else None, agreed),
            self._inviting(),
            section("Seats", self._seats()),
            section(
                "",
                row(button("Another table or game", "lobby")),
                more("Close this table", fields(closing, close)) if in_charge else None,
            ),
        ]
