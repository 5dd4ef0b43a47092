"""The working of one score, and the sheet for a whole game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import htpy as h

from oversix.engine.games import Match, game_of
from oversix.engine.score import Line, Score
from oversix.engine.seats import Side
from oversix.engine.words import figure
from oversix.widgets.controls import felt, pad
from oversix.widgets.games import LOOKS
from oversix.widgets.panel import Panel

Names = Mapping[Side, str] | None  # what to call each side, in their columns' order


def _name(side: Side, names: Names) -> str:
    return (names or {}).get(side) or side.label


def result_card(contract: str, by: str, facts: list[str]) -> h.Element:
    """A result as the table would announce it, before it is scored."""
    return felt(
        h.p(".o6-plaque")[contract, h.small[by]], h.ul(".o6-facts")[[h.li[f] for f in facts]]
    )


def sheet_row(what: h.Node, *cells: h.Node) -> h.Element:
    return h.tr[h.th(scope="row")[what], [h.td[cell] for cell in cells]]


def working(score: Score, *, seated: bool = False) -> h.Element:
    """Line by line, as the side that won the auction sees it. `seated` names who scores."""
    look = LOOKS[score.game_key]
    # A penalty that is written as the other side's points needs no minus signs.
    sign = -1 if score.total < 0 and (score.to_defenders or not look.signed) else 1
    total = look.totals[sign < 0] if score.total else "Total"
    if seated and score.total:
        total = f"To {(score.side if sign > 0 else score.side.other).label}"
    return h.table(".o6-sheet", data_key="working")[
        h.caption[score.summary],
        h.tbody[[sheet_row(line.label, figure(sign * line.points)) for line in score.lines]],
        h.tfoot[sheet_row(total, figure(sign * score.total))],
    ]


def _sides(names: Names) -> list[Side]:
    return list(dict.fromkeys([*(names or ()), *Side]))


def _row(what: h.Node, points: list[int], *, signed: bool = False) -> h.Element:
    return sheet_row(what, *(figure(each, signed=signed) if each else "–" for each in points))


def written_sheet(match: Match, rows: list[str], totals: list[int] | None, noun: str) -> h.Element:
    """Results with no scores yet, or with the bidding side's `totals` as somebody wrote them."""
    lines = []
    for number, text in enumerate(rows):
        what: h.Node = [h.b[f"{noun} {number + 1}. "], text]
        if totals is None:
            lines.append(sheet_row(what))
            continue
        written = replace(match.results[number].score, lines=(Line("", totals[number]),))
        lines.append(_row(what, [written.points(s) for s in Side], signed=LOOKS[match.game].signed))
    head = _head() if totals else None
    return h.table(".o6-sheet", data_key="written")[h.caption[_title(match)], head, h.tbody[lines]]


def _title(match: Match) -> str:
    return f"{game_of(match).name}: {match.rules}"


def _head(names: Names = None) -> h.Element:
    sides = [
        h.th(scope="col", aria_label=side.label)["\u2060–\u2060".join(side)]
        if _name(side, names) == side.label
        else h.th(".o6-named", scope="col")[_name(side, names)]
        for side in _sides(names)
    ]
    return h.thead[h.tr[h.th(scope="col")["Result"], sides]]


def _ending(match: Match, names: Names) -> str:
    if match.winner:
        return f"{_name(match.winner, names)} win."
    if match.over:
        return "A tie."
    return LOOKS[match.game].to_come(match, {side: _name(side, names) for side in Side})


def sheet_table(match: Match, told: Callable[[int], h.Node], names: Names = None) -> h.Element:
    """The columns of a sheet, with each result, numbered from 0, `told` beside its points."""
    signed, sides = LOOKS[match.game].signed, _sides(names)
    scores = [result.score for result in match.results]
    rows = [
        _row(told(number), [score.points(side) for side in sides], signed=signed)
        for number, score in enumerate(scores)
    ]
    for whose, line in match.bonuses:
        rows.append(_row(line.label, [line.points if side is whose else 0 for side in sides]))
    totals = sheet_row("Total", *(figure(match.total(side)) for side in sides))
    return h.table(".o6-sheet", data_key="sheet")[
        h.caption[_title(match)], _head(names), h.tbody[rows], h.tfoot[totals]
    ]


def score_sheet(match: Match, names: Names = None) -> h.Node:
    def told(number: int) -> h.Node:
        items = LOOKS[match.game].items(match.results[number].score)
        return [str(match.results[number]), [h.small[item] for item in items]]

    return [sheet_table(match, told, names), h.p[_ending(match, names)]]


class ScoreSheet(Panel):
    """A match's sheet, or the working of one score: `ScoreSheet(whist.score("4NT", 11))`."""

    def __init__(self, scored: Match | Score) -> None:
        self._scored = scored
        super().__init__(scored.game_key if isinstance(scored, Score) else scored.game)

    def draw(self) -> h.Node:
        scored = self._scored
        return pad(working(scored) if isinstance(scored, Score) else score_sheet(scored))

    def describe(self) -> str:
        return str(self._scored)
