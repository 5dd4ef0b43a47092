"""A table's Settings: how it is played, who is invited, and leaving it."""

import htpy as h

from oversix.app.tables.screens import forms
from oversix.app.tables.screens.seated import Seated
from oversix.engine.words import sentence
from oversix.widgets.controls import aside, button, fields, more, pad, row, section
from oversix.widgets.house_rules import house_rules, rules_title


def _for_host(page: Seated) -> h.Node:
    state, wanted = page.state, page.state.wanted
    mine = wanted.under(page.visit.my_rules(page.game))
    terms = [
        button("Use my table's rules", "mine") if mine != wanted else None,
        house_rules(wanted.rules),
        forms.system(wanted),
    ]
    if not state.hands:
        return [forms.manner(wanted), more(rules_title(wanted.rules), fields(terms))]
    lost = "" if state.match.over else " Starting one now ends this game, unfinished."
    anew = aside(f"These apply from the next game.{lost}"), button("Start a new game", "anew")
    title = f"{rules_title(wanted.rules)} and new game"
    return [forms.manner(wanted), more(title, fields(terms, anew))]


def _for_guest(page: Seated) -> h.Node:
    chooser = "The host chooses the rules, the pace and the computer's level."
    return aside([f"{sentence(str(each))}. " for each in page.state.settings.agreed], chooser)


def settings_tab(page: Seated, in_charge: bool, invitation: h.Node, seats: h.Node) -> h.Node:
    state = page.state
    hurry = forms.on_off(
        "Play my card for me when I have only one", "hurry", page.me in state.hurried
    )
    lost = "cards and its invitation" if page.visit.has_server else "cards"
    closing = aside(f"Its {lost} go for good. Finished games stay on the ladder.")
    close = more("Close this table", fields(closing, button("Close it", "close")))
    return [
        pad(
            hurry if state.seat_of(page.me) else None,
            _for_host(page) if in_charge else _for_guest(page),
            forms.next_rules(state),
        ),
        invitation,
        section("Seats", seats),
        section("", row(button("Another table or game", "lobby")), close if in_charge else None),
    ]
