"""The score pad's two forms: the names and rules, and one result tapped in."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.seats import SEATS, Seat, Side, read_seat
from oversix.engine.words import listed, quoted
from oversix.exercises.score_pad.sheet import Entry, Keys, Sheet
from oversix.widgets.controls import aside, columns, entry, menu, more, switch
from oversix.widgets.house_rules import folded_rules

LONGEST_NAME = 24
Fields = Mapping[str, str]
UNTOUCHED = {"doubles": "", "honours": "0", "renege": ""}


def setup_form(sheet: Sheet, fields: Fields) -> h.Node:
    rules = sheet.rules.with_choices(fields)
    typed = {seat: fields.get(seat, sheet.name(seat)).strip() for seat in SEATS}
    dealers = {str(seat): typed[seat] or seat.label for seat in SEATS}
    dealer = menu("Who deals first?", "dealer", dealers, fields.get("dealer", sheet.first_dealer))
    if replace(sheet, rules=rules).by_boards:
        dealer = aside("The boards say who deals and who is vulnerable.")
    players = [entry(s.label, s, fields.get(s, sheet.players[s.place])) for s in SEATS]
    teams = [entry(s.label, s, fields.get(s, sheet.teams[s.place])) for s in Side]
    return [
        aside("Names are up to you. Go round to the left: North and South are partners."),
        h.div(".o6-players", data_live=True)[players],
        dealer,
        folded_rules(rules),
        more("Team names", h.div(data_live=True)[columns(teams)]),
    ]


def _name(fields: Fields, who: str) -> str:
    name = " ".join(fields.get(who, "").split())
    if len(name) > LONGEST_NAME:
        raise BadInput(
            f"{quoted(name)} won't fit on the sheet. Use {LONGEST_NAME} letters at most."
        )
    return name


def read_setup(sheet: Sheet, fields: Fields) -> Sheet:
    sheet = replace(
        sheet,
        rules=sheet.rules.with_choices(fields),
        first_dealer=read_seat(fields.get("dealer", sheet.first_dealer)),
        players=tuple(_name(fields, seat) for seat in SEATS),
        teams=tuple(_name(fields, side) for side in Side),
    )
    for line, written in enumerate(sheet.entries, 1):
        if written.bid and written.bid[0] not in _keys(sheet)["level"].labels:
            raise BadInput(f"Hand {line} was bid lower than those rules allow. Change it first.")
    players = [name.casefold() for name in sheet.players]
    if twice := next((n for n in sheet.players if n and players.count(n.casefold()) > 1), None):
        raise BadInput(f"Two players are called {twice}. Add an initial to tell them apart.")
    if len(set(sheet.names.values())) < len(Side):
        raise BadInput("Both sides have the same name. Give them different ones.")
    return sheet


def _keys(sheet: Sheet) -> dict[str, Keys]:
    return sheet.keys({str(x): sheet.name(x) for x in (SEATS if any(sheet.players) else Side)})


def fields_of(sheet: Sheet, written: Entry) -> dict[str, str]:
    """The keys that would be down for this entry."""
    if not written.bid:
        return {}
    bid = written.bid.rstrip("X")
    return {
        "by": written.seat if any(sheet.players) else Seat(written.seat).side,
        "level": bid[0],
        "kind": bid[1:],
        "doubles": written.bid.removeprefix(bid),
        "taken": str(written.taken),
        "honours": str(written.honours),
        "renege": written.renege,
    }


def result_form(sheet: Sheet, fields: Fields) -> h.Node:
    down = {**UNTOUCHED, **fields}

    def drawn(name: str, keys: Keys) -> h.Node:
        row = switch(keys.legend, name, keys.labels, down.get(name))
        return more(keys.folded, row) if keys.folded and down[name] == UNTOUCHED[name] else row

    return [drawn(*each) for each in _keys(sheet).items()]


def read_result(sheet: Sheet, fields: Fields) -> Entry:
    down, keys = {**UNTOUCHED, **fields}, _keys(sheet)
    if missing := [row.wanted for name, row in keys.items() if down.get(name) not in row.labels]:
        raise BadInput(f"Tap {listed(missing)} first.")
    down = UNTOUCHED | {name: down[name] for name in keys}
    bid = down["level"] + down["kind"] + down["doubles"]
    result = Entry(bid, down["by"], int(down["taken"]), int(down["honours"]), down["renege"])
    sheet.record(replace(sheet, entries=(), stopped=False).match, result)  # refuses the impossible
    return result
