"""The score pad's two forms: the names and rules, and one result tapped in."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.calls import STRAINS, Bid, read_contract
from oversix.engine.bridge.methods import METHODS, Scoring, board, read_scoring
from oversix.engine.errors import BadInput
from oversix.engine.games import WHIST
from oversix.engine.seats import SEATS, Side, read_seat
from oversix.engine.whist.bids import BIDS, Kind, read_bid
from oversix.engine.words import listed, quoted
from oversix.exercises.bridge.tools import HONOURS
from oversix.exercises.score_pad.sheet import Entry, Sheet
from oversix.widgets.controls import aside, columns, entry, menu, more, switch
from oversix.widgets.felt.seat_view import TRICKS
from oversix.widgets.house_rules import house_rules

LONGEST_NAME = 24
Fields = Mapping[str, str]
UNTOUCHED = {"doubles": "", "honours": "0"}


class Keys(NamedTuple):
    legend: str
    wanted: str  # completes "Tap … first"
    labels: Mapping[str, str]


def setup_form(sheet: Sheet, fields: Fields) -> h.Node:
    if sheet.game == WHIST:
        rules = more("House rules", house_rules(sheet.rules.with_choices(fields)))
    else:
        rules = menu("Scoring", "scoring", METHODS, fields.get("scoring", sheet.scoring))
    dealers = {
        str(seat): fields.get(seat, sheet.name(seat)).strip() or seat.label for seat in SEATS
    }
    dealer = menu("Who deals first?", "dealer", dealers, fields.get("dealer", sheet.first_dealer))
    if sheet.game != WHIST and fields.get("scoring", sheet.scoring) == Scoring.DUPLICATE:
        dealer = aside("The boards say who deals and who is vulnerable.")
    players = [entry(seat.label, seat, sheet.players[seat.place]) for seat in SEATS]
    teams = [entry(side.label, side, sheet.teams[side.place]) for side in Side]
    return [
        aside("Names are up to you. Go round to the left: North and South are partners."),
        h.div(".o6-players", data_live=True)[players],
        dealer,
        rules,
        more("Team names", columns(teams)),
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
        scoring=read_scoring(fields.get("scoring", sheet.scoring)),
        first_dealer=read_seat(fields.get("dealer", sheet.first_dealer)),
        players=tuple(_name(fields, seat) for seat in SEATS),
        teams=tuple(_name(fields, side) for side in Side),
    )
    if sheet.scoring == Scoring.DUPLICATE:
        sheet = replace(sheet, first_dealer=board(1)[0])
    for line, written in enumerate(sheet.entries, 1):
        if sheet.game == WHIST and read_bid(written.bid).number < sheet.rules.lowest_bid:
            raise BadInput(f"Hand {line} was bid lower than those rules allow. Change it first.")
    if len(set(sheet.names.values())) < len(Side):
        raise BadInput("Both sides have the same name. Give them different ones.")
    return sheet


def _numbers(numbers: Iterable[int]) -> dict[str, str]:
    return {str(number): str(number) for number in numbers}


def _keys(sheet: Sheet) -> dict[str, Keys]:
    by = {str(who): sheet.name(who) for who in (SEATS if any(sheet.players) else Side)}
    if sheet.game == WHIST:
        numbers = _numbers(bid.number for bid in BIDS if bid.number >= sheet.rules.lowest_bid)
        books = _numbers(range(1, TRICKS + 1))
        return {
            "by": Keys("Who won the bid?", "who won the bid", by),
            "level": Keys("The bid", "the number bid", numbers),
            "kind": Keys("Which kind?", "the kind of bid", {kind: kind.label for kind in Kind}),
            "taken": Keys("The bidding side's books, with the kitty", "the books taken", books),
        }
    strains = {strain: Bid(f"1{strain}").label[1:] for strain in STRAINS}
    keys = {
        "by": Keys("Who declared?", "who declared", by),
        "level": Keys("The contract", "the level", _numbers(range(1, 8))),
        "kind": Keys("In which strain?", "the strain", strains),
        "doubles": Keys("Doubled?", "any double", {"": "No", "X": "Doubled", "XX": "Redoubled"}),
        "taken": Keys("Tricks that declarer took", "the tricks taken", _numbers(range(TRICKS + 1))),
    }
    if sheet.scoring != Scoring.DUPLICATE:
        worth = "In one hand: 100 for four trump honours; 150 for five, or four aces at no trumps"
        keys["honours"] = Keys(worth, "any honours", HONOURS)
    return keys


def fields_of(sheet: Sheet, written: Entry) -> dict[str, str]:
    """The keys that would be down for this entry."""
    if not written.bid:
        return {}
    bid = written.bid.rstrip("X")
    sides = [side for side in Side if written.by in side]
    return {
        "by": written.by[0] if any(sheet.players) else sides[0],
        "level": bid[0],
        "kind": bid[1:],
        "doubles": written.bid.removeprefix(bid),
        "taken": str(written.taken),
        "honours": str(written.honours),
    }


def result_form(sheet: Sheet, fields: Fields) -> h.Node:
    """No key waits for a reply, so a quick thumb loses no tap."""
    down = {**UNTOUCHED, **fields}
    rows = {
        name: switch(legend, name, labels, down.get(name), live=False)
        for name, (legend, _, labels) in _keys(sheet).items()
    }
    if "honours" in rows and down["honours"] == "0":
        rows["honours"] = more("Honours", rows["honours"])
    return list(rows.values())


def read_result(sheet: Sheet, fields: Fields) -> Entry:
    down, keys = {**UNTOUCHED, **fields}, _keys(sheet)
    if missing := [row.wanted for name, row in keys.items() if down.get(name) not in row.labels]:
        raise BadInput(f"Tap {listed(missing)} first.")
    bid, taken = down["level"] + down["kind"], int(down["taken"])
    if sheet.game == WHIST:
        return Entry(bid, down["by"], taken)
    honours = int(down["honours"]) if "honours" in keys else 0
    contract = read_contract(bid + down["doubles"])
    bridge.score(contract, taken, honours=honours)  # which refuses honours that can't be held
    return Entry(str(contract), down["by"], taken, honours)
