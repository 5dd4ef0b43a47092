"""Choosing seats and settings, and reading what was chosen."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from oversix.app.tables.game.settings import PACES, Settings
from oversix.app.tables.game.state import TableState
from oversix.engine.coach.players import LEVELS
from oversix.engine.seats import SEATS, Seat
from oversix.widgets.controls import button, more, switch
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


def read_settings(fields: Mapping[str, str], old: Settings) -> Settings:
    level, pace = fields.get("level", ""), fields.get("pace", "")
    return replace(
        old,
        rules=old.rules.with_choices(fields),
        system=old.system and old.system.with_choices(fields),
        level=level if level in LEVELS else old.level,
        pace=pace if pace in PACES else old.pace,
        coach=fields["coach"] == "on" if "coach" in fields else old.coach,
    )


def seats(state: TableState, names: Mapping[Seat, str], me: str, *, in_charge: bool) -> h.Element:
    """Partners side by side, each with what this person may do about the seat."""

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
            actions,
        ]

    return h.ul(".o6-seats.o6-plain", aria_label="The seats")[[one(SEATS[n]) for n in (2, 0, 3, 1)]]
