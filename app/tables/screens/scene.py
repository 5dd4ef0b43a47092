"""The felt, as one person may see it. Only a view of the deal is ever drawn."""

from dataclasses import dataclass
from functools import cached_property

import htpy as h

from oversix.app.tables.game.settings import GATHERING, PACES
from oversix.app.tables.game.state import PlayedHand, TableState, seconds_since
from oversix.engine.games import View
from oversix.engine.position import Phase
from oversix.engine.seats import Seat
from oversix.engine.tricks import Trick
from oversix.exercises.playing.commentary import just_finished, taken, your_turn
from oversix.exercises.playing.hand_in_play import result
from oversix.widgets.felt.bidding import name_of, record
from oversix.widgets.felt.kitty import kitty
from oversix.widgets.felt.table import table
from oversix.widgets.panel import Press

REMARK_SHOWN = 7  # seconds


def lying(state: TableState) -> tuple[Trick | None, bool]:
    """A finished trick that is still on the table, and whether it is being gathered."""
    trick = just_finished(state.hand.deal) if state.hand else None
    over = seconds_since(state.turn_at) - PACES[state.settings.pace].trick
    return (trick, over > 0) if trick and over < GATHERING else (None, False)


def fresh_remarks(state: TableState) -> list[tuple[str | None, str]]:
    recent = [said for said in state.remarks if seconds_since(said.at) < REMARK_SHOWN]
    return [(said.learner_id, said.text) for said in recent[-2:]]


def result_for(state: TableState, who: str) -> h.Node:
    """Of the finished hand, as told to somebody who played it or to somebody who did not."""
    hand = state.hands[-1]
    return result(hand.deal, hand.shown_to.get(who), news=f"end{state.turn}")


@dataclass(frozen=True)
class Scene:
    state: TableState
    hand: PlayedHand
    seat: Seat | None
    names: dict[Seat, str]
    offline: frozenset[str] = frozenset()

    @cached_property
    def view(self) -> View:
        if self.seat:
            return self.hand.deal.view(self.hand.seat_played_by(self.seat))
        # Somebody without a seat stands behind South, and is shown no cards of South's.
        return self.hand.deal.view(Seat.SOUTH).without_cards()

    @property
    def mine(self) -> bool:
        """Whether this person has a call or card to choose."""
        state = self.state
        due = self.seat is not None and state.seat_due is self.seat
        return due and not (state.offers_takeover or state.forced_card)

    @property
    def _has_kitty(self) -> bool:
        return self.mine and self.hand.deal.at_kitty

    @property
    def shows_auction(self) -> bool:
        """It stays on the felt until the first card is led."""
        play = self.hand.deal.play
        return not (self._has_kitty or (play and play.tricks))

    def auction(self) -> h.Element:
        view = self.view
        return record(view.auction, self.seat and view.seat, names=self.names)

    @property
    def _offline_seats(self) -> list[Seat]:
        return [seat for seat, who in self.state.seats.items() if who in self.offline]

    def felt(
        self, press: Press, *, last_trick: bool = False, held: bool = False, foot: h.Node = None
    ) -> h.Node:
        """With `held`, a question must be answered before the next move."""
        view = self.view
        if self._has_kitty:
            return kitty(view, "bury", press)
        trick, gather = lying(self.state)
        if last_trick and view.play and view.play.finished:
            trick, gather = view.play.finished[-1], False
        return table(
            view,
            "move" if self.seat and not view.over else None,
            trick=trick,
            gather=gather,
            waiting=not self.mine or last_trick or held,
            ring_shown=not self.shows_auction,
            extra=self.auction() if self.shows_auction else None,
            names=self.names,
            seated=self.seat is not None,
            offline=self._offline_seats,
            foot=foot,
        )

    def status(self) -> str:
        view, (trick, _) = self.view, lying(self.state)
        gathered = taken(trick, self.seat and view.seat, self.names) if trick else ""
        if self.mine:
            return f"{gathered} {your_turn(view)}".strip()
        if gathered or view.actor is None:
            return gathered
        who = name_of(self.state.seat_due or view.actor, self.names)
        if self.state.forced_card and self.state.seat_due is self.seat:
            return "Your only card is played for you."
        if self.seat in self.state.away:
            return "The computer is playing for you."
        if view.actor in self.state.away:
            return f"The computer is playing for {who}."
        if self.state.seat_due in self._offline_seats:
            return f"Waiting for {who}, who is not connected."
        if view.at_kitty:
            return f"{who} has the kitty."
        return f"{who} to {'call' if view.phase is Phase.AUCTION else 'play'}."
