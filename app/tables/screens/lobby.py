"""Before sitting down: starting a table, or going back to one."""

from collections.abc import Sequence

import htpy as h

from oversix.app.tables.game.settings import CUSTOMS, Settings
from oversix.app.tables.screens import forms, inviting
from oversix.engine.games import GAME_NAMES
from oversix.exercises.records.invitations import Invitation
from oversix.exercises.records.tables import Listing
from oversix.widgets.controls import aside, button, heading, pad, row, section, tabs
from oversix.widgets.house_rules import folded_rules


def lobby(
    wanted: Settings,
    tables: Sequence[Listing],
    names: dict[str, str],
    invitations: Sequence[Invitation],
    refusal: h.Node,
    rules_line: h.Node,
    unlike_mine: bool,
    has_server: bool,
) -> h.Node:
    """`names` are of the tables' owners, other than the person looking."""
    length = CUSTOMS[wanted.game].length(wanted.rules)
    tiles = [_tile(each, names) for each in tables]
    company = "the computer or with family" if has_server else "the computer"
    return [
        tabs(GAME_NAMES, wanted.game, "game"),
        pad(
            heading("", f"A whole game {length}, with {company}."),
            refusal,
            forms.level(wanted),
            folded_rules(wanted.rules),
            forms.system(wanted),
            row(
                button("Deal me in", "open", "alone", main=True),
                button("Play with family", "open", "family") if has_server else None,
                button("Use my table's rules", "mine") if unlike_mine else None,
            ),
            None if has_server else inviting.NEEDS_SERVER,
        ),
        rules_line,
        section("Your tables", h.div(".o6-tiles")[tiles]) if tables else None,
        _invitations(invitations) if invitations else None,
    ]


def _tile(table: Listing, names: dict[str, str]) -> h.Element:
    whose = f" at {names[table.learner_id]}'s table" if table.learner_id in names else ""
    when = table.changed.astimezone()
    return h.button(".o6-tile", type="button", data_act="return", value=table.id)[
        h.b[GAME_NAMES[table.game] + whose], h.span[f"Last played {when.day} {when:%B, %H:%M}"]
    ]


def _invitations(invitations: Sequence[Invitation]) -> h.Element:
    lines = [
        row(
            h.span[f"{each.label}, link ending {each.token[-4:]}"],
            button("Withdraw", "withdraw", inviting.table_of(each) or ""),
        )
        for each in invitations
    ]
    return section("Open invitations", aside("Each lets people in to this oversix."), lines)
