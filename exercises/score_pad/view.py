"""How a game on the score pad stands, and its sheet in the players' own names."""

import htpy as h

from oversix.engine.seats import Side
from oversix.engine.words import counted, figure
from oversix.exercises.score_pad.sheet import Sheet
from oversix.widgets.controls import felt, note
from oversix.widgets.games import LOOKS
from oversix.widgets.sheet import sheet_table


def announced(sheet: Sheet, line: int) -> str:
    bid, by, taken, _, renege = sheet.entries[line]
    if not bid:
        return "Passed out"
    result = f"{sheet.label(bid)} by {sheet.name(by)}, {counted(taken, sheet.game.trick)}"
    return f"{result}, and the {renege} reneged" if renege else result


def scored(sheet: Sheet, line: int) -> str:
    score = sheet.match.results[line].score
    gains = [
        f"{figure(score.points(side), signed=LOOKS[sheet.game].signed)} for {sheet.name(side)}"
        for side in Side
        if score.points(side)
    ]
    return f"{announced(sheet, line)}: {' and '.join(gains) or 'nobody scores'}."


def status(sheet: Sheet) -> str:
    match = sheet.match
    if match.over:
        return sheet.won_by(match.winner) if match.winner else "A tie."
    dealer = sheet.name(match.dealer)
    if not sheet.players[match.dealer.place] and sheet.teams[match.dealer.side.place]:
        dealer += f" ({sheet.name(match.dealer.side)})"
    return sheet.next_deal(dealer)


def scoreboard(sheet: Sheet) -> h.Node:
    match = sheet.match

    def side_of(side: Side) -> h.Node:
        small = "Winners" if match.winner is side else "" if match.over else sheet.in_hand(side)
        return h.div[h.span[sheet.name(side)], h.b[figure(match.total(side))], h.small[small]]

    sides = [side_of(side) for side in Side]
    return felt(h.div(".o6-standing.o6-plain")[sides], h.p(".o6-to-deal.o6-plain")[status(sheet)])


def _line(sheet: Sheet, line: int, why: list[str]) -> h.Element:
    return h.button(".o6-entered.o6-plain", type="button", data_act="line", value=line)[
        announced(sheet, line), " ", h.u["Change"], [h.small[each] for each in why]
    ]


def written(sheet: Sheet) -> h.Node:
    """Every line with its working. Tapping one opens it to be changed."""
    match = sheet.match

    def told(line: int) -> h.Node:
        return _line(sheet, line, sheet.working(match.results[line].score))

    late = [_line(sheet, line, []) for line in range(len(match.results), len(sheet.entries))]
    return [
        sheet_table(match, told, sheet.names),
        note(*late, title="Not counted: the game was over by then") if late else None,
    ]
