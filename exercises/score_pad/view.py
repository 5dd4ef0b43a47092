"""How a game on the score pad stands, and its sheet in the players' own names."""

import htpy as h

from oversix.engine import bridge, whist
from oversix.engine.bridge.calls import read_contract
from oversix.engine.bridge.match import CHICAGO_DEALS
from oversix.engine.bridge.methods import Scoring
from oversix.engine.games import WHIST
from oversix.engine.seats import Side
from oversix.engine.whist.bids import read_bid
from oversix.engine.whist.rules import BOOKS
from oversix.engine.words import counted, figure
from oversix.exercises.score_pad.sheet import Sheet
from oversix.widgets.controls import felt, note
from oversix.widgets.sheet import itemised, sheet_table


def announced(sheet: Sheet, line: int) -> str:
    bid, by, taken, _ = sheet.entries[line]
    if not bid:
        return "Passed out"
    if sheet.game == WHIST:
        return f"{read_bid(bid).label} by {sheet.name(by)}, {counted(taken, 'book')}"
    return f"{read_contract(bid).label} by {sheet.name(by)}, {counted(taken, 'trick')}"


def scored(sheet: Sheet, line: int) -> str:
    score = sheet.match.results[line].score
    gains = [
        f"{figure(score.points(side), signed=sheet.game == WHIST)} for {sheet.name(side)}"
        for side in Side
        if score.points(side)
    ]
    return f"{announced(sheet, line)}: {' and '.join(gains) or 'nobody scores'}."


def whose_deal(sheet: Sheet) -> str:
    match = sheet.match
    dealer = sheet.name(match.dealer)
    if not sheet.players[match.dealer.place] and sheet.teams[match.dealer.side.place]:
        dealer += f" ({sheet.name(match.dealer.side)})"
    if isinstance(match, whist.Match):
        goal = f"Game is {match.rules.game}, up or down."
        return f"Hand {len(match.results) + 1}: {dealer} deals. {goal}"
    exposed = [sheet.name(side) for side in Side if match.vulnerable.includes(side)]
    who = ("Nobody is", f"{''.join(exposed)} are", "Both sides are")[len(exposed)]
    of = f" of {CHICAGO_DEALS}" if match.method.is_chicago else ""
    again = match.method.is_chicago and match.results and not match.results[-1].contract
    deals = "deals again" if again else "deals"
    return f"{sheet.noun} {match.number}{of}: {dealer} {deals}. {who} vulnerable."


def ending(sheet: Sheet) -> str:
    match = sheet.match
    if not match.winner:
        return "A tie."
    winners, losers = match.winner, match.winner.other
    if isinstance(match, bridge.Match):
        margin = match.total(winners) - match.total(losers)
        return f"{sheet.name(winners)} win by {figure(margin)}!"
    if match.results[-1].books == BOOKS:
        return f"{sheet.name(winners)} win with a Boston!"
    if match.total(winners) < match.rules.game:
        return f"{sheet.name(winners)} win! {sheet.name(losers)} went out the back door."
    return f"{sheet.name(winners)} win!"


def status(sheet: Sheet) -> str:
    return ending(sheet) if sheet.match.over else whose_deal(sheet)


def _in_hand(match: whist.Match | bridge.Match, side: Side) -> str:
    if match.over or isinstance(match, whist.Match):
        return "Winners" if match.winner is side else ""
    games = match.method is Scoring.RUBBER and match.games(side)
    carried = match.part_scores[side.place]
    return ", ".join(["one game"] * bool(games) + [f"{carried} toward game"] * bool(carried))


def scoreboard(sheet: Sheet) -> h.Node:
    match = sheet.match
    sides = [
        h.div[
            h.span[sheet.name(side)], h.b[figure(match.total(side))], h.small[_in_hand(match, side)]
        ]
        for side in Side
    ]
    return felt(h.div(".o6-standing.o6-plain")[sides], h.p(".o6-to-deal.o6-plain")[status(sheet)])


def _line(sheet: Sheet, line: int, why: list[str]) -> h.Element:
    return h.button(".o6-entered.o6-plain", type="button", data_act="line", value=line)[
        announced(sheet, line), " ", h.u["Change"], [h.small[each] for each in why]
    ]


def written(sheet: Sheet) -> h.Node:
    """Every line with its working. Tapping one opens it to be changed."""
    match = sheet.match

    def told(line: int) -> h.Node:
        score = match.results[line].score
        if sheet.game == WHIST:
            why = [score.summary, *(f"{each.label}." for each in score.lines)]
            return _line(sheet, line, [" ".join(why)])
        return _line(sheet, line, itemised(score) or [score.summary])

    late = [_line(sheet, line, []) for line in range(len(match.results), len(sheet.entries))]
    return [
        sheet_table(match, told, sheet.names),
        note(*late, title="Not counted: the game was over by then") if late else None,
    ]
