"""Choosing seats and settings, and reading what was chosen."""

from collections.abc import Collection, Mapping

import htpy as h

from oversix.app.tables.game.settings import PACES, Settings
from oversix.app.tables.game.state import TableState
from oversix.engine.coach.players import LEVELS
from oversix.engine.seats import SEATS, Seat
from oversix.exercises.session.my_rules import briefly
from oversix.widgets.controls import aside, button, more, switch
from oversix.widgets.house_rules import house_rules

ON_OFF = {"off": "Off", "on": "On"}


def on_off(legend: str, name: str, on: bool) -> h.Element:
    return switch(legend, name, ON_OFF, "on" if on else "off")


def level(settings: Settings) -> h.Element:
    return switch("The computer's level", "level", {n: n.title() for n in LEVELS}, settings.level)


def manner(settings: Settings) -> h.Node:
    """What may change in the middle of a game."""
    return [
        level(settings),
        switch("Pace", "pace", {name: name.title() for name in PACES}, settings.pace),
        on_off("The coach asks “think again?” before a costly move", "coach", settings.coach),
    ]


def system(settings: Settings) -> h.Node:
    return more("Bidding system", house_rules(settings.system)) if settings.system else None


def next_rules(state: TableState) -> h.Node:
    """Nothing, unless the next game's differ from this one's."""
    pairs = zip(state.wanted.agreed, state.settings.agreed, strict=True)
    changes = briefly(new.words(name) for new, old in pairs for name in new.differences(old))
    return aside(f"From the next game: {changes}.") if changes else None


def connection(connected: bool) -> h.Element:
    words = "connected" if connected else "not connected"
    return h.small(class_=["o6-connection", {"o6-on": connected}])[words]


def seats(
    state: TableState,
    names: Mapping[Seat, str],
    me: str,
    offline: Collection[str],
    *,
    in_charge: bool,
) -> h.Element:
    """Partners share a column, as on the score pad. Each comes with what this person may do."""

    def one(seat: Seat) -> h.Element:
        sitter, partner = state.seats.get(seat), names.get(seat.partner, "the computer")
        may_act, away = sitter == me or in_charge, seat in state.away
        actions = []
        if sitter is None:
            actions.append(button(f"Sit {seat.label}", "sit", seat, main=not state.seat_of(me)))
        elif away and sitter == me:
            actions.append(button("Take my seat back", "sit", seat, main=True))
        if sitter and may_act and state.hands and not away:
            actions.append(button("Let the computer play", "away", seat))
        elif sitter and may_act:
            leave = "Leave the seat" if sitter == me else "Free the seat"
            actions.append(button(leave, "stand", seat))
        minded = " The computer is minding the seat." if away else ""
        return h.li(data_key=seat)[
            h.b[h.bdi[names.get(seat, "Computer")], " (you)" if sitter == me else None],
            h.small[f"{seat.label}, with ", h.bdi[partner], f".{minded}"],
            connection(sitter not in offline) if sitter and sitter != me else None,
            actions,
        ]

    return h.ul(".o6-seats.o6-plain", aria_label="The seats")[map(one, SEATS)]
